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
        } else if let plain = (try? .text(value.decode(String.self))) ?? (try? .flag(value.decode(Bool.self)))
            ?? (try? JSONValue.whole(value.decode(Int.self)))
        {
            self = plain
        } else if let number = try? value.decode(Double.self) {
            self = .number(number)
        } else {
            self =
                (try? decoder.unkeyedContainer()) == nil
                ? .object(try value.decode([String: JSONValue].self)) : .list(try value.decode([JSONValue].self))
        }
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

struct AnyKey: CodingKey, ExpressibleByStringLiteral {
    let stringValue: String
    var intValue: Int? { nil }

    init(stringValue: String) { self.stringValue = stringValue }
    init(stringLiteral: String) { stringValue = stringLiteral }
    init?(intValue: Int) { nil }
}

extension KeyedDecodingContainer<AnyKey> {
    func values(otherThan known: [String]) throws -> [String: JSONValue] {
        try allKeys.reduce(into: [:]) {
            if !known.contains($1.stringValue) { $0[$1.stringValue] = try decode(JSONValue.self, forKey: $1) }
        }
    }
}

extension KeyedEncodingContainer<AnyKey> {
    mutating func encode(contentsOf values: [String: JSONValue]) throws {
        for (key, value) in values { try encode(value, forKey: AnyKey(stringValue: key)) }
    }
}
