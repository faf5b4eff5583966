import Tote
internal import ToteGTKSupport

extension View {
    /// Adds CSS classes to the view's widget, or removes them.
    ///
    /// Colours, fonts, shadows and outlines work on any view. Don't set padding, borders or margins where Tote places
    /// the subviews, since their frames take no account of these.
    ///
    /// - Parameters:
    ///   - classes: The names of classes that the theme or your app defines, without a dot, such as libadwaita's `card`
    ///     and `caption`.
    ///   - isOn: True to add the classes, and false to remove them.
    /// - Returns: The view itself, so that calls can be chained.
    @discardableResult public func styled(_ classes: String..., if isOn: Bool = true) -> Self {
        let widget: WidgetPointer = cast(widgetPointer)
        for name in classes { widget.setStyleClass(name, to: isOn) }
        return self
    }
}
