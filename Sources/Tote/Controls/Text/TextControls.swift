import Foundation

/// What ``TextField`` and ``TextView`` share: they drag their selection and take dropped text, unaided.
open class TextControl: View, TextDraggable, TextDroppable, TextPasteConfigurationSupporting {
    /// Changes what a drag of the selection holds. It is held weakly.
    public weak var textDragDelegate: (any TextDragDelegate)? {
        didSet { IgnoredMethods.warn(of: textDragDelegate, as: (any TextDragDelegate.Type).self) }
    }
    /// Changes what is accepted, and how. It is held weakly.
    public weak var textDropDelegate: (any TextDropDelegate)? {
        didSet { IgnoredMethods.warn(of: textDropDelegate, as: (any TextDropDelegate.Type).self) }
    }
    /// Changes the text that drops and pastes bring. It is held weakly.
    public weak var pasteDelegate: (any TextPasteDelegate)? {
        didSet { IgnoredMethods.warn(of: pasteDelegate, as: (any TextPasteDelegate.Type).self) }
    }
    /// The interaction that drags the selection.
    public private(set) var textDragInteraction: DragInteraction?
    /// The interaction that takes drops.
    public private(set) var textDropInteraction: DropInteraction?

    package var store: any TextStore = PlainTextStore()
    private(set) lazy var source = TextSource(control: self)
    private lazy var destination = TextDestination(control: self)
    /// The content as the latest drop, undo or redo left it.
    var settledText: String?
    /// Where the arrows have put a keyboard drag.
    var keyboardCaret = 0
    /// Set by the default `performPasteOf`, which is how a missing method is noticed.
    var wasPasteDeclined = false

    package override init(frame: CGRect) {
        super.init(frame: frame)
        let drag = DragInteraction(delegate: source)
        let drop = DropInteraction(delegate: destination)
        textDragInteraction = drag
        textDropInteraction = drop
        addInteraction(drag)
        addInteraction(drop)
    }

    override var managesOwnFocus: Bool { true }

    /// With a ``pasteDelegate``, it puts the items in place of the selection.
    open override func paste(itemProviders: [ItemProvider]) {
        guard pasteDelegate != nil else { return super.paste(itemProviders: itemProviders) }
        replaceSelection(with: itemProviders)
    }

    /// Whether a drag that began here is under way.
    public var isTextDragActive: Bool { source.isActive }
    /// Whether a drag is over the control.
    public var isTextDropActive: Bool { (textDropInteraction?.hoverCount ?? 0) > 0 }

    /// Whether the user can change the text.
    public var isEditable: Bool {
        get { store.isEditable }
        set { store.isEditable = newValue }
    }

    /// Whether nothing has been typed since the latest drop, so that undo belongs to the window's manager.
    package var isAsDropLeftIt: Bool { settledText == store.whole.plain }
}

/// One line of plain text: on GTK, an entry.
open class TextField: TextControl {
    /// Makes an empty field.
    public override init(frame: CGRect = .zero) { super.init(frame: frame) }

    /// The text.
    public var text: String? {
        get { store.whole.plain }
        set { store.replace(0..<store.length, with: StyledText(newValue ?? "")) }
    }

    /// Whether the text is a password, which is hidden and can't be dragged.
    public var isSecureTextEntry: Bool {
        get { store.isSecure }
        set { store.isSecure = newValue }
    }
}

/// Lines of text with bold, italics and links: on GTK, a text view.
open class TextView: TextControl {
    /// Whether drops keep their styles. If not, they arrive as plain text.
    public var allowsEditingTextAttributes = true

    /// Makes an empty text view.
    public override init(frame: CGRect = .zero) { super.init(frame: frame) }

    /// The text without its styles.
    public var text: String {
        get { store.whole.plain }
        set { store.replace(0..<store.length, with: StyledText(newValue)) }
    }

    /// The text with its styles.
    public var attributedText: AttributedString {
        get { AttributedString(store.whole) }
        set { store.replace(0..<store.length, with: StyledText(newValue)) }
    }
}
