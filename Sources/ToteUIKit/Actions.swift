import Tote
internal import ToteBase

/// What a button does. Linux has no selectors, so this stands in for every target and action.
@MainActor public final class UIAction {
    /// What the button says, unless it has a title of its own.
    public let title: String
    private let handler: @MainActor (UIAction) -> Void

    /// Makes an action.
    public init(title: String = "", handler: @escaping @MainActor (UIAction) -> Void) {
        self.title = title
        self.handler = handler
    }

    func perform() { handler(self) }
}

extension BarButtonItem {
    /// The buttons whose titles Tote translates.
    public enum SystemItem: Sendable {
        /// Each says its name, and `trash` says Delete.
        case done, cancel, edit, save, add, trash, refresh, undo, redo

        fileprivate var title: String {
            switch self {
            case .done: tr("Done")
            case .cancel: tr("Cancel")
            case .edit: tr("Edit")
            case .save: tr("Save")
            case .add: tr("Add")
            case .trash: tr("Delete")
            case .refresh: tr("Refresh")
            case .undo: tr("Undo")
            case .redo: tr("Redo")
            }
        }
    }

    /// Makes a button.
    public convenience init(title: String? = nil, primaryAction: UIAction?) {
        self.init(title: title ?? primaryAction?.title) { primaryAction?.perform() }
    }

    /// Makes a standard button.
    public convenience init(systemItem: SystemItem, primaryAction: UIAction? = nil) {
        self.init(title: systemItem.title, primaryAction: primaryAction)
        if systemItem == .done || systemItem == .save { style = .done }
    }
}
