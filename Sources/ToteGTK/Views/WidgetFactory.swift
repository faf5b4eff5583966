import Tote
internal import ToteGTKSupport

/// Makes what depends on the kinds of view that later layers add.
@MainActor protocol WidgetFactory {
    func makeWidget(for view: View) -> Ref
    /// Gives a widget that has no view yet a control, if it is of a kind that always gets one.
    func adoptIfControl(_ widget: WidgetPointer) -> View?
    func makeWindow() -> Window
    /// The caller keeps the result for as long as the window has its widget.
    func makeHost(for window: Window, widget: WidgetPointer) -> any WindowHost
}
