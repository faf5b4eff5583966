import Tote
internal import ToteGTKSupport

extension View {
    /// Gives the view's widget CSS classes of the theme or of the app, such as libadwaita's `card` and `caption`, or
    /// takes them away if `isOn` is false. Returns the view.
    ///
    /// Colours, fonts, shadows and outlines work on any view. Where Tote places subviews, leave padding, borders and
    /// margins alone, since frames know nothing of them.
    @discardableResult public func styled(_ classes: String..., if isOn: Bool = true) -> Self {
        let widget: WidgetPointer = cast(widgetPointer)
        for name in classes { widget.setStyleClass(name, to: isOn) }
        return self
    }
}
