import Foundation

extension TransferRoutes where Item: ItemProviderReading & ItemProviderWriting {
    /// The representations of a value that adopts ``ItemProviderReading`` and ``ItemProviderWriting``.
    ///
    /// They export the types that the value writes, and import those that it reads.
    public static var itemProvider: TransferRoutes<Item> {
        let route = Route(
            offers: { item in
                let identifiers =
                    item?.writableTypeIdentifiersForItemProvider ?? Item.writableTypeIdentifiersForItemProvider
                return identifiers.map { (ContentType(identifier: $0), .data) }
            },
            export: { item, type in .data(try await ItemProvider(object: item).loadDataRepresentation(for: type)) },
            importedTypes: { Item.readableTypeIdentifiersForItemProvider.map(ContentType.init(identifier:)) },
            load: { try await $0.loadObject(ofClass: Item.self) })
        return TransferRoutes(all: [route])
    }
}

extension Transferable where Self: ItemProviderReading & ItemProviderWriting {
    /// The default representations of a value that already reads and writes itself as bytes.
    ///
    /// Such a type only has to declare that it is `Transferable`.
    public static var transferRepresentation: TransferRoutes<Self> { return .itemProvider }
}

extension String: Transferable {}
extension AttributedString: Transferable {}
extension URL: Transferable {}
extension Image: Transferable {}
extension Color: Transferable {}
extension Place: Transferable {}
extension Contact: Transferable {}

extension Data: Transferable {
    public static var transferRepresentation: some TransferRepresentation {
        DataRepresentation<Data>(contentType: .data, exporting: { $0 }, importing: { $0 })
    }
}
