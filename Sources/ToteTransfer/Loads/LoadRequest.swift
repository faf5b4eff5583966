import Foundation
internal import ToteBase

/// What a receiver wants of an item.
package struct LoadRequest<Value: Sendable>: Sendable {
    /// Most wanted first.
    let types: [ContentType]
    let form: Representation.Form
    /// Makes the value of what the source has produced. It may block.
    let convert: @Sendable (Payload, ContentType) throws -> Value

    package init(
        _ types: [ContentType], wanting form: Representation.Form,
        convert: @escaping @Sendable (Payload, ContentType) throws -> Value
    ) {
        self.types = types
        self.form = form
        self.convert = convert
    }
}

extension LoadRequest where Value == Data {
    static func data(of type: ContentType) -> Self {
        Self([type], wanting: .data) { payload, _ in try payload.data() }
    }
}

extension LoadRequest where Value == ScratchFile {
    static func copy(of type: ContentType, named name: String?) -> Self {
        Self([type], wanting: .file) { try $0.copy(named: name, type: $1) }
    }
}

extension LoadRequest where Value == OriginalOrCopy {
    static func originalOrCopy(of type: ContentType, named name: String?, by manner: CopyManner = .copying) -> Self {
        Self([type], wanting: .inPlaceFile) { payload, type in
            guard case .fileInPlace(let path) = payload else {
                return .copy(try payload.copy(named: name, type: type, by: manner))
            }
            try path.requireAvailability()
            return .original(path)
        }
    }
}

extension LoadRequest {
    package static func object<Reader: ItemProviderReading>(of reader: Reader.Type) -> Self
    where Value == Unchecked<Reader> {
        let types = reader.readableTypeIdentifiersForItemProvider.map(ContentType.init(identifier:))
        return Self(types, wanting: .data) { payload, type in
            Unchecked(try reader.object(withItemProviderData: payload.data(), typeIdentifier: type.identifier))
        }
    }
}

/// A loaded file that is not the receiver's yet, so that a cancel leaves no copy behind.
enum OriginalOrCopy: Sendable {
    case original(FilePath)
    case copy(ScratchFile)

    func keep() -> LoadedFile {
        switch self {
        case .original(let path): LoadedFile(url: path.url, isInPlace: true)
        case .copy(let file): LoadedFile(url: file.keep().url, isInPlace: false)
        }
    }
}
