import Foundation

/// The title and the buttons that a view controller puts in its window's header bar.
///
/// They show only for the controller that you pass to `Desktop.run`, and the bar follows each change. A navigation item
/// belongs to the main actor.
@MainActor public final class NavigationItem {
    /// The title of the window. While it is nil, the window keeps the title that it has.
    public var title: String? { didSet { onChange?() } }
    /// The buttons at the side of the bar where lines of text begin, from the edge inward. Nil means none.
    public var leftBarButtonItems: [BarButtonItem]? { didSet { onChange?() } }
    /// The buttons at the side of the bar where lines of text end, from the edge inward. Nil means none.
    public var rightBarButtonItems: [BarButtonItem]? { didSet { onChange?() } }

    package var onChange: (@MainActor () -> Void)?

    /// The first of ``leftBarButtonItems``, or nil if there is none. Setting it replaces all the buttons at that side.
    public var leftBarButtonItem: BarButtonItem? {
        get { leftBarButtonItems?.first }
        set { leftBarButtonItems = newValue.map { [$0] } }
    }

    /// The first of ``rightBarButtonItems``, or nil if there is none. Setting it replaces all the buttons at that side.
    public var rightBarButtonItem: BarButtonItem? {
        get { rightBarButtonItems?.first }
        set { rightBarButtonItems = newValue.map { [$0] } }
    }
}

/// A button in a window's header bar.
///
/// To show it, give it to a controller's ``NavigationItem``. It belongs to the main actor.
@MainActor public final class BarButtonItem {
    /// The looks that a button in the header bar can have.
    public enum Style: Sendable {
        /// The button looks like any other.
        case plain
        /// The button stands out as the one that finishes a task, in the theme's style for a suggested action.
        case done
    }

    /// The text on the button, or nil for none.
    public var title: String? { didSet { onChange?() } }
    /// How the button looks. The default is `.plain`.
    public var style = Style.plain { didSet { onChange?() } }
    /// Whether the button can be pressed. The default is true.
    public var isEnabled = true { didSet { onChange?() } }

    package var onChange: (@MainActor () -> Void)?
    private let handler: @MainActor () -> Void

    /// Makes a button that runs a closure.
    ///
    /// - Parameters:
    ///   - title: The text on the button, or nil for none.
    ///   - handler: A closure that is called on the main actor each time that the button is pressed. The button keeps
    ///     it alive.
    public init(title: String?, handler: @escaping @MainActor () -> Void) {
        self.title = title
        self.handler = handler
    }

    /// Calls the button's handler at once, as a click does. It does nothing if the button is disabled.
    public func press() {
        if isEnabled { handler() }
    }
}
