import Foundation
internal import ToteBase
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
    func first<Value>(of formats: [String], convert: (Data, _ format: String) throws -> Value?) async throws -> Value {
        var firstFailure: ItemProviderError?
        for format in formats {
            do {
                let data = try await payload(format).data()
                guard !data.isEmpty else { throw Completeness.nothingSent }
                if let value = try convert(data, format) { return value }
            } catch let error as ItemProviderError where error.code != .unknown {
                // The transfer itself has not broken, so another format may do.
                if firstFailure == nil { firstFailure = error }
            }
        }
        if let firstFailure { throw firstFailure }
        let tried = alternatives(formats)
        throw ItemProviderError(.itemUnavailable, tr(error: "The source gave nothing usable as {1}.", tried))
    }

    private func read(_ format: String, into sink: ByteSink) async throws -> Payload {
        try await channel.read(format, chunk: sink.take)
        return try sink.finish()
    }
}
