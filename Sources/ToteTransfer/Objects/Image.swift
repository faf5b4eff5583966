import Foundation
internal import ToteBase

/// A picture, held as the encoded bytes that it came in.
///
/// It is offered in its own format first, then as PNG and JPEG, which the host converts to on request.
public struct Image: Hashable, Sendable {
    /// The encoded bytes.
    public let data: Data
    /// Their format.
    public let contentType: ContentType

    /// Wraps encoded bytes without looking at them.
    public init(data: Data, contentType: ContentType) {
        self.data = data
        self.contentType = contentType
    }

    /// Reads a picture file.
    public init(contentsOf url: URL) throws {
        guard let path = FilePath(url: url) else {
            throw ItemProviderError(.itemUnavailable, tr(error: "{1} is not a local file.", url.absoluteString))
        }
        let data = try path.readWhole(limit: Payload.memoryLimit)
        self = try Self.object(withItemProviderData: data, typeIdentifier: path.contentType.identifier)
    }

    /// The size in pixels, read from the header on each use. Zero if the host can't read the picture.
    public var size: CGSize { TransferServices.current.imageSize(data) ?? .zero }

    /// The same picture as PNG or JPEG.
    public func converted(to type: ContentType) throws -> Image {
        if contentType.conforms(to: type) { return self }
        return Image(data: try TransferServices.current.convertImage(data, type), contentType: type)
    }
}

extension Image: ItemProviderReading, ItemProviderWriting {
    public static var writableTypeIdentifiersForItemProvider: [String] { [ContentType.png, .jpeg].map(\.identifier) }

    public var writableTypeIdentifiersForItemProvider: [String] {
        let conversions = [ContentType.png, .jpeg].filter { $0 != contentType }
        return ([contentType] + conversions).map(\.identifier)
    }

    /// Any picture, so that the source's richest format is taken.
    public static var readableTypeIdentifiersForItemProvider: [String] { [ContentType.image.identifier] }

    public static func object(withItemProviderData data: Data, typeIdentifier: String) throws -> Image {
        let type = TransferServices.current.sniff(data) ?? ContentType(identifier: typeIdentifier)
        guard type.conforms(to: .image) else {
            throw ItemProviderError(
                .unexpectedValueClass,
                tr(error: "The data is {1}, not a picture.", type.preferredMIMEType ?? type.identifier))
        }
        return Image(data: data, contentType: type)
    }

    public func loadData(
        withTypeIdentifier typeIdentifier: String,
        forItemProviderCompletionHandler completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
    ) -> Progress? {
        answer(completionHandler) { try converted(to: ContentType(identifier: typeIdentifier)).data }
    }
}
