import Foundation
import ToteBase
import ToteGTK
import ToteGTKSupport

// The functions that add an item to a `ToteDragSource`.

private func offer(_ provider: ItemProvider, from object: Object?, in function: String = #function) {
    Tenancy.with(object, of: DragSourceTenant.type, in: function) { (source: DragSourceTenant) in
        source.providers.append(provider)
    }
}

private func checkedType(_ mimeType: UnsafePointer<CChar>?, in function: String = #function) -> ContentType? {
    guard let name = checked(mimeType, as: "MIME type", in: function) else { return nil }
    guard name.contains("/"), let type = ContentType(mimeType: name) else {
        reportMisuse("“\(name)” is not a MIME type, such as “image/png”.", in: function)
        return nil
    }
    return type
}

@_cdecl("tote_drag_source_add_text")
public func toteDragSourceAddText(_ object: UnsafeMutableRawPointer?, _ text: UnsafePointer<CChar>?) {
    guard let text = checked(text, as: "text") else { return }
    offer(ItemProvider(object: text), from: object)
}

@_cdecl("tote_drag_source_add_link")
public func toteDragSourceAddLink(
    _ object: UnsafeMutableRawPointer?, _ uri: UnsafePointer<CChar>?, _ title: UnsafePointer<CChar>?
) {
    guard let address = checked(uri, as: "URI") else { return }
    guard let url = URL(lenient: address) else { return reportMisuse("“\(address)” is not a URI.", in: #function) }
    let provider = ItemProvider(object: url)
    if title != nil {
        guard let title = checked(title, as: "title") else { return }
        provider.registerData(Data(title.utf8), for: .urlName)
    }
    offer(provider, from: object)
}

@_cdecl("tote_drag_source_add_file")
public func toteDragSourceAddFile(_ object: UnsafeMutableRawPointer?, _ file: UnsafeMutableRawPointer?) {
    guard let file = checked(file, is: g_file_get_type(), as: "file") else { return }
    if let path = FilePath(gFile: file) { return offer(ItemProvider(file: path), from: object) }
    // Receivers fetch a remote file by its address.
    let address = takeString(g_file_get_uri(cast(file))) ?? ""
    offer(ItemProvider(data: Data(address.utf8), contentType: .url), from: object)
}

@_cdecl("tote_drag_source_add_bytes")
public func toteDragSourceAddBytes(
    _ object: UnsafeMutableRawPointer?, _ name: UnsafePointer<CChar>?, _ mimeType: UnsafePointer<CChar>?,
    _ bytes: OpaquePointer?
) {
    guard let name = checked(name, as: "name"), let type = checkedType(mimeType) else { return }
    guard let bytes else { return reportMisuse("The bytes are NULL.", in: #function) }
    var size: gsize = 0
    let data = g_bytes_get_data(bytes, &size).map { Data(bytes: $0, count: Int(size)) }
    let provider = ItemProvider(data: data ?? Data(), contentType: type)
    provider.suggestedName = name
    offer(provider, from: object)
}

@_cdecl("tote_drag_source_add_promised_file")
public func toteDragSourceAddPromisedFile(
    _ object: UnsafeMutableRawPointer?, _ name: UnsafePointer<CChar>?, _ mimeType: UnsafePointer<CChar>?
) {
    guard let object = checked(object, is: DragSourceTenant.type, as: "object") else { return }
    guard let name = checked(name, as: "name"), let type = checkedType(mimeType) else { return }
    offer(PromisedFile(named: name, of: type, by: object).makeProvider(), from: object)
}
