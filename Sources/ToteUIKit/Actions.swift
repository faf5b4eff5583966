import Tote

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

        fileprivate var phrase: Phrase {
            switch self {
            case .done: .done
            case .cancel: .cancel
            case .edit: .edit
            case .save: .save
            case .add: .add
            case .trash: .delete
            case .refresh: .refresh
            case .undo: .undo
            case .redo: .redo
            }
        }
    }

    /// Makes a button.
    public convenience init(title: String? = nil, primaryAction: UIAction?) {
        self.init(title: title ?? primaryAction?.title) { primaryAction?.perform() }
    }

    /// Makes a standard button.
    public convenience init(systemItem: SystemItem, primaryAction: UIAction? = nil) {
        self.init(title: systemItem.phrase.text(), primaryAction: primaryAction)
        if systemItem == .done || systemItem == .save { style = .done }
    }
}
