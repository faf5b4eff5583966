import ToteAppPlatform
import ToteGTK

/// Text controls drag and drop with no code at all.
final class TextPage: View {
    init() {
        super.init()
        let (field, password, story, notes) = (TextField(), TextField(), TextView(), TextView())
        (field.text, field.accessibilityLabel) = ("One line of plain text", "Line")
        (password.text, password.isSecureTextEntry, password.accessibilityLabel) = ("never leaves", true, "Password")
        var (bold, italic, link) = (AttributedString("Bold"), AttributedString("italics"), AttributedString("links"))
        (bold.isBold, italic.isItalic, link.link) = (true, true, URL(string: "https://www.swift.org"))
        story.attributedText =
            "The quick brown fox jumps over the lazy dog.\n\n" + bold + ", " + italic + " and " + link
            + " survive a drag, and so does 👩‍🚀."
        (story.accessibilityLabel, notes.accessibilityLabel) = ("Story", "Notes")
        let lines = Box.row(spacing: 12, Widget(field), Widget(password)).even()
        fill(
            with: Box.column(spacing: 12, lines, Scroller(Widget(story)).asCard(), Scroller(Widget(notes)).asCard())
                .asPage())
    }
}
