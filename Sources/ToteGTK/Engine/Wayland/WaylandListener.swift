internal import ToteGTKSupport

/// Hears a Wayland object's events by name, whatever version of it the compositor has. Keep it until the object is
/// destroyed.
@MainActor final class WaylandListener {
    struct Event {
        let name: String
        fileprivate let arguments: UnsafeMutablePointer<wl_argument>

        func number(_ index: Int) -> UInt32 { arguments[index].u }
        func descriptor(_ index: Int) -> Int32 { arguments[index].h }
        func text(_ index: Int) -> String { arguments[index].s.map(String.init(cString:)) ?? "" }
        func object(_ index: Int) -> OpaquePointer? { arguments[index].o }
    }

    private let handler: (Event) -> Void

    init(to object: OpaquePointer, _ handler: @escaping (Event) -> Void) {
        self.handler = handler
        wl_proxy_add_dispatcher(object, Self.dispatch, Unmanaged.passUnretained(self).toOpaque(), nil)
    }

    private static let dispatch: wl_dispatcher_func_t = { listener, _, _, message, arguments in
        guard let listener, let name = message?.pointee.name, let arguments else { return 0 }
        let handler = Unmanaged<WaylandListener>.fromOpaque(listener).takeUnretainedValue().handler
        handler(Event(name: String(cString: name), arguments: arguments))
        return 0
    }
}
