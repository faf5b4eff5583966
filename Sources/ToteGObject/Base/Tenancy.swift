import Foundation
import ToteGTK
import ToteGTKSupport

/// What one of libtote's objects does for its widget.
@MainActor protocol Tenant: AnyObject, Sendable {
    /// Throws if the object's properties make no sense for the widget.
    init(object: Object, widget: WidgetPointer) throws
    /// Reads the properties that the app may write.
    func followProperties()
    /// Leaves the widget as it was.
    func leave()
}

/// An object's stay on a widget. The widget keeps the object, and the object keeps its tenant but not the widget.
@MainActor final class Tenancy {
    private static let ofObject = Attachment<Tenancy>("tote-tenancy")
    private static let objectsOfWidget = Attachment<[Ref]>("tote-objects")

    private let object: Object
    private let widget: WidgetPointer
    private let tenant: any Tenant
    private var connections: [Connection] = []
    private var windowWatch: Connection?
    private var hasLostHandlers = false

    private init(of tenant: any Tenant, object: Object, widget: WidgetPointer) {
        self.tenant = tenant
        self.object = object
        self.widget = widget
        connections = [
            whenDestroyed(widget) { [weak self] in self?.end() },
            connect(widget, "notify::root") { [weak self] _ in self?.watchWindow() },
        ]
        watchWindow()
    }

    /// For the constructor of a class that needs only its widget. The caller owns the object.
    nonisolated static func makeObject(of type: GType, for widget: Object?, in function: String = #function) -> Object?
    {
        guard let widget = checked(widget, is: gtk_widget_get_type(), as: "widget", in: function) else { return nil }
        return .make(type, ["widget": .object(widget, gtk_widget_get_type())])
    }

    /// For an object that has just been constructed. After a misuse the object does nothing.
    nonisolated static func begin(for object: Object, as kind: any Tenant.Type) {
        let name = typeName(of: object)
        onMainThread(with: object, in: name) { object in
            guard let widget = objectProperty(Property.widget.name, of: object) else {
                return reportMisuse("It needs a widget, as its “widget” property.", in: name)
            }
            do {
                let tenant = try kind.init(object: object, widget: cast(widget.pointer))
                ofObject[object] = Tenancy(of: tenant, object: object, widget: cast(widget.pointer))
                objectsOfWidget[widget.pointer] = (objectsOfWidget[widget.pointer] ?? []) + [Ref(object)]
                tenant.followProperties()
            } catch {
                reportMisuse(error.localizedDescription, in: name)
            }
        }
    }

    nonisolated static func propertyDidChange(of object: Object) {
        onMainThread(with: object, in: typeName(of: object)) { ofObject[$0]?.tenant.followProperties() }
    }

    /// Calls `body` unless the object has left its widget.
    nonisolated static func with<Kind: Tenant>(
        _ object: Object?, of type: GType, in function: String = #function, _ body: @MainActor (Kind) -> Void
    ) {
        guard let object = checked(object, is: type, as: "object", in: function) else { return }
        onMainThread(with: object, in: function) { object in
            if let tenant = ofObject[object]?.tenant as? Kind { body(tenant) }
        }
    }

    nonisolated static func end(for object: Object?, of type: GType, in function: String = #function) {
        guard let object = checked(object, is: type, as: "object", in: function) else { return }
        onMainThread(with: object, in: function) { ofObject[$0]?.end() }
    }

    private func end() {
        let kept = Ref(object)
        for connection in connections { connection.disconnect() }
        windowWatch?.disconnect()
        tenant.leave()
        Self.ofObject[object] = nil
        let others = Self.objectsOfWidget[widget]?.filter { $0.pointer != kept.pointer }
        Self.objectsOfWidget[widget] = others
        // One of its own signals may be running.
        schedule { withExtendedLifetime(kept) {} }
    }

    // MARK: Windows that close

    private func watchWindow() {
        windowWatch.take()?.disconnect()
        guard let root = gtk_widget_get_root(widget), isInstance(root, of: gtk_window_get_type()) else { return }
        if exchange(&hasLostHandlers, with: false) {
            let advice = "To use a widget again, take it out of its window before that is destroyed."
            reportMisuse(
                "Its handlers were disconnected when its window was destroyed. \(advice)", in: typeName(of: object))
        }
        windowWatch = connect(root, "unrealize") { [weak self] _ in
            if Self.isDestroyed(raw(root)) { self?.disconnectHandlers() }
        }
    }

    private static func isDestroyed(_ window: Object) -> Bool {
        var position: guint = 0
        return g_list_store_find(gtk_window_get_toplevels(), window, &position) == 0
    }

    /// A handler that is a method of the window would keep that alive, in a cycle that no garbage collector can see.
    private func disconnectHandlers() {
        let ownType = sequence(first: object.type, next: g_type_parent).first { g_type_parent($0) == .object }
        var count: guint = 0
        let signals = g_signal_list_ids(ownType ?? object.type, &count)
        defer { g_free(signals) }
        let notify = g_signal_lookup("notify", .object)
        for signal in Array(UnsafeBufferPointer(start: signals, count: Int(count))) + [notify] {
            disconnectHandlers(of: signal)
        }
    }

    private func disconnectHandlers(of signal: guint) {
        while true {
            let handler = g_signal_handler_find(object, TOTE_MATCH_SIGNAL, signal, 0, nil, nil, nil)
            guard handler != 0 else { return }
            g_signal_handler_disconnect(object, handler)
            hasLostHandlers = true
        }
    }
}
