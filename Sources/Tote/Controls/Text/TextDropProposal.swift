import Foundation

/// Whether a read-only control takes a drop.
public enum TextDropEditability: UInt, Sendable {
    /// It does not.
    case no
    /// It takes this drop, and stays read-only.
    case temporary
    /// It takes the drop, and becomes editable.
    case yes
}

/// A text control's answer to a hovering drag. It is precise by default.
public final class TextDropProposal: DropProposal {
    /// What the dropped text replaces.
    public enum Action: UInt, Sendable {
        /// Nothing: it goes in at the caret.
        case insert
        /// The selection, or nothing if there is none.
        case replaceSelection
        /// All the text.
        case replaceAll
    }

    /// Who shows the progress of a slow drop.
    public enum ProgressMode: UInt, Sendable {
        /// Tote, which blocks input meanwhile.
        case system
        /// The app.
        case custom
    }

    /// Who changes the text.
    public enum Performer: UInt, Sendable {
        /// The control.
        case view
        /// The delegate, in `willPerformDrop`. If it has no such method, the control does after all.
        case delegate
    }

    /// What the dropped text replaces.
    public var dropAction = Action.insert
    /// Who shows the progress of a slow drop.
    public var dropProgressMode = ProgressMode.system
    /// Who changes the text.
    public var dropPerformer = Performer.view
    /// Whether a drag within the control edits it in place, without loading the items.
    public var useFastSameViewOperations = true

    /// Makes a proposal.
    public override init(operation: DropOperation) {
        super.init(operation: operation)
        isPrecise = true
    }
}

/// A drag over a text control.
@preconcurrency @MainActor public protocol TextDropRequest: AnyObject, Sendable {
    /// Where the caret is.
    var dropPosition: TextPosition { get }
    /// What the control would do.
    var suggestedProposal: TextDropProposal { get }
    /// Whether the drag began in this control.
    var isSameView: Bool { get }
    /// The drag.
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
