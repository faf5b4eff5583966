from tools.examples import errors_in, examples


def test_an_example_that_does_not_compile_is_reported_at_its_line_in_the_guide(tmp_path):
    guide = tmp_path / "guide.md"
    guide.write_text('# Guide\n\n```swift\nprint(1)\n```\n\n```sh\nls\n```\n\n```swift\n\nlet count: Int = "x"\n```\n')
    good, bad = (errors_in(example, []) for example in examples(guide))
    assert not good
    assert "guide.md:13:" in bad
