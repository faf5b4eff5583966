import subprocess
import sys

import pytest
from rig.programs import ROOT
from tools.layers import LAYERS, faults


@pytest.fixture
def check(tmp_path):
    """Gives the faults of a small package whose Views hold `code`."""

    def run(code="", files=None, manifest='.target(name: "Tote"), .systemLibrary(name: "CToteGTK")'):
        sources = {
            "Tote/Exports.swift": "@_exported import Foundation",
            "Tote/Views/View.swift": code,
            "Tote/Engine/Drag.swift": "package final class Drag { var view: View }\nclass Drop {}",
            "Tote/Controls/Lists/List.swift": "open class ListView: View { struct Row {} }\nprivate struct Secret {}",
            "Tote/Closures/Editor.swift": "@MainActor protocol Editor { var list: ListView { get } }",
            **(files or {}),
        }
        for name, text in sources.items():
            (file := tmp_path / "Sources" / name).parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text)
        (tmp_path / "Package.swift").write_text(manifest)
        return list(faults(tmp_path))

    return run


def test_a_type_of_a_later_layer_is_reported_with_its_file_and_line(check):
    assert check('/* One\ntwo */ let text = """\nthree\n"""\nlet list = view as? ListView\nvar editor: any Editor') == [
        "Sources/Tote/Views/View.swift:5: Views names ListView, which is declared in the later layer Controls",
        "Sources/Tote/Views/View.swift:6: Views names Editor, which is declared in the later layer Closures",
    ]


@pytest.mark.parametrize(
    "code",
    [
        "extension ListView {}",
        "let list: Tote.ListView",
        r'print("a \(name(of: "b", ListView.self)) c")',
        r'print(#"a \#(ListView.self)"#)',
        'open("https://example.com", ListView())',
        r'print("\\", ListView.self)',
        r'print(#"\"#, ListView.self)',
    ],
)
def test_a_name_is_found_wherever_it_is_code(check, code):
    assert len(check(code)) == 1


@pytest.mark.parametrize(
    "code",
    [
        "/// Unlike a ``ListView``.",
        "/* a /* nested */ ListView */",
        r'print("a \"ListView\" \(count) ListView")',
        r'print(#"a "ListView" \(ListView)"#)',
        'print("""\n"ListView"\n""")',
        "let row: Row, secret: Secret, other: Other.ListView, longer: ListViewport",
        "struct View { enum Editor {}; var editor: Editor }",
    ],
)
def test_comments_strings_and_other_types_of_the_same_name_pass(check, code):
    assert check(code) == []


def test_the_gtk_host_has_layers_of_its_own(check):
    first, last = LAYERS["ToteGTK"][0], LAYERS["ToteGTK"][-1]
    files = {f"ToteGTK/{first}/A.swift": "let b: B, list: ListView", f"ToteGTK/{last}/B.swift": "enum B {}"}
    assert check(files=files) == [
        f"Sources/ToteGTK/{first}/A.swift:1: {first} names B, which is declared in the later layer {last}"
    ]


@pytest.mark.parametrize("file", ["Tote/Stray.swift", "Tote/Helpers/Stray.swift"])
def test_a_file_outside_every_layer_fails(check, file):
    assert check(files={file: ""}) == [f"Sources/{file}: it is in none of the layers Views, Engine, Controls, Closures"]


@pytest.mark.parametrize(("layer", "name"), [("Controls", "Drag"), ("Closures", "Drop")])
def test_controls_and_closures_may_not_name_the_engines_own_types(check, layer, name):
    assert check(files={f"Tote/{layer}/Cast.swift": f"let item: {name}Item\nsession as? {name}"}) == [
        f"Sources/Tote/{layer}/Cast.swift:2: {layer} names {name}, which is the engine's own; ask through a protocol"
    ]


@pytest.mark.parametrize("kind", ["target", "testTarget", "executableTarget", "systemLibrary"])
def test_a_target_whose_name_could_clash_fails(check, kind):
    assert check(manifest=f'.executable(name: "tote"),\n.{kind}(\nname: "Support")') == [
        "Package.swift:3: the target Support does not start with Tote or CTote"
    ]


PRODUCT_AND_PRIVATE_TARGET = """.library(name: "Tote", targets: ["Tote"]),
    .target(name: "Tote", dependencies: ["ToteBase"]), .target(name: "ToteBase")"""


@pytest.mark.parametrize("line", ["import ToteBase", "internal import ToteBase", "import struct ToteBase.FilePath"])
def test_a_page_of_the_tour_may_not_import_a_private_target(check, line):
    files = {"ToteTour/Pages/Page.swift": f"import Tote\n{line}"}
    assert check(files=files, manifest=PRODUCT_AND_PRIVATE_TARGET) == [
        "Sources/ToteTour/Pages/Page.swift:2: the tour imports ToteBase, which is not a product"
    ]


def test_a_page_of_the_tour_may_import_products_and_the_toolchains_modules(check):
    files = {"ToteTour/Pages/Page.swift": "import Foundation\nimport Tote\n// import ToteBase"}
    assert check(files=files, manifest=PRODUCT_AND_PRIVATE_TARGET) == []


@pytest.mark.parametrize(("code", "status"), [("", 0), ("let drag: Drag", 1)])
def test_the_exit_status_tells_whether_there_are_faults(check, tmp_path, code, status):
    expected = check(code)
    argv = [sys.executable, "-m", "tools.layers", tmp_path]
    result = subprocess.run(argv, cwd=ROOT / "desktop", capture_output=True, text=True)
    assert (result.returncode, result.stderr.splitlines()) == (status, expected)
