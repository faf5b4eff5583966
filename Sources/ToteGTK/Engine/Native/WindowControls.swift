import Tote
internal import ToteGTKSupport

/// What a window's drags and keys must know of the controls in it.
@MainActor protocol WindowControls {
    /// Whether a press on the view is the view's own, and must not drag a source around it.
    func keepsPresses(_ view: View) -> Bool
    /// Whether the app has given a control's widget a drop target of its own for one of a drag's formats.
    func hasOwnTarget(_ widget: WidgetPointer, for formats: OpaquePointer?) -> Bool
    /// Whether a key's command must run before the widgets see the key.
    func comesBeforeWidgets(_ key: Key, in window: Window) -> Bool
    /// Runs a key's command. Returns whether there was one.
    func perform(_ key: Key, in window: Window) -> Bool
}
