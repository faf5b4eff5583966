import Foundation
import ToteBase
import ToteGTK
import ToteGTKSupport

/// `ToteDragSource`, which drags the items that the app has added.
final class DragSourceTenant: Tenant, DragInteractionDelegate, HearsOfFailedItems {
    nonisolated static let type = ObjectClass(
        name: "ToteDragSource",
        properties: [.widget, .enabled],
        signals: [
            .init(name: "prepare"),
            .init(
                name: "make-file", parameters: { [String.valueType, g_file_get_type(), g_task_get_type()] },
                isAnswered: true),
            .init(name: "ended", parameters: { [Bool.valueType] }),
            .failed,
        ],
        tenant: DragSourceTenant.self
    ).register()

    var providers: [ItemProvider] = []
    private let object: Object
    private weak var view: View?
    private lazy var interaction = DragInteraction(delegate: self)

    init(object: Object, widget: WidgetPointer) {
        self.object = object
        view = View.adoptingAsGuest(widget)
        view?.addInteraction(interaction)
    }

    func followProperties() { interaction.isEnabled = property("enabled", of: object) }

    func leave() { view?.removeInteraction(interaction) }

    func dragInteraction(_ interaction: DragInteraction, itemsForBeginning session: any DragSession) -> [DragItem] {
        session.localContext = view
        return prepareItems()
    }

    func dragInteraction(_ interaction: DragInteraction, sessionAllowsMoveOperation session: any DragSession) -> Bool {
        false
    }

    func dragInteraction(_ interaction: DragInteraction, session: any DragSession, didEndWith operation: DropOperation)
    {
        object.emit("ended", .boolean(operation.isAccepted))
    }

    func itemDidFail(_ error: any Error, named name: String?) {
        view?.reportTransferError(error, of: name, toHandlersOf: object)
    }

    private func prepareItems() -> [DragItem] {
        object.emit("prepare")
        return providers.map(DragItem.init)
    }
}

@_cdecl("tote_drag_source_get_type")
public func toteDragSourceGetType() -> UInt { DragSourceTenant.type }

@_cdecl("tote_drag_source_new")
public func toteDragSourceNew(_ widget: UnsafeMutableRawPointer?) -> UnsafeMutableRawPointer? {
    Tenancy.makeObject(of: DragSourceTenant.type, for: widget)
}

@_cdecl("tote_drag_source_clear")
public func toteDragSourceClear(_ object: UnsafeMutableRawPointer?) {
    Tenancy.with(object, of: DragSourceTenant.type) { (source: DragSourceTenant) in source.providers = [] }
}

@_cdecl("tote_drag_source_detach")
public func toteDragSourceDetach(_ object: UnsafeMutableRawPointer?) {
    Tenancy.end(for: object, of: DragSourceTenant.type)
}
