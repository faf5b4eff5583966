import Foundation

/// A text control whose drops and pastes a delegate can change.
///
/// ``TextField`` and ``TextView`` conform to this protocol. Do not adopt it in your own types. This protocol belongs to
/// the main actor.
@MainActor public protocol TextPasteConfigurationSupporting: AnyObject {
    /// The object that changes the text which drops and pastes insert.
    var pasteDelegate: (any TextPasteDelegate)? { get set }
    /// The types of data that reach the paste delegate in addition to text and links, or nil for no others.
    var pasteConfiguration: PasteConfiguration? { get set }
}

/// An object that changes the text which drops and pastes insert into a text control.
///
/// All the methods are optional, and they are called in the order in which they are declared. A drag within one control
/// does not reach them, unless its proposal turns `useFastSameViewOperations` off. Every method is called on the main
/// actor.
@MainActor public protocol TextPasteDelegate: AnyObject {
    /// Turns one dropped or pasted item into text.
    ///
    /// It is called once for each acceptable item, at the moment of the drop or paste. Start any load before you
    /// return, and give the item its result either at once or later. Without this method, each item gets its default
    /// text.
    ///
    /// - Parameters:
    ///   - textPasteConfigurationSupporting: The control that receives the text.
    ///   - item: The item, which has the data and takes the result.
    func textPasteConfigurationSupporting(
        _ textPasteConfigurationSupporting: any TextPasteConfigurationSupporting, transform item: any TextPasteItem)

    /// Joins the texts of all the items into the one text that is inserted.
    ///
    /// It is called once every item has its result, unless no item has any text. Without this method, the texts are
    /// separated by line breaks, which a text field turns into spaces.
    ///
    /// - Parameters:
    ///   - textPasteConfigurationSupporting: The control that receives the text.
    ///   - itemStrings: The texts, in the order of the items.
    ///   - textRange: The range that the joined text will replace. It is empty for a plain insertion.
    func textPasteConfigurationSupporting(
        _ textPasteConfigurationSupporting: any TextPasteConfigurationSupporting,
        combineItemAttributedStrings itemStrings: [NSAttributedString], for textRange: TextRange
    ) -> NSAttributedString

    /// Puts the joined text into the control.
    ///
    /// It is called last. The control makes the change undoable, and removes the original text of a move. Without this
    /// method, the control inserts the text itself.
    ///
    /// - Parameters:
    ///   - textPasteConfigurationSupporting: The control that receives the text.
    ///   - attributedString: The joined text of all the items.
    ///   - textRange: The range to replace. It is empty for a plain insertion.
    /// - Returns: The range that the inserted text occupies afterwards.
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

/// One item of a drop or a paste, which waits for a paste delegate to give it its text.
///
/// You may give the result from any thread, and only the first result counts. If you release the item without giving
/// one, it is left out.
public protocol TextPasteItem: AnyObject, Sendable {
    /// The provider from which you load the item's data.
    var itemProvider: ItemProvider { get }
    /// The `localObject` of an item that was dragged from this app, or nil. Read it on the main actor.
    @MainActor var localObject: Any? { get }
    /// Gives the item plain text as its result.
    ///
    /// - Parameter string: The text to insert for the item.
    func setResult(string: String)
    /// Gives the item styled text as its result.
    ///
    /// - Parameter attributedString: The text to insert for the item. Only the styles that came from Tote are kept, and
    ///   all other attributes are dropped.
    func setResult(attributedString: NSAttributedString)
    /// Leaves the item out, so that no text is inserted for it.
    func setNoResult()
    /// Gives the item the text that it would have if there were no delegate.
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
