import json
import resource
import signal
import subprocess
from pathlib import Path
from urllib.parse import quote

import pytest
from rig import apps
from rig.apps import PACE, RIGHT
from rig.pictures import landscape, landscapes
from rig.programs import wait_for, wait_until
from rig.web import Site


def entries(folder):
    document = folder / "gallery.json"
    return json.loads(document.read_text())["images"] if document.exists() else []


def names(folder):
    return [Path(entry.get("file", "")).name for entry in entries(folder)]


def make_gallery(folder, count):
    folder.mkdir(parents=True, exist_ok=True)
    images = [{"file": f"images/{file.name}", "aspectRatio": 1.5} for file in landscapes(folder / "images", count)]
    (folder / "gallery.json").write_text(json.dumps({"version": 1, "images": images}))
    return folder


def tiles(app):
    return app.find("Pictures", "list")


@pytest.mark.once
def test_fill_from_real_apps_arrange_share_and_survive_a_kill(desktop):
    folder = desktop.home / "Board.gallery"
    gallery = desktop.tote("gallery", folder)
    end = gallery.at(0.9, 0.85)
    for count, name in enumerate(["chromium", "firefox"], 1):
        with apps.browser(desktop, name) as browser:
            desktop.drag(browser.source("picture"), end, PACE)
            wait_for(lambda: len(entries(folder)), count)
            entry = entries(folder)[-1]
            assert (
                entry["url"] == f"{browser.site.url}/hill.png"
                and (folder / entry["file"]).read_bytes() == browser.picture_file.read_bytes()
            )
    originals = landscapes(desktop.home / "photos", 2)
    thunar = apps.file_manager(desktop, "thunar", originals[0].parent)
    desktop.drag(thunar.select_all(), end, PACE)
    wait_for(lambda: names(folder), ["hill.png", "hill 2.png", "hill 00.jpg", "hill 01.jpg"])
    thunar.close()

    grid = tiles(gallery)
    desktop.click(grid.cells()[0].at())
    desktop.pause(0.5)  # Or the next press would be a double click.
    desktop.drag(grid.cells()[0].at(), grid.cells()[2].at())
    order = ["hill 2.png", "hill 00.jpg", "hill.png", "hill 01.jpg"]
    wait_for(lambda: names(folder), order)
    desktop.drag(grid.cell("hill 00.jpg").at(), gallery.find("Trash").at())
    wait_until(lambda: "hill 00.jpg" not in names(folder), "the deletion")
    gallery.root.press("Undo")
    wait_for(lambda: names(folder), order)

    thunar = apps.file_manager(desktop, "thunar", desktop.home / "out")
    desktop.drag(grid.cell("hill 00.jpg").at(), thunar.target, PACE)
    copy = desktop.home / "out/hill 00.jpg"
    wait_until(lambda: copy.exists() and copy.read_bytes() == originals[0].read_bytes(), "the copy")
    gallery.program.kill()
    wait_for(tiles(desktop.tote("gallery")).names, ["hill.png", "hill 00.jpg", "hill.png", "hill 01.jpg"])
    assert all((folder / "images" / name).exists() for name in order) and all(file.exists() for file in originals)


@pytest.mark.only_on("weston")
def test_three_tiles_are_gathered_by_tapping_and_dropped_in_the_trash(desktop):
    folder = make_gallery(desktop.home / "A.gallery", 5)
    gallery = desktop.tote("gallery", folder)
    first, second, third = (tiles(gallery).cell(f"hill 0{index}.jpg").at() for index in (0, 2, 4))
    trash = gallery.find("Trash").at()
    desktop.lift(0, first)
    desktop.slide(0, (trash[0] - 300, trash[1]))
    desktop.tap(second)
    desktop.tap(third)
    desktop.tap(third)  # It is away already, so this must not open the viewer.
    desktop.slide(0, trash)
    desktop.release(0)
    wait_for(lambda: names(folder), ["hill 01.jpg", "hill 03.jpg"])


@pytest.mark.only_on("weston")
def test_a_pinch_and_the_wheel_set_the_size_and_a_tap_opens_the_viewer(desktop):
    gallery = desktop.tote("gallery", make_gallery(desktop.home / "A.gallery", 12))

    def width():
        return tiles(gallery).cell("hill 00.jpg").extents.width

    before, (x, y) = width(), gallery.at(0.6, 0.5)
    desktop.touch(0, (x - 200, y))
    desktop.touch(1, (x + 200, y))
    desktop.slide(1, (x, y))
    desktop.release_all()
    wait_until(lambda: width() < before * 0.7, "smaller tiles")
    small = width()
    desktop.move(x, y)
    with desktop.holding("ctrl"):
        desktop.wheel(-3)
    wait_until(lambda: width() > small, "larger tiles")
    desktop.tap(tiles(gallery).cell("hill 01.jpg").at())
    gallery.wait_for_label("2 of 12")


@pytest.mark.once
def test_the_viewer_steps_zooms_and_shows_the_origin(desktop):
    folder = make_gallery(desktop.home / "A.gallery", 3)
    (folder / "gallery.json").write_text(
        (folder / "gallery.json").read_text().replace('"file"', '"url": "https://example.com/<b>", "file"')
    )
    gallery = desktop.tote("gallery", folder)
    desktop.click(tiles(gallery).cell("hill 00.jpg").at(), 2)
    gallery.wait_for_label("1 of 3")
    desktop.press("right")
    gallery.wait_for_label("2 of 3")
    gallery.wait_for_label("https://example.com/<b>")
    desktop.click(gallery.find("Next Picture").at())
    picture = gallery.find("hill 02.jpg", "image")
    desktop.press("equal", "equal")
    wait_until(lambda: picture.extents.width > 1500, "the zoom")
    desktop.press("esc", "delete")
    wait_for(lambda: names(folder), ["hill 00.jpg", "hill 01.jpg"])


@pytest.mark.only_on("x11")
def test_the_sidebar_makes_renames_fills_springs_and_trashes(desktop):
    first = make_gallery(desktop.home / "First.gallery", 3)
    gallery = desktop.tote("gallery", first)
    sidebar = gallery.find("Galleries", "list")

    def answer(chord, heading, *keys):
        desktop.press(chord)
        gallery.wait_for_label(heading)
        wait_until(lambda: gallery.frame.width < 700, "the dialog")
        desktop.activate(gallery.program)
        desktop.press(*keys)
        wait_until(lambda: gallery.frame.width > 700, "the dialog to close")
        desktop.activate(gallery.program)

    answer("ctrl+n", "New Gallery", "a", "enter")
    wait_for(sidebar.names, ["First", "a"])
    answer("f2", "Rename Gallery", "b", "enter")
    wait_for(sidebar.names, ["First", "b"])
    second = desktop.home / "Pictures/Galleries/b.gallery"
    desktop.click(sidebar.cell("First").at())
    row = sidebar.cell("b").at()
    desktop.drag(tiles(gallery).cell("hill 01.jpg").at(), row, 0.01)
    wait_for(lambda: (names(first), names(second)), (["hill 00.jpg", "hill 02.jpg"], ["hill 01.jpg"]))

    desktop.click(sidebar.cell("First").at())
    desktop.pick_up(tiles(gallery).cell("hill 02.jpg").at())
    desktop.hover(row)
    wait_until(lambda: "hill 01.jpg" in tiles(gallery).names(), "the gallery to spring open")
    desktop.hover(tiles(gallery).cell("hill 01.jpg").at())
    desktop.button(False)
    wait_for(lambda: (names(first), names(second)), (["hill 00.jpg"], ["hill 02.jpg", "hill 01.jpg"]))
    desktop.press("ctrl+z")
    wait_for(lambda: (names(first), names(second)), (["hill 00.jpg", "hill 02.jpg"], ["hill 01.jpg"]))

    desktop.press("ctrl+delete")
    gallery.root.press("Move to Trash")
    wait_for(sidebar.names, ["First"])
    assert names(desktop.home / ".local/share/Trash/files/b.gallery") == ["hill 01.jpg"]


@pytest.mark.only_on("x11")
def test_the_trash_refuses_other_apps_and_tiles_paste_into_another_gallery(desktop):
    first, second = make_gallery(desktop.home / "A.gallery", 2), desktop.home / "B.gallery"
    gallery, source = desktop.tote("gallery", first), desktop.tote("drag", "-v", first / "images/hill 00.jpg", at=RIGHT)
    desktop.drag(source.at(), gallery.find("Trash").at())
    source.program.expect("cancelled")
    desktop.click(tiles(gallery).cell("hill 01.jpg").at())
    desktop.press("ctrl+c")
    desktop.activate(desktop.tote("gallery", second, at=(940, 40)).program)
    desktop.press("ctrl+v")
    wait_for(lambda: names(second), ["hill 01.jpg"])
    assert (second / "images/hill 01.jpg").read_bytes() == (first / "images/hill 01.jpg").read_bytes()


@pytest.mark.once
def test_a_search_result_is_fetched_through_a_redirect_and_a_refusal_is_shown(desktop):
    big = landscape(desktop.home / "big.jpg", 0).read_bytes()
    folder = desktop.home / "A.gallery"
    with Site({"/moved.jpg": "/big.jpg", "/big.jpg": big, "/locked.png": 403}) as site:
        wrapped = f"{site.url}/imgres?imgurl={quote(site.url + '/moved.jpg', safe='')}&tbnid=x"
        gallery, source = (
            desktop.tote("gallery", folder),
            desktop.tote("drag", "-A", wrapped, f"{site.url}/locked.png", at=RIGHT),
        )
        desktop.drag(source.at(), gallery.at(0.6, 0.5))
        gallery.wait_for_label("locked.png: The site answered 403")
        wait_for(lambda: names(folder), ["moved.jpg"])
    assert (folder / "images/moved.jpg").read_bytes() == big


@pytest.mark.once
def test_an_ios_file_imports_and_a_dead_link_can_be_retried(desktop):
    picture = landscape(desktop.home / "a.png", 0).read_bytes()
    with Site({"/a.png": picture, "/b.png": 500}) as site:
        (desktop.home / "Old.json").write_text(
            json.dumps({"images": [{"url": f"{site.url}/{name}.png", "aspectRatio": 2} for name in "ab"]})
        )
        gallery = desktop.tote("gallery", desktop.home / "Old.json")
        wait_for(tiles(gallery).names, ["a.png", "Error: b.png"])
        wait_for(lambda: [entry["aspectRatio"] for entry in entries(desktop.home / "Old.gallery")], [1.5, 2])
        site.pages["/b.png"] = picture
        desktop.click(gallery.find("Retry").at())
        wait_for(lambda: names(desktop.home / "Old.gallery"), ["a.png", "b.png"])


@pytest.mark.once
def test_a_damaged_document_is_named_kept_and_rebuilt(desktop):
    folder = make_gallery(desktop.home / "A.gallery", 2)
    (folder / "gallery.json").write_text(damaged := '{"version": 1, "images": [{"fi')
    gallery = desktop.tote("gallery", folder)
    gallery.wait_for_label("not valid JSON")
    assert (folder / "gallery.json").read_text() == damaged
    desktop.click(gallery.find("Rebuild from Pictures").at())
    wait_for(tiles(gallery).names, ["hill 00.jpg", "hill 01.jpg"])
    assert (folder / "gallery.old.json").read_text() == damaged


@pytest.mark.only_on("x11")
def test_a_full_disk_loses_nothing_and_says_so(desktop):
    """A file size limit makes writes fail midway, as a full disk does, and needs no privileges."""
    folder = make_gallery(desktop.home / "A.gallery", 60)
    before = (folder / "gallery.json").read_bytes()
    gallery = desktop.tote(
        "gallery", folder, preexec_fn=lambda: signal.signal(signal.SIGXFSZ, signal.SIG_IGN), restore_signals=False
    )
    source = desktop.tote("drag", landscape(desktop.home / "new.jpg", 0), at=RIGHT)
    resource.prlimit(gallery.program.pid, resource.RLIMIT_FSIZE, (2000, resource.RLIM_INFINITY))
    desktop.drag(source.at(), gallery.at(0.6, 0.5))
    gallery.wait_for_label("new.jpg: File too large")
    desktop.click(tiles(gallery).cell("hill 00.jpg").at())
    desktop.press("delete")
    gallery.wait_for_label("not saved: File too large")
    assert (folder / "gallery.json").read_bytes() == before and len(list(folder.rglob("*"))) == 62
    resource.prlimit(gallery.program.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    desktop.click(gallery.find("Try Again").at())
    wait_for(lambda: len(names(folder)), 59)


@pytest.mark.parametrize("cause", ["another window", "read-only"])
@pytest.mark.once
def test_a_gallery_that_cannot_be_changed_says_why(desktop, cause):
    folder = make_gallery(desktop.home / "A.gallery", 2)
    command = [apps.BUILD / "tote", "gallery", folder]
    if cause == "read-only":
        folder.chmod(0o555)
        if subprocess.run(["test", "-w", folder]).returncode == 0:
            command = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override", *command]
    else:
        desktop.open(command, (940, 40))
    gallery = desktop.open(command)
    gallery.wait_for_label(cause)
    desktop.click((tile := tiles(gallery).cell("hill 00.jpg")).at())
    wait_until(lambda: tile.is_selected, "the selection")
    desktop.press("delete", "ctrl+q")
    assert gallery.program.status() == 0 and len(names(folder)) == 2
    folder.chmod(0o755)


@pytest.mark.once
def test_the_shortcuts_window_opens(desktop):
    gallery = desktop.tote("gallery", desktop.home / "A.gallery")
    gallery.wait_for_label("Drop Pictures Here")
    desktop.press("ctrl+slash")
    gallery.wait_for_label("Next destination")


@pytest.mark.once
def test_four_pictures_download_at_once_from_one_site(desktop):
    with Site({}) as site:
        site.is_open.clear()
        gallery = desktop.tote("gallery", desktop.home / "A.gallery")
        source = desktop.tote("drag", "-A", *(f"{site.url}/{index}.png" for index in range(6)), at=RIGHT)
        desktop.drag(source.at(), gallery.at(0.6, 0.6))
        wait_for(lambda: len(site.requests), 4, 15)
        desktop.pause(0.3)
        assert len(site.requests) == 4 and set(tiles(gallery).names()) == {"Loading"}


@pytest.mark.once
def test_try_again_fetches_what_another_window_left_unfetched(desktop):
    folder = make_gallery(desktop.home / "A.gallery", 1)
    with Site({"/late.jpg": next((folder / "images").iterdir()).read_bytes()}) as site:
        site.is_open.clear()
        images = [{"url": f"{site.url}/late.jpg", "aspectRatio": 1.5}]
        (folder / "gallery.json").write_text(json.dumps({"version": 1, "images": images}))
        first, second = desktop.tote("gallery", folder), desktop.tote("gallery", folder, at=(1000, 40))
        second.wait_for_label("nother window")
        first.program.kill()
        site.is_open.set()
        second.root.press("Try Again")
        wait_for(lambda: names(folder), ["late.jpg"])
