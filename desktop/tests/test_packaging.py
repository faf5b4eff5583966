import re
import subprocess

import pytest
from rig.guests import EXAMPLES
from rig.programs import BUILD, ROOT, TOTE
from tools.api import Build

DATA = ROOT / "data"


def output(*argv, **options):
    return subprocess.run(argv, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def readme_blocks(language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", (ROOT / "README.md").read_text())


def start_package(folder, program):
    """Does what the README says, with a git repository of the checkout as it stands."""
    repository = folder / "tote"
    output("git", "init", "--quiet", "--bare", "--initial-branch=main", repository)
    git = ["git", f"--git-dir={repository}", f"--work-tree={ROOT}", "-c", "user.name=test", "-c", "user.email=test"]
    output(*git, "add", "--all", cwd=ROOT)
    output(*git, "commit", "--quiet", "--no-gpg-sign", "--message=Checkout", cwd=ROOT)
    manifest = next(block for block in readme_blocks("swift") if "PackageDescription" in block)
    (folder / "Sources/Hello").mkdir(parents=True)
    (folder / "Package.swift").write_text(manifest.replace("URL_OF_TOTE", repository.as_uri()))
    (folder / "Sources/Hello/main.swift").write_text(program)


def test_a_package_can_depend_on_the_repository(tmp_path):
    """SwiftPM refuses a whole repository for one file name that git has to quote."""
    start_package(tmp_path, "")
    output("swift", "package", "--cache-path", tmp_path / "cache", "resolve", cwd=tmp_path)
    assert (tmp_path / ".build/checkouts/tote/Package.swift").read_text() == (ROOT / "Package.swift").read_text()


@pytest.mark.once
def test_the_installed_programs_run_without_a_toolchain_or_a_checkout(desktop, tmp_path):
    output("scripts/install", tmp_path, cwd=ROOT)
    tote = tmp_path / "bin/tote"
    assert not re.search("swift|Foundation|dispatch", output("ldd", tote))
    desktop.open([tote, "gallery"]).wait_for_label("Drop Pictures Here")
    source, target = desktop.open([tote, "drag", "--text", "x"], (1100, 40)), desktop.open([tote, "drop"], (1500, 40))
    desktop.drag(source.at(), target.at())
    target.program.expect("^x$")
    typelibs = f"GI_TYPELIB_PATH={tmp_path}/lib/girepository-1.0"
    desktop.open(["env", typelibs, EXAMPLES / "fruit.js"], (20, 400)).find("Apple", "label")
    flags = output("env", f"PKG_CONFIG_PATH={tmp_path}/lib/pkgconfig", "pkg-config", "--cflags", "--libs", "tote-1")
    output("gcc", EXAMPLES / "fruit.c", "-o", desktop.home / "fruit", *flags.split())
    assert ".build" not in flags
    output("env", f"HOME={tmp_path.parent}", "scripts/install", "--remove", f"~/{tmp_path.name}", cwd=ROOT)
    assert not [file for file in tmp_path.rglob("*") if not file.is_dir()]


def test_the_desktop_data_is_valid():
    assert output("desktop-file-validate", *DATA.glob("applications/*")) == ""
    report = subprocess.run(
        ["appstreamcli", "validate", "--no-net", *DATA.glob("metainfo/*")], capture_output=True, text=True
    ).stdout
    assert re.search("Validation (failed|was successful)", report)
    # The project has no web address to give.
    assert [
        line for line in report.splitlines() if re.match("[EW]:", line) and "url-homepage-missing" not in line
    ] == []


@pytest.mark.parametrize("command, guide", [("drag", "docs/terminal.md"), ("shelf", "docs/shelf.md")])
def test_every_flag_is_listed(command, guide):
    flags = re.findall(r"--[a-z-]+", output(TOTE, command, "--help"))
    for file in (ROOT / guide, DATA / "tote.1", *DATA.glob("completions/*")):
        text = file.read_text().replace("\\-", "-").replace("-l ", "--")
        assert [flag for flag in flags if flag not in text] == [], file


def test_the_completions_load_and_complete():
    script = (
        f"source {DATA}/completions/tote.bash; COMP_WORDS=(tote tour plac); COMP_CWORD=2; _tote; echo ${{COMPREPLY[@]}}"
    )
    assert output("bash", "-c", script) == "places\n"
    assert "--json" in output(
        "fish", "--no-config", "-c", f"source {DATA}/completions/tote.fish; complete -C 'tote drop --js'"
    )
    assert "toggle" in output(
        "fish", "--no-config", "-c", f"source {DATA}/completions/tote.fish; complete -C 'tote shelf t'"
    )
    output("zsh", "-n", DATA / "completions/_tote")


@pytest.mark.parametrize("index", [0, 1])
def test_the_readme_programs_are_short_and_compile(tmp_path, index):
    program = [block for block in readme_blocks("swift") if block.startswith("import ToteGTK")][index]
    assert program.count("\n") <= 15
    (tmp_path / "main.swift").write_text(program)
    flags = Build(ROOT, BUILD).import_flags()
    output("swiftc", "-typecheck", "-swift-version", "6", "-warnings-as-errors", *flags, tmp_path / "main.swift")
