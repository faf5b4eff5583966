import Tote
internal import ToteGTKSupport

/// A window's keys: those that steer a drag come before the widgets, and undo and paste after them.
@MainActor final class KeyRouter {
    var onAlt: (() -> Void)?
    private let native: NativeWindow
    private var engine: Engine { Engine.shared }

    init(native: NativeWindow) { self.native = native }

    func install() {
        let controller = native.widget.handleEvents(in: GTK_PHASE_BUBBLE) { [weak self] event in
            guard let self else { return false }
            return bubble(event)
        }
        EventLimit.lift(for: controller)
    }

    /// Sees a key before the widgets, and returns whether to keep it from them.
    func capture(_ event: OpaquePointer) -> Bool {
        guard native.heedsKeys else { return false }
        let isPress = gdk_event_get_event_type(event) == GDK_KEY_PRESS
        let symbol = Int32(gdk_key_event_get_keyval(event))
        if symbol == GDK_KEY_Control_L || symbol == GDK_KEY_Control_R { engine.forcesCopy = isPress }
        if isPress, symbol == GDK_KEY_Alt_L || symbol == GDK_KEY_Alt_R { onAlt?() }
        if symbol == GDK_KEY_Escape, SpentEscape.isInEffect, engine.drags.isEmpty {
            SpentEscape.keyChanged(isDown: isPress)
            return true
        }
        guard isPress, let window = native.window else { return false }
        // Some compositors pass keys on during a system drag. They must not work the window under it.
        let isInSystemDrag = SystemDrag.carrying(.pointer) != nil
        guard let key = Key(event) else { return isInSystemDrag }
        let didSteer = engine.steer(by: key, in: window)
        if didSteer || isInSystemDrag {
            if key.name == .escape { SpentEscape.keyChanged(isDown: true) }
            return true
        }
        guard native.controls.comesBeforeWidgets(key, in: window) else { return false }
        return native.controls.perform(key, in: window)
    }

    /// Gets the keys that no widget has used.
    private func bubble(_ event: OpaquePointer) -> Bool {
        guard gdk_event_get_event_type(event) == GDK_KEY_PRESS, let key = Key(event) else { return false }
        guard let window = native.window, native.heedsKeys else { return false }
        return native.controls.perform(key, in: window)
    }
}
