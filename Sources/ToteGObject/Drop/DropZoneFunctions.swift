import Foundation
import ToteGTK
import ToteGTKSupport

// The C functions of `ToteDropZone`.

@_cdecl("tote_drop_zone_get_type")
public func toteDropZoneGetType() -> UInt { DropZoneTenant.type }

@_cdecl("tote_drop_zone_new")
public func toteDropZoneNew(_ widget: UnsafeMutableRawPointer?) -> UnsafeMutableRawPointer? {
    Tenancy.makeObject(of: DropZoneTenant.type, for: widget)
}

@_cdecl("tote_drop_zone_cancel")
public func toteDropZoneCancel(_ object: UnsafeMutableRawPointer?) {
    Tenancy.with(object, of: DropZoneTenant.type) { (zone: DropZoneTenant) in zone.cancel() }
}

@_cdecl("tote_drop_zone_paste_async")
public func toteDropZonePasteAsync(
    _ object: UnsafeMutableRawPointer?, _ cancellable: UnsafeMutableRawPointer?, _ callback: UnsafeRawPointer?,
    _ data: UnsafeMutableRawPointer?
) {
    guard let object = checked(object, is: DropZoneTenant.type, as: "object") else { return }
    onMainThread(with: (object, cancellable, callback, data)) { object, cancellable, callback, data in
        let kinds = ItemKind(rawValue: flagsProperty("kinds", of: object))
        let call = AsyncCall(on: object, cancellable: cancellable, callback: callback, data: data, in: #function)
        call?.run {
            var firstError: (any Error)?
            let providers = try await Pasteboard.general.itemProviders
            let items = try await kinds.loadItems(from: providers) { error, _ in firstError = firstError ?? error }
            if let firstError { throw firstError }
            return ItemObject.makeList(of: items)
        }
    }
}

@_cdecl("tote_drop_zone_paste_finish")
public func toteDropZonePasteFinish(
    _ object: UnsafeMutableRawPointer?, _ result: UnsafeMutableRawPointer?, _ error: UnsafeMutableRawPointer?
) -> UnsafeMutableRawPointer? { AsyncCall.finish(result, on: object, error: error) }

@_cdecl("tote_drop_zone_detach")
public func toteDropZoneDetach(_ object: UnsafeMutableRawPointer?) {
    Tenancy.end(for: object, of: DropZoneTenant.type)
}
