import Foundation
internal import ToteBase

/// A file that a load produced.
public struct LoadedFile: Sendable {
    /// Where the file is.
    public let url: URL
    /// Whether it is the source's original. If not, it is a copy that you may move; one left behind goes after a day.
    public let isInPlace: Bool

    /// Deletes the copy, if it is one and has not been moved. An original is left alone.
    public func discard() {
        if !isInPlace { try? FileManager.default.removeItem(at: url.deletingLastPathComponent()) }
    }
}

extension ItemProvider {
    /// Loads the first type that conforms to `type` into memory. A folder arrives zipped.
    nonisolated(nonsending) public func loadDataRepresentation(for type: ContentType) async throws -> Data {
        try await load(.data(of: type))
    }

    /// Loads a type into a new file, which is yours to move or delete. One left behind goes after a day.
    nonisolated(nonsending) public func loadFileRepresentation(for type: ContentType) async throws -> URL {
        try await load(.copy(of: type, named: suggestedName)).keep().url
    }

    /// Gives the original file if it is offered in place, and otherwise a copy.
    nonisolated(nonsending) public func loadInPlaceFileRepresentation(for type: ContentType) async throws -> LoadedFile
    {
        try await loadOriginalOrCopy(of: type, by: .copying)
    }

    nonisolated(nonsending) package func loadOriginalOrCopy(of type: ContentType, by manner: CopyManner) async throws
        -> LoadedFile
    {
        try await load(.originalOrCopy(of: type, named: suggestedName, by: manner)).keep()
    }

    /// Makes an object from the first of the reader's types that is on offer.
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
