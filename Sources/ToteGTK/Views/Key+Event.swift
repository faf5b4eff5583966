import Tote
internal import ToteGTKSupport

extension Key {
    /// Nil for a key that means nothing to Tote, and for any key with Alt or Super.
    init?(_ event: OpaquePointer) {
        let modifiers = gdk_event_get_modifier_state(event)
        guard !modifiers.has(GDK_ALT_MASK), !modifiers.has(GDK_SUPER_MASK) else { return nil }
        let symbol = Int32(gdk_key_event_get_keyval(event))
        guard let name = Self.names[symbol] ?? Self.latinLetter(of: event).map(Name.letter) else { return nil }
        self.init(name, control: modifiers.has(GDK_CONTROL_MASK), shift: modifiers.has(GDK_SHIFT_MASK))
    }

    private static let names: [Int32: Name] = [
        GDK_KEY_Escape: .escape, GDK_KEY_Return: .enter, GDK_KEY_KP_Enter: .enter, GDK_KEY_space: .space,
        GDK_KEY_Tab: .tab, GDK_KEY_ISO_Left_Tab: .tab,
        GDK_KEY_Up: .up, GDK_KEY_Down: .down, GDK_KEY_Left: .left, GDK_KEY_Right: .right,
        GDK_KEY_Home: .home, GDK_KEY_End: .end, GDK_KEY_Page_Up: .pageUp, GDK_KEY_Page_Down: .pageDown,
    ]

    /// These symbols are their ASCII codes.
    private static let latinLetters = guint(GDK_KEY_a)...guint(GDK_KEY_z)

    /// Shortcuts must work on a Cyrillic or Greek keyboard too, so the key's other groups are searched.
    private static func latinLetter(of event: OpaquePointer) -> Character? {
        let own = gdk_keyval_to_lower(gdk_key_event_get_keyval(event))
        let isASCII = own < 128
        let candidates = isASCII ? [own] : symbolsInAllGroups(of: event)
        guard let letter = candidates.first(where: latinLetters.contains) else { return nil }
        return Character(Unicode.Scalar(UInt8(letter)))
    }

    private static func symbolsInAllGroups(of event: OpaquePointer) -> [guint] {
        var symbols: UnsafeMutablePointer<guint>?
        var count: Int32 = 0
        gdk_display_map_keycode(gdk_event_get_display(event), gdk_key_event_get_keycode(event), nil, &symbols, &count)
        defer { g_free(symbols) }
        return Array(UnsafeBufferPointer(start: symbols, count: Int(count)))
    }
}
