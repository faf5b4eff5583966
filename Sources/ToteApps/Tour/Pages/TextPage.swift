import ToteAppPlatform
import ToteGTK

/// Text controls drag and drop with no code at all.
final class TextPage: View {
    init() {
        super.init()

        let field = TextField()
        field.text = "One line of plain text"
        field.accessibilityLabel = "Line"

        let password = TextField()
        password.text = "never leaves"
        password.isSecureTextEntry = true
        password.accessibilityLabel = "Password"

        let story = TextView()
        story.attributedText = Self.storyText
        story.accessibilityLabel = "Story"

        let notes = TextView()
        notes.accessibilityLabel = "Notes"

        let fields = Box.row(spacing: 12, Widget(field), Widget(password)).even()
        let storyCard = Scroller(Widget(story)).asCard()
        let notesCard = Scroller(Widget(notes)).asCard()
        let page = Box.column(spacing: 12, fields, storyCard, notesCard)
        fill(with: page.asPage())
    }

    private static var storyText: AttributedString {
        var bold = AttributedString("Bold")
        bold.isBold = true
        var italics = AttributedString("italics")
        italics.isItalic = true
        var links = AttributedString("links")
        links.link = URL(string: "https://www.swift.org")

        var text = AttributedString("The quick brown fox jumps over the lazy dog.\n\n")
        text += bold + ", " + italics + " and " + links
        text += " survive a drag, and so does 👩‍🚀."
        return text
    }
}
