/// Any JSON, so that keys which this version does not know are written back as they were.
enum JSONValue: Codable, Equatable, Sendable {
    case null
    case flag(Bool)
    case whole(Int)
    case number(Double)
    case text(String)
    case list([JSONValue])
    case object([String: JSONValue])

    init(from decoder: any Decoder) throws {
        let value = try decoder.singleValueContainer()
        if value.decodeNil() {
            self = .null
        } else if let text = try? value.decode(String.self) {
            self = .text(text)
        } else if let flag = try? value.decode(Bool.self) {
            self = .flag(flag)
        } else if let whole = try? value.decode(Int.self) {
            self = .whole(whole)
        } else if let number = try? value.decode(Double.self) {
            self = .number(number)
        } else if Self.holdsList(decoder) {
            self = .list(try value.decode([JSONValue].self))
        } else {
            self = .object(try value.decode([String: JSONValue].self))
        }
    }

    /// Asked apart from decoding, so that an error inside a list is not taken for "no list".
    private static func holdsList(_ decoder: any Decoder) -> Bool {
        (try? decoder.unkeyedContainer()) != nil
    }

    func encode(to encoder: any Encoder) throws {
        var container = encoder.singleValueContainer()
        switch self {
        case .null: try container.encodeNil()
        case .flag(let value): try container.encode(value)
        case .whole(let value): try container.encode(value)
        case .number(let value): try container.encode(value)
        case .text(let value): try container.encode(value)
        case .list(let value): try container.encode(value)
        case .object(let value): try container.encode(value)
        }
    }
}

/// A key of any name, for reading the keys that a type does not know.
struct AnyKey: CodingKey, ExpressibleByStringLiteral {
    let stringValue: String
    var intValue: Int? { nil }

    init(stringValue: String) { self.stringValue = stringValue }
    init(stringLiteral: String) { stringValue = stringLiteral }
    init?(intValue: Int) { nil }
}

extension KeyedDecodingContainer<AnyKey> {
    func values(otherThan known: [String]) throws -> [String: JSONValue] {
        var values: [String: JSONValue] = [:]
        for key in allKeys where !known.contains(key.stringValue) {
            values[key.stringValue] = try decode(JSONValue.self, forKey: key)
        }
        return values
    }
}

extension KeyedEncodingContainer<AnyKey> {
    mutating func encode(contentsOf values: [String: JSONValue]) throws {
        for (key, value) in values { try encode(value, forKey: AnyKey(stringValue: key)) }
    }
}
