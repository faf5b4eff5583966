import Foundation

/// The base class of ``TextField`` and ``TextView``.
///
/// A text control lets the user drag its selection and drop text into it, with no code of yours. Its three delegates
/// change that behaviour. This class belongs to the main actor.
open class TextControl: View, TextDraggable, TextDroppable, TextPasteConfigurationSupporting {
    /// The object that changes what a drag of the selection carries. The control holds it weakly.
    public weak var textDragDelegate: (any TextDragDelegate)? {
        didSet { IgnoredMethods.warn(of: textDragDelegate, as: (any TextDragDelegate.Type).self) }
    }
    /// The object that changes which drops are accepted, and what they do. The control holds it weakly.
    public weak var textDropDelegate: (any TextDropDelegate)? {
        didSet { IgnoredMethods.warn(of: textDropDelegate, as: (any TextDropDelegate.Type).self) }
    }
    /// The object that changes the text which drops and pastes insert. The control holds it weakly.
    public weak var pasteDelegate: (any TextPasteDelegate)? {
        didSet { IgnoredMethods.warn(of: pasteDelegate, as: (any TextPasteDelegate.Type).self) }
    }
    /// The interaction through which the user drags the selection.
    public private(set) var textDragInteraction: DragInteraction?
    /// The interaction through which the control takes drops.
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

    /// Replaces the selection with the text of some items, if the control has a ``pasteDelegate``.
    ///
    /// The text is inserted later, once it has loaded. Without a paste delegate, this method acts as it does in any
    /// view.
    ///
    /// - Parameter itemProviders: The providers of the pasted items, in order.
    open override func paste(itemProviders: [ItemProvider]) {
        guard pasteDelegate != nil else { return super.paste(itemProviders: itemProviders) }
        replaceSelection(with: itemProviders)
    }

    /// Whether a drag that started in this control is under way.
    public var isTextDragActive: Bool { source.isActive }
    /// Whether a drag that the control can handle is over it.
    public var isTextDropActive: Bool { (textDropInteraction?.hoverCount ?? 0) > 0 }

    /// Whether the user can change the text. A read-only control takes drops only if its drop delegate says so.
    public var isEditable: Bool {
        get { store.isEditable }
        set { store.isEditable = newValue }
    }

    /// Whether nothing has been typed since the latest drop, so that undo belongs to the window's manager.
    package var isAsDropLeftIt: Bool { settledText == store.whole.plain }
}

/// A control for one line of plain text. On GTK, it is an entry.
///
/// This class belongs to the main actor.
open class TextField: TextControl {
    /// Creates an empty text field.
    ///
    /// - Parameter frame: The field's frame, in its superview's coordinates.
    public override init(frame: CGRect = .zero) { super.init(frame: frame) }

    /// The text of the field. Reading it never gives nil, and setting it to nil empties the field.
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

/// A control for several lines of text, which can have bold, italics and links. On GTK, it is a text view.
///
/// This class belongs to the main actor.
open class TextView: TextControl {
    /// Whether dropped text keeps its styles. If this is false, it arrives as plain text.
    public var allowsEditingTextAttributes = true

    /// Creates an empty text view.
    ///
    /// - Parameter frame: The view's frame, in its superview's coordinates.
    public override init(frame: CGRect = .zero) { super.init(frame: frame) }

    /// The text without its styles. Setting it replaces all the content with plain text.
    public var text: String {
        get { store.whole.plain }
        set { store.replace(0..<store.length, with: StyledText(newValue)) }
    }

    /// The text with its bold, italics and links. Setting it replaces all the content.
    public var attributedText: AttributedString {
        get { AttributedString(store.whole) }
        set { store.replace(0..<store.length, with: StyledText(newValue)) }
    }
}
