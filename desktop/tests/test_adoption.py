"""`make adoption`: packages outside the checkout, which depend on it as the README says."""

import os

import pytest
from PIL import Image
from rig.apps import RIGHT
from rig.programs import wait_until
from rig.readme import readme_blocks
from test_packaging import depend_by_url, output, start_package

pytestmark = pytest.mark.slow


@pytest.mark.once
def test_the_readme_leads_from_an_empty_folder_to_working_drags(desktop, tmp_path):
    pictures, reorder = (block for block in readme_blocks("swift") if block.startswith("import ToteGTK"))
    start_package(tmp_path, pictures)
    output("swift", "build", cwd=tmp_path)
    Image.new("RGB", (64, 64), (255, 0, 255)).save(picture := tmp_path / "p.png")
    app = desktop.open([tmp_path / ".build/debug/Hello"])
    desktop.drag(desktop.tote("drag", picture, at=RIGHT).at(), app.at())
    wait_until(lambda: desktop.colour_at(app.at(0.3, 0.3)) == (255, 0, 255), "the picture")
    app.program.stop()

    (tmp_path / "Sources/Hello/main.swift").write_text(reorder)
    output("swift", "build", cwd=tmp_path)
    rows = desktop.open([tmp_path / ".build/debug/Hello"]).find(role="list")
    before = wait_until(rows.names, "the rows")
    desktop.drag(rows.cells()[0].at(), rows.cells()[1].at())
    wait_until(lambda: rows.names()[:2] == before[1::-1], "the reorder")
    desktop.press("ctrl+z")
    wait_until(lambda: rows.names() == before, "the undo")


def test_the_headless_products_build_without_gtk(tmp_path):
    start_package(tmp_path, "import ToteTesting\nprint(TestDesktop().drag(View()).operation)\n")
    depend_by_url(tmp_path)
    manifest = tmp_path / "Package.swift"
    manifest.write_text(manifest.read_text().replace("ToteGTK", "ToteTesting"))
    assert output(
        "swift", "run", "--quiet", cwd=tmp_path, env={**os.environ, "PKG_CONFIG_LIBDIR": "/nonexistent"}
    ).endswith("cancel\n")
    assert not list(tmp_path.rglob("CToteGTK*.pcm")) and "gtk" not in output("ldd", tmp_path / ".build/debug/Hello")
