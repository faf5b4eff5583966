import Foundation
internal import ToteBase

/// A point on Earth. Other apps get it as a `geo:` link.
public struct Place: Hashable, Sendable {
    /// Degrees north, from −90 to 90.
    public var latitude: Double
    /// Degrees east, from −180 to 180.
    public var longitude: Double
    /// What the place is called.
    public var name: String?

    /// Makes a place.
    public init(latitude: Double, longitude: Double, name: String? = nil) {
        (self.latitude, self.longitude, self.name) = (latitude, longitude, name)
    }

    private var uri: String {
        let point = String(format: "%.7f,%.7f", latitude, longitude).replacing(/\.?0+(?=,|$)/, with: "")
        return "geo:\(point)" + (name.map { "?q=\(point)(\(PercentCoding.encode($0.utf8, keeping: "-._~")))" } ?? "")
    }
}

extension Place: ItemProviderReading, ItemProviderWriting {
    public static var writableTypeIdentifiersForItemProvider: [String] { [ContentType.place, .url].map(\.identifier) }

    public static var readableTypeIdentifiersForItemProvider: [String] { [ContentType.place.identifier] }

    public static func object(withItemProviderData data: Data, typeIdentifier: String) throws -> Place {
        let uri = TextDecoding.decode(data.prefix(4096))
        let query = uri.split(separator: "q=", maxSplits: 1).dropFirst().first.map {
            String(decoding: PercentCoding.decode(ArraySlice($0.prefix { $0 != "&" }.utf8)), as: UTF8.self)
        }
        // Android's form puts the point in the query: geo:0,0?q=50.08,14.42(Prague).
        let points: [Substring] = [
            query?.prefix { $0 != "(" } ?? "", uri.dropFirst(4).prefix { $0 != ";" && $0 != "?" },
        ]
        let point = points.lazy.map { $0.split(separator: ",").compactMap { Double($0) } }.first { $0.count >= 2 }
        guard uri.lowercased().hasPrefix("geo:"), let point, abs(point[0]) <= 90, abs(point[1]) <= 180 else {
            throw ItemProviderError(.unexpectedValueClass, "“\(uri.prefix(80))” is not a place.")
        }
        let label = query?.drop { $0 != "(" }.dropFirst().dropLast()
        return Place(latitude: point[0], longitude: point[1], name: label.flatMap { $0.isEmpty ? nil : String($0) })
    }

    public func loadData(
        withTypeIdentifier typeIdentifier: String,
        forItemProviderCompletionHandler completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
    ) -> Progress? {
        answer(completionHandler) { Data(uri.utf8) }
    }
}
