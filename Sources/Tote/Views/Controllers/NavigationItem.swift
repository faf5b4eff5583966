import Foundation

/// The title and the buttons of the header bar, for a controller that is shown with `Desktop.run`.
@MainActor public final class NavigationItem {
    /// The window's title.
    public var title: String? { didSet { onChange?() } }
    /// The buttons at the side where lines begin, from the edge inward.
    public var leftBarButtonItems: [BarButtonItem]? { didSet { onChange?() } }
    /// The buttons at the side where lines end, from the edge inward.
    public var rightBarButtonItems: [BarButtonItem]? { didSet { onChange?() } }

    package var onChange: (@MainActor () -> Void)?

    /// The first of ``leftBarButtonItems``. Setting it replaces them all.
    public var leftBarButtonItem: BarButtonItem? {
        get { leftBarButtonItems?.first }
        set { leftBarButtonItems = newValue.map { [$0] } }
    }

    /// The first of ``rightBarButtonItems``. Setting it replaces them all.
    public var rightBarButtonItem: BarButtonItem? {
        get { rightBarButtonItems?.first }
        set { rightBarButtonItems = newValue.map { [$0] } }
    }
}

/// A button of the header bar.
@MainActor public final class BarButtonItem {
    /// How a button looks.
    public enum Style: Sendable {
        /// Like any button.
        case plain
        /// Like the button that finishes a task.
        case done
    }

    /// What the button says.
    public var title: String? { didSet { onChange?() } }
    /// How it looks.
    public var style = Style.plain { didSet { onChange?() } }
    /// Whether it can be pressed.
    public var isEnabled = true { didSet { onChange?() } }

    package var onChange: (@MainActor () -> Void)?
    private let handler: @MainActor () -> Void

    /// Makes a button.
    public init(title: String?, handler: @escaping @MainActor () -> Void) {
        self.title = title
        self.handler = handler
    }

    /// Does what a click does, if the button is enabled.
    public func press() {
        if isEnabled { handler() }
    }
}
