import Foundation
import ToteAppPlatform

/// Reads and writes the apps' documents, and says in plain words what is wrong with one.
enum StoredJSON {
    static let version = 1
    static let sizeLimit = 256 << 20
    private static let longestDetail = 120

    /// A document that a later release wrote.
    struct Newer: LocalizedError {
        let version: Int

        var errorDescription: String? {
            tr(error: "it has format version {1}, and this Tote reads only version {2}", version, StoredJSON.version)
        }
    }

    static func read<Document: Decodable>(_ type: Document.Type, from file: FilePath) throws -> Document {
        try decode(type, from: bytes(of: file))
    }

    static func bytes(of file: FilePath) throws -> Data {
        if let size = file.size, size > sizeLimit {
            throw Failure(tr(error: "it is over the limit of {1} MB", sizeLimit >> 20))
        }
        do {
            return try file.read()
        } catch let error as FileError {
            throw Failure(error.cause.lowercased())
        }
    }

    /// Whether two files say the same, however they are laid out.
    static func areAlike(_ one: Data, _ other: Data) -> Bool {
        if one == other { return true }
        guard let value = try? decode(JSONValue.self, from: one) else { return false }
        return value == (try? decode(JSONValue.self, from: other))
    }

    static func decode<Document: Decodable>(_ type: Document.Type, from data: Data) throws -> Document {
        guard !data.isEmpty else { throw Failure(tr(error: "it is empty")) }
        do {
            return try JSONDecoder().decode(type, from: data)
        } catch DecodingError.keyNotFound(let key, let context) {
            // Translators: {1} is a place in a JSON file, such as images[0].file.
            throw Failure(tr(error: "“{1}” is missing", place(context.codingPath + [key])))
        } catch DecodingError.typeMismatch(_, let context), DecodingError.valueNotFound(_, let context) {
            if context.codingPath.isEmpty { throw Failure(tr(error: "the document has the wrong kind of value")) }
            throw Failure(tr(error: "“{1}” has the wrong kind of value", place(context.codingPath)))
        } catch DecodingError.dataCorrupted(let context) {
            let detail = syntaxFault(in: data) ?? context.debugDescription
            let shortDetail = detail.prefix(longestDetail).trimmingCharacters(in: ["."])
            throw Failure(tr(error: "it is not valid JSON ({1})", shortDetail))
        }
    }

    static func encode(_ document: some Encodable) throws -> Data {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
        return try encoder.encode(document) + [UInt8(ascii: "\n")]
    }

    /// Call it first, since a later version may differ in everything else.
    static func check(version: Int) throws {
        if version > self.version { throw Newer(version: version) }
        if version < 1 { throw Failure(tr(error: "{1} is not a format version", version)) }
    }

    /// The decoder keeps to itself where a fault is, so another parser is asked.
    private static func syntaxFault(in data: Data) -> String? {
        do {
            _ = try JSONSerialization.jsonObject(with: data)
            return nil
        } catch {
            return (error as NSError).userInfo[NSDebugDescriptionErrorKey] as? String
        }
    }

    /// Such as “images[0].file”.
    private static func place(_ path: [any CodingKey]) -> String {
        var place = ""
        for key in path {
            if let index = key.intValue {
                place += "[\(index)]"
            } else {
                place += ".\(key.stringValue)"
            }
        }
        return String(place.trimmingPrefix("."))
    }
}
