import ToteControls

/// Text controls drag and drop with no code at all.
final class TextPage: Page {
    override init() {
        super.init()

        let field = TextField()
        field.text = tr("One line of plain text")
        field.accessibilityLabel = tr("Line", context: "text field")

        let password = TextField()
        password.text = "never leaves"
        password.isSecureTextEntry = true
        password.accessibilityLabel = tr("Password")

        let story = TextView()
        story.attributedText = Self.storyText
        story.accessibilityLabel = tr("Story")

        let notes = TextView()
        notes.accessibilityLabel = tr("Notes")

        let pages = [story, notes].map { ScrollView(.vertical, $0).asCard() }
        add(StackView(.horizontal, [field, password], spacing: 12, distribution: .fillEqually))
        add(StackView(.vertical, pages, spacing: 12, distribution: .fillEqually), stretches: true)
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
