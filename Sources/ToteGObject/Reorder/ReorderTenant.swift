import Foundation
import ToteGTK
import ToteGTKSupport

/// `ToteReorder`, which puts a `Reorder` behind properties and signals.
final class ReorderTenant: Tenant {
    nonisolated static let type = ObjectClass(
        name: "ToteReorder",
        properties: [
            .widget, .enabled,
            Property("store", .object { g_list_model_get_type() }, .constructOnly),
            Property("group", .string),
            Property("handle-class", .string),
            Property("dragging", .boolean(default: false), .readOnly),
            Property("enable-undo", .boolean(default: true)),
        ],
        signals: [
            .init(name: "move", parameters: { [.unsigned, .unsigned] }, isAnswered: true),
            .init(name: "transfer", parameters: { [toteReorderGetType(), .unsigned, .unsigned] }, isAnswered: true),
            .init(name: "changed"),
            .init(name: "undo-step", parameters: { [UndoStepObject.type] }),
            .failed,
        ],
        tenant: ReorderTenant.self
    ).register()

    private static var objectOfReorder: [ObjectIdentifier: Object] = [:]

    let reorder: Reorder
    private let object: Object

    init(object: Object, widget: WidgetPointer) throws {
        self.object = object
        let store = objectProperty("store", of: object)
        reorder = try Reorder(guestOf: widget, store: store?.pointer)
        Self.objectOfReorder[ObjectIdentifier(reorder)] = object
        reorder.onChange = { [weak self] in self?.object.emit("changed") }
        reorder.onDraggingChange = { [weak self] in self?.publishDragging() }
        reorder.willConsultHandlers = { [weak self] in self?.followHandlers() }
    }

    func followProperties() {
        reorder.isEnabled = property("enabled", of: object)
        reorder.recordsUndo = property("enable-undo", of: object)
        reorder.group = text(of: "group")
        reorder.handleClass = text(of: "handle-class")
    }

    func leave() {
        Self.objectOfReorder[ObjectIdentifier(reorder)] = nil
        reorder.detach()
    }

    private func publishDragging() { ObjectClass.publish("dragging", of: object, as: .boolean(reorder.isDragging)) }

    private func text(of name: String) -> String? {
        let text: String = property(name, of: object)
        return text.isEmpty ? nil : text
    }

    /// Whether there is a handler at all changes what Tote does, and GLib does not tell when one is connected.
    private func followHandlers() {
        reorder.onMove = nil
        reorder.onTransfer = nil
        reorder.onUndoStep = nil
        reorder.onError = nil
        if object.hasHandler(for: "move") {
            reorder.onMove = { [weak self] from, to in self?.object.emit("move", .index(from), .index(to)) ?? true }
        }
        if object.hasHandler(for: "transfer") {
            reorder.onTransfer = { [weak self] source, from, to in
                self?.transfer(from: source, at: from, to: to) ?? true
            }
        }
        if object.hasHandler(for: "undo-step") {
            reorder.onUndoStep = { [weak self] step in self?.announce(step) }
        }
        if object.hasHandler(for: "failed") {
            reorder.onError = { [weak self] error in self?.object.emitFailure(error, as: .declined) }
        }
    }

    private func transfer(from source: Reorder, at from: Int, to: Int) -> Bool {
        guard let origin = Self.objectOfReorder[ObjectIdentifier(source)] else { return false }
        return object.emit("transfer", .object(origin, Self.type), .index(from), .index(to))
    }

    private func announce(_ step: ReorderStep) {
        let wrapper = UndoStepObject.make(for: step)
        withExtendedLifetime(wrapper) { _ = object.emit("undo-step", .object(wrapper.pointer, UndoStepObject.type)) }
    }
}

@_cdecl("tote_reorder_get_type")
public func toteReorderGetType() -> UInt { ReorderTenant.type }

@_cdecl("tote_reorder_new")
public func toteReorderNew(_ widget: UnsafeMutableRawPointer?, _ store: UnsafeMutableRawPointer?)
    -> UnsafeMutableRawPointer?
{
    guard checked(widget, is: gtk_widget_get_type(), as: "widget") != nil else { return nil }
    guard store == nil || checked(store, is: g_list_model_get_type(), as: "store") != nil else { return nil }
    return .make(
        ReorderTenant.type,
        ["widget": .object(widget, gtk_widget_get_type()), "store": .object(store, g_list_model_get_type())])
}

@_cdecl("tote_reorder_watch_factory")
public func toteReorderWatchFactory(_ object: UnsafeMutableRawPointer?, _ factory: UnsafeMutableRawPointer?) {
    guard let factory = checked(factory, is: gtk_list_item_factory_get_type(), as: "factory") else { return }
    let kept = Ref(factory)
    Tenancy.with(object, of: ReorderTenant.type) { (tenant: ReorderTenant) in
        do {
            try tenant.reorder.watch(factory: cast(kept.pointer))
        } catch {
            reportMisuse(error.localizedDescription, in: #function)
        }
    }
}

@_cdecl("tote_reorder_detach")
public func toteReorderDetach(_ object: UnsafeMutableRawPointer?) { Tenancy.end(for: object, of: ReorderTenant.type) }
