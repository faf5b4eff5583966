import Tote
internal import ToteGTKSupport

/// Answers the engine's questions about text, lists and paste.
struct StandardControls: WindowControls {
    func keepsPresses(_ view: View) -> Bool { view is TextControl }

    func hasOwnTarget(_ widget: WidgetPointer, for formats: OpaquePointer?) -> Bool {
        TextWidgets.hasOwnTarget(widget, for: formats)
    }

    /// A text widget would undo a drop in its own history, which keeps no styles.
    func comesBeforeWidgets(_ key: Key, in window: Window) -> Bool {
        guard key.isUndo || key.isRedo else { return false }
        guard let control = window.host?.focus as? TextControl, control.isAsDropLeftIt else { return false }
        return control.undoManager?.nextTarget(redoing: key.isRedo) === control
    }

    func perform(_ key: Key, in window: Window) -> Bool { window.perform(key) }
}
