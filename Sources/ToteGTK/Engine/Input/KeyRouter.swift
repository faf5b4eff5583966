import Tote
internal import ToteGTKSupport

/// A window's keys: those that steer a drag come before the widgets, and undo and paste after them.
@MainActor final class KeyRouter {
    var onAlt: (() -> Void)?
    private let native: NativeWindow
    private var engine: Engine { Engine.shared }

    init(native: NativeWindow) { self.native = native }

    func install() {
        let unhandled: OpaquePointer = gtk_event_controller_legacy_new()
        connect(unhandled, "event") { [weak self] signal in
            signal.reply(signal.pointer(1).flatMap { self?.bubble(cast($0)) } ?? false)
        }
        gtk_widget_add_controller(native.widget, unhandled)
    }

    func capture(_ event: OpaquePointer) -> Bool {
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
        if engine.steer(by: key, in: window) || isInSystemDrag {
            if key.name == .escape { SpentEscape.keyChanged(isDown: true) }
            return true
        }
        guard native.controls.comesBeforeWidgets(key, in: window) else { return false }
        return native.controls.perform(key, in: window)
    }

    private func bubble(_ event: OpaquePointer) -> Bool {
        guard gdk_event_get_event_type(event) == GDK_KEY_PRESS, let key = Key(event) else { return false }
        guard let window = native.window else { return false }
        return native.controls.perform(key, in: window)
    }
}

extension Key {
    init?(_ event: OpaquePointer) {
        let state = gdk_event_get_modifier_state(event).rawValue
        guard state & (GDK_ALT_MASK.rawValue | GDK_SUPER_MASK.rawValue) == 0 else { return nil }
        let value = Int32(gdk_key_event_get_keyval(event))
        guard let name = Self.names[value] ?? Self.latinLetter(of: event).map(Name.letter) else { return nil }
        self.init(name, control: state & GDK_CONTROL_MASK.rawValue != 0, shift: state & GDK_SHIFT_MASK.rawValue != 0)
    }

    private static let names: [Int32: Name] = [
        GDK_KEY_Escape: .escape, GDK_KEY_Return: .enter, GDK_KEY_KP_Enter: .enter, GDK_KEY_space: .space,
        GDK_KEY_Tab: .tab,
        GDK_KEY_ISO_Left_Tab: .tab, GDK_KEY_Up: .up, GDK_KEY_Down: .down, GDK_KEY_Left: .left, GDK_KEY_Right: .right,
        GDK_KEY_Home: .home, GDK_KEY_End: .end, GDK_KEY_Page_Up: .pageUp, GDK_KEY_Page_Down: .pageDown,
    ]

    /// Shortcuts must work in a Cyrillic or Greek layout too, so the key's other groups are searched.
    private static func latinLetter(of event: OpaquePointer) -> Character? {
        var (values, count): (UnsafeMutablePointer<guint>?, Int32) = (nil, 0)
        gdk_display_map_keycode(gdk_event_get_display(event), gdk_key_event_get_keycode(event), nil, &values, &count)
        defer { g_free(values) }
        let own = gdk_keyval_to_lower(gdk_key_event_get_keyval(event))
        let candidates = [own] + (own < 128 ? [] : UnsafeBufferPointer(start: values, count: Int(count)).map(\.self))
        return candidates.first { (0x61...0x7A).contains($0) }.map { Character(Unicode.Scalar(UInt8($0))) }
    }
}
