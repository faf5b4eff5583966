import Foundation

/// Whether a read-only text control takes a drop.
///
/// Values of this type may be used from any thread.
public enum TextDropEditability: UInt, Sendable {
    /// The control refuses the drop.
    case no
    /// The control takes this drop, and stays read-only.
    case temporary
    /// The control takes the drop, and is editable from then on.
    case yes
}

/// A text control's answer to a drag over it, which says what a drop would do.
///
/// Its `isPrecise` is true by default, so that a finger does not cover the caret. This class belongs to the main actor.
public final class TextDropProposal: DropProposal {
    /// The text that a drop replaces.
    ///
    /// Values of this type may be used from any thread.
    public enum Action: UInt, Sendable {
        /// The dropped text is inserted at the caret, and replaces nothing.
        case insert
        /// The dropped text replaces the selection. If there is no selection, it is inserted at the caret.
        case replaceSelection
        /// The dropped text replaces all the text of the control.
        case replaceAll
    }

    /// The choice of who shows the progress of a slow drop.
    ///
    /// Values of this type may be used from any thread.
    public enum ProgressMode: UInt, Sendable {
        /// Tote shows the progress, and blocks input meanwhile.
        case system
        /// Tote shows nothing, so that your app can show the progress in its own way.
        case custom
    }

    /// The choice of who changes the text when the user drops.
    ///
    /// Values of this type may be used from any thread.
    public enum Performer: UInt, Sendable {
        /// The control inserts the text.
        case view
        /// The delegate inserts the text in `willPerformDrop`. If it lacks that method, the control does so.
        case delegate
    }

    /// The text that the drop replaces. By default, the dropped text is inserted at the caret.
    public var dropAction = Action.insert
    /// Who shows the progress of a slow drop. By default, Tote does.
    public var dropProgressMode = ProgressMode.system
    /// Who changes the text when the user drops. By default, the control does.
    public var dropPerformer = Performer.view
    /// Whether a drag within one control moves or copies the text directly, without loading the items.
    ///
    /// The default is true. Such a drop does not reach the paste delegate.
    public var useFastSameViewOperations = true

    /// Creates a proposal that has the control insert the text at the caret.
    ///
    /// - Parameter operation: What a drop would do. A move is refused unless the drag's source allows one.
    public override init(operation: DropOperation) {
        super.init(operation: operation)
        isPrecise = true
    }
}

/// A description of a drag over a text control, which a text drop delegate receives.
///
/// This protocol belongs to the main actor.
@preconcurrency @MainActor public protocol TextDropRequest: AnyObject, Sendable {
    /// The position of the caret that follows the drag, which is where the text would be inserted.
    var dropPosition: TextPosition { get }
    /// What the control would propose by itself.
    ///
    /// That is normally a move for the control's own text, a copy for other text, and a cancel for anything else.
    var suggestedProposal: TextDropProposal { get }
    /// Whether the drag carries text from this same control.
    var isSameView: Bool { get }
    /// The session of the drag, which gives you its items.
    var dropSession: any DropSession { get }
}

@MainActor final class CaretRequest: TextDropRequest {
    let dropPosition: TextPosition
    let suggestedProposal: TextDropProposal
    let isSameView: Bool
    let dropSession: any DropSession
    /// Set by the default `willPerformDrop`, which is how a missing method is noticed.
    var wasDeclined = false

    init(caret: Int, suggestion: TextDropProposal, isSameView: Bool, session: any DropSession) {
        dropPosition = TextPosition(offset: caret)
        suggestedProposal = suggestion
        self.isSameView = isSameView
        dropSession = session
    }
}
