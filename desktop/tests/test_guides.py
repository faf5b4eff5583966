import pytest
from rig.programs import BUILD, ROOT
from tools.api import Build
from tools.examples import check, pages_in


@pytest.fixture
def errors_of(tmp_path):
    """Gives the compiler's errors for a page that holds `text`."""

    def run(text, name="page.md"):
        page = tmp_path / name
        page.parent.mkdir(parents=True, exist_ok=True)
        page.write_text(text)
        return check([page], Build(ROOT, BUILD))

    return run


def test_the_readme_the_guides_the_catalogues_and_the_sources_are_all_checked(tmp_path):
    names = ("README.md", "docs/any.md", "Sources/Tote/Tote.docc/Articles/Any.md", "Sources/Tote/Views/Any.swift")
    pages = [tmp_path / name for name in names]
    for page in pages:
        page.parent.mkdir(parents=True, exist_ok=True)
        page.touch()
    assert set(pages_in(tmp_path)) == set(pages)


def test_a_whole_example_passes_and_other_languages_are_left_alone(errors_of):
    assert errors_of('```swift\nimport Tote\nView().draggable("A")\n```\n\n```sh\nmake run\n```\n') == ""


def test_an_example_cannot_use_an_earlier_one_and_its_error_names_the_line(errors_of):
    errors = errors_of("```swift\nlet count = 1\n```\n\n```swift\nprint(count)\n```\n")
    assert "page.md:6:7: error: cannot find 'count' in scope" in errors


def test_an_example_inside_a_list_is_checked(errors_of):
    assert "page.md:4:9: error" in errors_of("- An item:\n\n  ```swift\n  print(count)\n  ```\n")


def test_an_example_in_a_doc_comment_gets_its_imports_and_its_error_names_the_line(errors_of):
    source = """extension View {
    /// ```swift
    /// let view = View()
    ///
    /// print(view, count)
    /// ```
    var count: Int { 1 }
}
"""
    errors = errors_of(source, name="Sources/Tote/Views/Any.swift")
    assert "Any.swift:5:21: error: cannot find 'count' in scope" in errors
    assert "cannot find 'View'" not in errors


def test_a_fault_that_passes_the_type_checker_fails(errors_of):
    assert "error: missing return" in errors_of("```swift\nfunc count() -> Int { print(1); print(2) }\n```\n")


def test_a_warning_fails(errors_of):
    assert "was never used" in errors_of("```swift\nfunc run() { let count = 1 }\n```\n")
