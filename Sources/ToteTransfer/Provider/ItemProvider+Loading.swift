import Foundation
internal import ToteBase

/// A file that a load has produced, which is either the source's original or a copy.
///
/// It may be used from any thread.
public struct LoadedFile: Sendable {
    /// The URL of the file or folder.
    public let url: URL
    /// Whether the file is the source's original.
    ///
    /// If it is not, it is a copy that you may move. A copy that you leave behind is removed after a day.
    public let isInPlace: Bool

    /// Deletes the file if it is a copy that has not been moved. An original is left alone.
    public func discard() {
        if !isInPlace { try? FileManager.default.removeItem(at: url.deletingLastPathComponent()) }
    }
}

extension ItemProvider {
    /// Loads the item into memory as a given type.
    ///
    /// A folder arrives as a zip archive.
    ///
    /// - Parameter type: The wanted type. The first type on offer that conforms to it is loaded.
    /// - Throws: ``ItemProviderError`` with the code `itemUnavailable` if no such type is on offer, if the item's file
    ///   can't be read, or if the item's drop is not being performed. The code is `unavailableCoercion` for a file of
    ///   more than 1 GB, and for a folder when there is no host to zip it. A cancelled task gives
    ///   `CocoaError.userCancelled`, and an error of the source's handler is passed on.
    nonisolated(nonsending) public func loadDataRepresentation(for type: ContentType) async throws -> Data {
        try await load(.data(of: type))
    }

    /// Loads the item into a file of its own, which is yours to move or delete.
    ///
    /// The file is named after ``suggestedName``. One that you leave behind is removed after a day.
    ///
    /// - Parameter type: The wanted type. The first type on offer that conforms to it is loaded.
    /// - Returns: The URL of the copy, which is a folder if the item is one.
    /// - Throws: ``ItemProviderError`` with the code `itemUnavailable` if no such type is on offer, if the item's file
    ///   can't be read, or if the item's drop is not being performed. If the copy can't be written, the error is an
    ///   `ItemProviderError` or a `CocoaError`. A cancelled task gives `CocoaError.userCancelled`, and an error of the
    ///   source's handler is passed on.
    nonisolated(nonsending) public func loadFileRepresentation(for type: ContentType) async throws -> URL {
        try await load(.copy(of: type, named: suggestedName)).keep().url
    }

    /// Loads the item as the source's original file if that is on offer, and otherwise as a copy.
    ///
    /// - Parameter type: The wanted type. The first type on offer that conforms to it is loaded.
    /// - Returns: The file, which says whether it is the original.
    /// - Throws: ``ItemProviderError`` with the code `itemUnavailable` if no such type is on offer, if the item's file
    ///   can't be read, or if the item's drop is not being performed. If the copy can't be written, the error is an
    ///   `ItemProviderError` or a `CocoaError`. A cancelled task gives `CocoaError.userCancelled`, and an error of the
    ///   source's handler is passed on.
    nonisolated(nonsending) public func loadInPlaceFileRepresentation(for type: ContentType) async throws -> LoadedFile
    {
        try await loadOriginalOrCopy(of: type, by: .copying)
    }

    nonisolated(nonsending) package func loadOriginalOrCopy(of type: ContentType, by manner: CopyManner) async throws
        -> LoadedFile
    {
        try await load(.originalOrCopy(of: type, named: suggestedName, by: manner)).keep()
    }

    /// Loads the item as a value that reads itself from bytes, such as a `String` or an ``Image``.
    ///
    /// - Parameter reader: The type of the value to make. The first of its readable types that is on offer is loaded.
    /// - Throws: The errors of ``loadDataRepresentation(for:)``, or the reader's error if it refuses the bytes. For
    ///   Tote's own types, that is ``ItemProviderError`` with the code `unexpectedValueClass`.
    nonisolated(nonsending) public func loadObject<Reader: ItemProviderReading>(
        ofClass reader: Reader.Type
    ) async throws -> Reader {
        try await load(.object(of: reader)).value
    }

    /// The load starts before the caller is suspended, and is cancelled with its task.
    nonisolated(nonsending) package func load<Value>(_ request: LoadRequest<Value>) async throws -> Value {
        let load = Load(of: self)
        defer { load.end() }
        return try await load.run(request)
    }
}

extension Result {
    package var failure: Failure? {
        if case .failure(let error) = self { error } else { nil }
    }
}

extension Error {
    package var isUserCancellation: Bool { self is CancellationError || (self as? CocoaError)?.code == .userCancelled }
}
