import Foundation
import ToteTransfer

/// Reads whole formats from a channel.
struct FormatReader: Sendable {
    let channel: any DragChannel

    func description(_ format: String) async throws -> Data {
        try await read(format, into: ByteSink(limit: IncomingOffer.descriptionLimit)).data()
    }

    func payload(_ format: String, wanted: Representation.Form = .data) async throws -> Payload {
        try await read(format, into: ByteSink(toFile: wanted != .data))
    }

    /// The first of `formats` that the source delivers and `convert` makes sense of.
    func first<Value>(of formats: [String], convert: (Data, _ format: String) -> Value?) async throws -> Value {
        var firstRefusal: ItemProviderError?
        for format in formats {
            do {
                let data = try await payload(format).data()
                if let value = convert(data, format) { return value }
            } catch let error as ItemProviderError where error.code == .itemUnavailable {
                if firstRefusal == nil { firstRefusal = error }
            }
        }
        if let firstRefusal { throw firstRefusal }
        let tried = formats.joined(separator: " or ")
        throw ItemProviderError(.itemUnavailable, "The source gave nothing usable as \(tried).")
    }

    private func read(_ format: String, into sink: ByteSink) async throws -> Payload {
        try await channel.read(format, chunk: sink.take)
        return try sink.finish()
    }
}
