import Foundation
import ToteBase
import ToteFiles
import ToteGTK
import ToteGTKSupport

/// `ToteItem`. Its properties never change, so any thread may read them.
enum ItemObject {
    static let type = ObjectClass(
        name: "ToteItem",
        properties: [
            Property("kind", .flags({ ItemKind.type }, default: 0), .readOnly),
            Property("name", .string, .readOnly),
            Property("mime-type", .string, .readOnly),
            Property("file", .object { g_file_get_type() }, .readOnly),
            Property("text", .string, .readOnly),
            Property("uri", .string, .readOnly),
            Property("temporary", .boolean(default: false), .readOnly),
        ]
    ).register()
    private static let items = Attachment<WholeItem>("tote-item")

    /// A `GListModel` of `ToteItem`s.
    static func makeList(of items: [WholeItem]) -> Ref {
        let list = Ref(taking: g_list_store_new(type))
        for object in items.map(make) {
            withExtendedLifetime(object) { g_list_store_append(cast(list.pointer), object.pointer) }
        }
        return list
    }

    private static func make(_ item: WholeItem) -> Ref {
        let object = Ref(taking: Object.make(type))
        let file = item.file?.makeGFile()
        let values: KeyValuePairs<String, Argument> = [
            "kind": .flags(item.kind.rawValue, ItemKind.type), "name": .string(item.name),
            "mime-type": .string(item.mimeType), "file": .object(file?.pointer, g_file_get_type()),
            "text": .string(item.text), "uri": .string(item.uri), "temporary": .boolean(item.isTemporary),
        ]
        withExtendedLifetime(file) {
            for (name, value) in values { ObjectClass.publish(name, of: object.pointer, as: value) }
        }
        items[object.pointer] = item
        return object
    }

    /// Text and links become text files.
    @concurrent fileprivate static func save(_ item: WholeItem, in folder: FilePath?) async throws -> FilePath {
        guard let folder else {
            throw ItemProviderError(.unavailableCoercion, tr(error: "The folder is not a local one."))
        }
        if let file = item.file { return try folder.addCopy(of: file, named: file.name) }
        let name = FileName.make(from: item.name?.replacing("/", with: "-"), type: .utf8PlainText)
        return try folder.addFile(named: name, holding: Data((item.text ?? "").utf8))
    }

    fileprivate static func item(of object: Object) -> WholeItem? { items[object] }
}

extension FilePath {
    /// Nil unless the `GFile` has a path.
    init?(gFile: Object) {
        guard let path = g_file_peek_path(cast(gFile)) else { return nil }
        self.init(absolute: Array(UnsafeRawBufferPointer(start: path, count: strlen(path))))
    }
}

@_cdecl("tote_item_get_type")
public func toteItemGetType() -> UInt { ItemObject.type }

@_cdecl("tote_item_save_async")
public func toteItemSaveAsync(
    _ object: UnsafeMutableRawPointer?, _ folder: UnsafeMutableRawPointer?, _ cancellable: UnsafeMutableRawPointer?,
    _ callback: UnsafeRawPointer?, _ data: UnsafeMutableRawPointer?
) {
    guard let object = checked(object, is: ItemObject.type, as: "object") else { return }
    guard let folder = checked(folder, is: g_file_get_type(), as: "folder") else { return }
    guard let item = ItemObject.item(of: object) else { return reportMisuse("Only Tote makes items.", in: #function) }
    let destination = FilePath(gFile: folder)
    onMainThread(with: (object, cancellable, callback, data)) { object, cancellable, callback, data in
        let call = AsyncCall(on: object, cancellable: cancellable, callback: callback, data: data, in: #function)
        call?.run { try await ItemObject.save(item, in: destination).makeGFile() }
    }
}

@_cdecl("tote_item_save_finish")
public func toteItemSaveFinish(
    _ object: UnsafeMutableRawPointer?, _ result: UnsafeMutableRawPointer?, _ error: UnsafeMutableRawPointer?
) -> UnsafeMutableRawPointer? { AsyncCall.finish(result, on: object, error: error) }
