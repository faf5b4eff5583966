import Tote
internal import ToteBase

/// A closure with a title, which a button runs when it is clicked.
///
/// Linux has no Objective-C selectors, so use an action wherever code for iOS names a target and a selector.
@MainActor public final class UIAction {
    /// The text that a button shows for the action, unless the button has a title of its own.
    public let title: String
    private let handler: @MainActor (UIAction) -> Void

    /// Makes an action.
    ///
    /// - Parameters:
    ///   - title: The text for a button that has no title of its own.
    ///   - handler: Called on the main actor each time that the button is clicked, with the action itself.
    public init(title: String = "", handler: @escaping @MainActor (UIAction) -> Void) {
        self.title = title
        self.handler = handler
    }

    func perform() { handler(self) }
}

extension BarButtonItem {
    /// The standard buttons, whose titles Tote translates.
    ///
    /// These values may be used from any thread.
    public enum SystemItem: Sendable {
        /// A button whose title is the name of its case, except that `trash` says Delete.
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

    /// Makes a button for the header bar that runs an action.
    ///
    /// - Parameters:
    ///   - title: The button's text, or nil to use the action's title.
    ///   - primaryAction: The action that a click runs, or nil for a button that does nothing.
    public convenience init(title: String? = nil, primaryAction: UIAction?) {
        self.init(title: title ?? primaryAction?.title) { primaryAction?.perform() }
    }

    /// Makes a standard button for the header bar, with a translated title.
    ///
    /// - Parameters:
    ///   - systemItem: Which button to make. Done and Save get the style `done`.
    ///   - primaryAction: The action that a click runs, or nil for a button that does nothing.
    public convenience init(systemItem: SystemItem, primaryAction: UIAction? = nil) {
        self.init(title: systemItem.title, primaryAction: primaryAction)
        if systemItem == .done || systemItem == .save { style = .done }
    }
}
