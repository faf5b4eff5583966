import ToteGTK
internal import ToteGTKSupport

@MainActor struct Monitor {
    private let object: Ref

    static var all: [Monitor] {
        (0..<g_list_model_get_n_items(list)).map { Monitor(object: Ref(taking: g_list_model_get_item(list, $0))) }
    }

    /// Calls back when one has been plugged in or taken away.
    static func onChange(_ action: @escaping () -> Void) { connect(list, "items-changed") { _ in action() } }

    private static var list: OpaquePointer { gdk_display_get_monitors(gdk_display_get_default()) }

    var pointer: OpaquePointer { cast(object.pointer) }

    /// In points.
    var frame: CGRect {
        var frame = GdkRectangle()
        gdk_monitor_get_geometry(pointer, &frame)
        return CGRect(frame)
    }
}

extension CGRect {
    init(_ frame: GdkRectangle) {
        self.init(x: Int(frame.x), y: Int(frame.y), width: Int(frame.width), height: Int(frame.height))
    }
}
