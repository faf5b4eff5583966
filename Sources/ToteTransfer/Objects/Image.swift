import Foundation
internal import ToteBase

/// A picture, held as the encoded bytes that it came in.
///
/// A drag offers the picture in its own format first, and then as PNG and JPEG. It is converted only when a receiver
/// asks for one of those. Measuring and converting need the host, which is the module that connects Tote to the
/// desktop, `ToteGTK`.
///
/// A picture may be used from any thread.
public struct Image: Hashable, Sendable {
    /// The encoded bytes, as a file of the picture would hold them.
    public let data: Data
    /// The format of ``data``.
    public let contentType: ContentType

    /// Makes a picture from encoded bytes, without checking them.
    ///
    /// - Parameters:
    ///   - data: The bytes, as a file of the picture would hold them.
    ///   - contentType: The format of the bytes, such as ``ContentType/png``.
    public init(data: Data, contentType: ContentType) {
        self.data = data
        self.contentType = contentType
    }

    /// Reads a picture from a file, and blocks until that is done.
    ///
    /// The host tells the format from the content. Without a host, the file's name decides.
    ///
    /// - Parameter url: The URL of a local file.
    /// - Throws: ``ItemProviderError``. Its code is `itemUnavailable` if the URL is not that of a readable local file,
    ///   `unavailableCoercion` if the file is over 1 GB, and `unexpectedValueClass` if it is not a picture.
    public init(contentsOf url: URL) throws {
        guard let path = FilePath(url: url) else {
            throw ItemProviderError(.itemUnavailable, tr(error: "{1} is not a local file.", url.absoluteString))
        }
        let data = try path.readWhole(limit: Payload.memoryLimit)
        self = try Self.object(withItemProviderData: data, typeIdentifier: path.contentType.identifier)
    }

    /// The size in pixels, or zero if the host can't read the picture.
    ///
    /// The size is read from the picture's header each time that you ask for it.
    public var size: CGSize { TransferServices.current.imageSize(data) ?? .zero }

    /// Returns the same picture as PNG or JPEG.
    ///
    /// The conversion runs on the calling thread. A picture whose format already conforms to `type` is returned as it
    /// is.
    ///
    /// - Parameter type: The format to convert to, either ``ContentType/png`` or ``ContentType/jpeg``.
    /// - Throws: ``ItemProviderError`` with the code `unavailableCoercion` if `type` is another format or there is no
    ///   host. If the picture is damaged or over 300 megapixels, the decoder's error is passed on.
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

    /// The one type ``ContentType/image``, to which every picture conforms, so that the source's best format is taken.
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
