internal import ToteGTKSupport

extension X11Display {
    /// The keys that GDK takes from the whole desktop during a drag.
    private static let dragKeys = [
        GDK_KEY_Escape, GDK_KEY_space, GDK_KEY_KP_Space, GDK_KEY_Return, GDK_KEY_KP_Enter,
        GDK_KEY_Up, GDK_KEY_Down, GDK_KEY_Left, GDK_KEY_Right,
        GDK_KEY_KP_Up, GDK_KEY_KP_Down, GDK_KEY_KP_Left, GDK_KEY_KP_Right,
    ]

    /// Lets the user work in other windows while a drag waits. GDK would let go only at the drag's end.
    func releaseDragGrabs() {
        let keyboard = gdk_x11_device_get_id(gdk_seat_get_keyboard(gdk_display_get_default_seat(display)))
        var anyModifiers = XIGrabModifiers(modifiers: Int32(bitPattern: XIAnyModifier), status: 0)
        trapping {
            XUngrabPointer(connection, Time(CurrentTime))
            for key in Self.dragKeys {
                let code = XKeysymToKeycode(connection, KeySym(key))
                if code != 0 { XIUngrabKeycode(connection, keyboard, Int32(code), root, 1, &anyModifiers) }
            }
        }
    }
}
