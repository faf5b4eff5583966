"""`make test-packages`: the Debian packages, in roots that have nothing else. It needs root."""

import re
import shutil
from pathlib import Path

import pytest
from rig.apps import RIGHT, script
from rig.programs import BUILD, ROOT, wait_for
from rig.shelves import saved
from test_packaging import output

pytestmark = pytest.mark.slow

EXAMPLES = "/usr/share/doc/libtote-dev/examples"


@pytest.fixture(scope="module")
def packages():
    output("scripts/build-deb", cwd=ROOT)
    return sorted((ROOT / ".build/deb").glob("*.deb"))


class Root:
    """A minimal Debian. It shares the folder of the packages."""

    def __init__(self, suite):
        self.folder = ROOT / ".build/roots" / f"{suite}-packages"
        output("scripts/make-root", suite, self.folder, cwd=ROOT)

    def command(self, *shared):
        options = [word for folder in (ROOT / ".build/deb", *shared) for word in ("--share", folder)]
        return [ROOT / "scripts/in-root", self.folder, *options]

    def run(self, *argv):
        return output(*self.command(), "env", "-i", "PATH=/usr/sbin:/usr/bin", "DEBIAN_FRONTEND=noninteractive", *argv)

    def install(self, *packages):
        self.run("apt-get", "install", "--yes", "--no-install-recommends", *packages)

    def open(self, desktop, *argv):
        return desktop.open([*self.command(desktop.root), *argv])


@pytest.fixture(scope="module", params=["bookworm", "trixie"])
def root(request):
    root = Root(request.param)
    yield root
    shutil.rmtree(root.folder)


def named(packages, name):
    return next(package for package in packages if package.name.startswith(f"{name}_"))


def test_lintian_has_no_error_and_no_warning(packages):
    output("lintian", "--allow-root", "--fail-on", "error,warning", *packages)


def archives_asked_for_by(product):
    """The toolchain's static libraries that the product's objects ask the linker for."""
    options = output("swift-autolink-extract", f"@{BUILD}/{product}.product/Objects.LinkFileList", "-o", "-").split()
    toolchain = Path(output(ROOT / "scripts/find-swift").strip())
    archives = {file.stem for file in toolchain.glob("lib/swift_static/linux/*.a")}
    return archives & {option.replace("-l", "lib", 1) for option in options}


@pytest.mark.parametrize("name, product", [("tote", "tote"), ("libtote1", "ToteGObject")])
def test_the_copyright_file_names_what_is_linked_in(packages, tmp_path, name, product):
    output("dpkg-deb", "--extract", named(packages, name), tmp_path)
    words = set(re.findall(r"\w+", (tmp_path / "usr/share/doc" / name / "copyright").read_text()))
    linked = archives_asked_for_by(product) | {"libgumbo"}
    assert {"libswiftCore", "lib_FoundationICU"} <= linked
    assert linked - words == set()


def test_each_licence_that_the_copyright_file_names_has_its_text():
    notice = (ROOT / "packaging/debian/copyright").read_text()
    with_text = set(re.findall(r"(?m)^\nLicense: (.*)\n ", notice))
    assert {name for line in re.findall(r"(?m)^License: (.*)", notice) for name in line.split(" and ")} == with_text


@pytest.mark.once
def test_the_programs_install_alone_and_the_shelf_takes_a_drag(desktop, root, packages):
    root.install(named(packages, "tote"))
    (file := desktop.home / "é note.txt").write_text("words")
    shelf = root.open(desktop, "/usr/bin/tote", "shelf")
    desktop.drag(script(desktop, "gtk", "file", file, at=RIGHT).at(), shelf.at())
    wait_for(lambda: saved(desktop), [file.name])


def reorder_fruit(desktop, app):
    def order():
        return [name for name in app.labels() if name in ("Apple", "Pear", "Plum")]

    desktop.drag(app.find("Apple", "label").at(), app.find("Plum", "label").at())
    wait_for(order, ["Pear", "Plum", "Apple"])


@pytest.mark.once
def test_the_python_example_reorders_with_only_the_library(desktop, root, packages):
    plan = root.run("apt-get", "install", "--simulate", *packages)
    assert "Inst python3-gi " in plan
    root.install(named(packages, "libtote1"), "python3-gi")
    example = shutil.copy(ROOT / "Examples/GObject/fruit.py", desktop.home)
    reorder_fruit(desktop, root.open(desktop, "/usr/bin/python3", example))


@pytest.mark.once
def test_the_c_example_builds_from_the_development_files_and_reorders(desktop, root, packages):
    root.install(*packages, "gcc")
    root.run("sh", "-c", f"gcc {EXAMPLES}/fruit.c $(pkg-config --cflags --libs tote-1) -o /root/fruit")
    reorder_fruit(desktop, root.open(desktop, "/root/fruit"))
