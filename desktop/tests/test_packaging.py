import gettext
import os
import re
import subprocess

import pytest
from rig.guests import EXAMPLES
from rig.programs import ROOT, TOTE
from rig.readme import readme_blocks

DATA = ROOT / "data"
CATALOGUE = r"""
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\n"

msgid "Shelf"
msgstr "Polička"
"""


def output(*argv, **options):
    return subprocess.run(argv, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def start_package(folder, program):
    """Does what the README says."""
    manifest = next(block for block in readme_blocks("swift") if "PackageDescription" in block)
    (folder / "Sources/Hello").mkdir(parents=True)
    (folder / "Package.swift").write_text(manifest.replace("PATH_OF_TOTE", str(ROOT)))
    (folder / "Sources/Hello/main.swift").write_text(program)


def depend_by_url(folder):
    """The README's other way, with a git repository of the checkout as it stands."""
    repository = folder / "tote"
    output("git", "init", "--quiet", "--bare", "--initial-branch=main", repository)
    git = ["git", f"--git-dir={repository}", f"--work-tree={ROOT}", "-c", "user.name=test", "-c", "user.email=test"]
    output(*git, "add", "--all", cwd=ROOT)
    output(*git, "commit", "--quiet", "--no-gpg-sign", "--message=Checkout", cwd=ROOT)
    by_url = re.search(r"`(\.package\(url:.*?)`", (ROOT / "README.md").read_text())[1].replace("…", folder.as_uri())
    manifest = folder / "Package.swift"
    manifest.write_text(re.sub(r"\.package\(.*?\)", by_url, manifest.read_text()))


def test_a_package_can_depend_on_the_repository(tmp_path):
    """SwiftPM refuses a whole repository for one file name that git has to quote."""
    start_package(tmp_path, "")
    depend_by_url(tmp_path)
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
    assert files_in(tmp_path) == []


@pytest.fixture
def install(tmp_path):
    """Runs `scripts/install` in a checkout that has no translations, and an empty file for a program."""
    folder = tmp_path / "checkout"
    (folder / "po").mkdir(parents=True)
    (folder / "tote").touch()
    for name in ("data", "packaging"):
        (folder / name).symlink_to(ROOT / name)
    env = {**os.environ, "TOTE_BUILD": str(folder), "TOTE_PARTS": "programs"}
    return lambda *arguments, **more: output(ROOT / "scripts/install", *arguments, cwd=folder, env={**env, **more})


def files_in(folder):
    return [file for file in folder.rglob("*") if not file.is_dir()]


@pytest.mark.parametrize("prefix", ["/usr", "/usr/local"])
def test_zsh_looks_where_its_completions_go(install, tmp_path, prefix):
    install(prefix, DESTDIR=str(root := tmp_path / "root"))
    (file,) = root.rglob("_tote")
    assert f"/{file.parent.relative_to(root)}" in output("zsh", "-fc", "print -l $fpath").split()


def test_in_a_home_folder_the_printed_line_leads_zsh_to_the_completions(install, tmp_path):
    line = install("~/.local", HOME=str(tmp_path / "my home")).partition("~/.zshrc: ")[2]
    script = f"{line} autoload compinit; compinit -D -u; print $_comps[tote] $fpath[-1]/*"
    assert output("zsh", "-fc", script) == f"_tote {tmp_path}/my home/.local/share/zsh/site-functions/_tote\n"


def test_the_completions_of_the_first_release_are_kept_current_and_removed(install, tmp_path):
    old = tmp_path / "prefix/share/zsh/vendor-completions/_tote"
    old.parent.mkdir(parents=True)
    old.write_text("old")
    install(tmp_path / "prefix")
    assert old.read_text() == (DATA / "completions/_tote").read_text()
    install("--remove", tmp_path / "prefix")
    assert files_in(tmp_path / "prefix") == []


def test_a_translation_is_compiled_merged_and_removed(install, tmp_path):
    (catalogue := tmp_path / "checkout/po/cs.po").write_text(CATALOGUE)
    install(prefix := tmp_path / "prefix")
    assert gettext.translation("tote", prefix / "share/locale", ["cs"]).gettext("Shelf") == "Polička"
    assert "Name[cs]=Polička\n" in (prefix / "share/applications/org.tote.Shelf.desktop").read_text()
    assert '<name xml:lang="cs">Polička</name>' in (prefix / "share/metainfo/org.tote.Shelf.metainfo.xml").read_text()
    validate_desktop_data(prefix / "share")
    catalogue.unlink()
    install("--remove", prefix)
    assert files_in(prefix) == []


def validate_desktop_data(folder):
    assert output("desktop-file-validate", *folder.glob("applications/*")) == ""
    output("appstreamcli", "validate", "--no-net", *folder.glob("metainfo/*"))


def test_the_desktop_data_is_valid():
    validate_desktop_data(DATA)


def test_the_manual_page_is_valid():
    output("mandoc", "-T", "lint", "-W", "warning", DATA / "tote.1")
    page = subprocess.run(["man", "--warnings=w", "--local-file", DATA / "tote.1"], capture_output=True, check=True)
    assert page.stderr == b""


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
