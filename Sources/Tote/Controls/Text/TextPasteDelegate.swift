import Foundation

/// A text control whose drops and pastes a delegate can change. ``TextField`` and ``TextView`` conform; don't adopt it.
@MainActor public protocol TextPasteConfigurationSupporting: AnyObject {
    /// Changes the text that drops and pastes bring.
    var pasteDelegate: (any TextPasteDelegate)? { get set }
    /// The types that reach the delegate, besides text and links.
    var pasteConfiguration: PasteConfiguration? { get set }
}

/// Changes the text that drops and pastes bring to a text control. Every method is optional.
///
/// The methods are listed in the order of their calls. A drag within one control does not reach them, unless its proposal
/// turns `useFastSameViewOperations` off.
@MainActor public protocol TextPasteDelegate: AnyObject {
    /// Turns one item into text. Start any load before returning, and give the item its result now or later.
    func textPasteConfigurationSupporting(
        _ textPasteConfigurationSupporting: any TextPasteConfigurationSupporting, transform item: any TextPasteItem)

    /// Joins the items' texts. By default, each has a line of its own, or in a field a space after it.
    func textPasteConfigurationSupporting(
        _ textPasteConfigurationSupporting: any TextPasteConfigurationSupporting,
        combineItemAttributedStrings itemStrings: [NSAttributedString], for textRange: TextRange
    ) -> NSAttributedString

    /// Puts the text into the control, and returns where it is. The control makes the change undoable, and removes the
    /// source of a move.
    func textPasteConfigurationSupporting(
        _ textPasteConfigurationSupporting: any TextPasteConfigurationSupporting,
        performPasteOf attributedString: NSAttributedString, to textRange: TextRange
    ) -> TextRange
}

extension TextPasteDelegate {
    public func textPasteConfigurationSupporting(
        _ textPasteConfigurationSupporting: any TextPasteConfigurationSupporting, transform item: any TextPasteItem
    ) { item.setDefaultResult() }

    public func textPasteConfigurationSupporting(
        _ textPasteConfigurationSupporting: any TextPasteConfigurationSupporting,
        combineItemAttributedStrings itemStrings: [NSAttributedString], for textRange: TextRange
    ) -> NSAttributedString { StyledText(lines: itemStrings.map(StyledText.init(bridging:))).bridged }

    public func textPasteConfigurationSupporting(
        _ textPasteConfigurationSupporting: any TextPasteConfigurationSupporting,
        performPasteOf attributedString: NSAttributedString, to textRange: TextRange
    ) -> TextRange {
        (textPasteConfigurationSupporting as? TextControl)?.wasPasteDeclined = true
        return textRange
    }
}

/// One item of a drop or a paste, which waits for its text. The first result counts, and may be given on any thread.
/// Letting go of the item without one leaves it out.
public protocol TextPasteItem: AnyObject, Sendable {
    /// The item's content.
    var itemProvider: ItemProvider { get }
    /// The `localObject` of an item that was dragged from this app.
    @MainActor var localObject: Any? { get }
    /// Gives the item plain text.
    func setResult(string: String)
    /// Gives the item text. Of its attributes, only the styles that came from Tote are kept.
    func setResult(attributedString: NSAttributedString)
    /// Leaves the item out.
    func setNoResult()
    /// Gives the item the text that it would have without a delegate.
    func setDefaultResult()
}

extension StyledText {
    init(bridging text: NSAttributedString) {
        self.init()
        let whole = NSString(string: text.string)
        text.enumerateAttributes(in: NSRange(location: 0, length: text.length)) { attributes, range, _ in
            append(whole.substring(with: range), style: Style(attributes))
        }
    }

    var bridged: NSAttributedString {
        let text = NSMutableAttributedString(string: "")
        for run in runs { text.append(NSAttributedString(string: run.text, attributes: run.style.attributes)) }
        return text
    }
}

/// Linux has no font attributes, so styles ride along in attributes of our own. Their values are strings, since
/// Foundation crashes when it compares other objects there.
extension StyledText.Style {
    private static let boldKey = NSAttributedString.Key("ToteBold")
    private static let italicKey = NSAttributedString.Key("ToteItalic")
    private static let linkKey = NSAttributedString.Key("ToteLink")

    fileprivate init(_ attributes: [NSAttributedString.Key: Any]) {
        let address = attributes[Self.linkKey] as? String
        self.init(
            isBold: attributes[Self.boldKey] != nil, isItalic: attributes[Self.italicKey] != nil,
            link: address.flatMap { URL(string: $0) })
    }

    fileprivate var attributes: [NSAttributedString.Key: Any] {
        var attributes: [NSAttributedString.Key: Any] = [:]
        if isBold { attributes[Self.boldKey] = "yes" }
        if isItalic { attributes[Self.italicKey] = "yes" }
        if let link { attributes[Self.linkKey] = link.absoluteString }
        return attributes
    }
}
