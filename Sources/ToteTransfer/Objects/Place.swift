import Foundation
internal import ToteBase

/// A point on Earth, which other apps receive as a `geo:` link.
///
/// It may be used from any thread.
public struct Place: Hashable, Sendable {
    /// The latitude in degrees north of the equator, from −90 to 90.
    public var latitude: Double
    /// The longitude in degrees east of Greenwich, from −180 to 180.
    public var longitude: Double
    /// What the place is called, or nil if it has no name.
    public var name: String?

    /// Makes a place from its coordinates.
    ///
    /// The ranges are not checked here, but a receiver fails to load a place that lies outside them.
    ///
    /// - Parameters:
    ///   - latitude: Degrees north of the equator, from −90 to 90.
    ///   - longitude: Degrees east of Greenwich, from −180 to 180.
    ///   - name: What the place is called, or nil if it has no name.
    public init(latitude: Double, longitude: Double, name: String? = nil) {
        self.latitude = latitude
        self.longitude = longitude
        self.name = name
    }
}

// MARK: geo: URIs

extension Place {
    private static let scheme = "geo:"
    private static let longestURI = 4096
    /// With a decimal point, whatever the user's locale.
    private static let degrees = FloatingPointFormatStyle<Double>(locale: Locale(identifier: "en_US_POSIX"))
        .precision(.fractionLength(0...7))

    private var uri: String {
        let point = "\(latitude.formatted(Self.degrees)),\(longitude.formatted(Self.degrees))"
        guard let name else { return Self.scheme + point }
        let label = PercentCoding.encode(name.utf8, keeping: "-._~")
        return "\(Self.scheme)\(point)?q=\(point)(\(label))"
    }

    private init?(uri: String) {
        guard uri.lowercased().hasPrefix(Self.scheme) else { return nil }
        let query = Self.query(of: uri)
        // Android's form puts the point in the query: geo:0,0?q=50.08,14.42(Prague).
        let inQuery = query.prefix { $0 != "(" }
        let inPath = uri.dropFirst(Self.scheme.count).prefix { $0 != ";" && $0 != "?" }
        guard let point = Self.point(in: inQuery) ?? Self.point(in: inPath) else { return nil }
        guard abs(point.latitude) <= 90, abs(point.longitude) <= 180 else { return nil }
        self.init(latitude: point.latitude, longitude: point.longitude)
        let label = query.drop { $0 != "(" }.dropFirst().dropLast()
        if !label.isEmpty { name = String(label) }
    }

    /// The decoded value of `q`. Empty if there is none.
    private static func query(of uri: String) -> String {
        let halves = uri.split(separator: "q=", maxSplits: 1)
        guard halves.count == 2 else { return "" }
        let encoded = halves[1].prefix { $0 != "&" }
        return String(decoding: PercentCoding.decode(ArraySlice(encoded.utf8)), as: UTF8.self)
    }

    /// A third number, the altitude, is ignored.
    private static func point(in text: Substring) -> (latitude: Double, longitude: Double)? {
        let numbers = text.split(separator: ",").compactMap { Double($0) }
        guard numbers.count >= 2 else { return nil }
        return (numbers[0], numbers[1])
    }
}

extension Place: ItemProviderReading, ItemProviderWriting {
    public static var writableTypeIdentifiersForItemProvider: [String] { [ContentType.place, .url].map(\.identifier) }

    public static var readableTypeIdentifiersForItemProvider: [String] { [ContentType.place.identifier] }

    public static func object(withItemProviderData data: Data, typeIdentifier: String) throws -> Place {
        let uri = try TextDecoding.decode(data.prefix(longestURI), charset: TextDecoding.utf8)
        guard let place = Place(uri: uri) else {
            throw ItemProviderError(.unexpectedValueClass, tr(error: "“{1}” is not a place.", uri.prefix(80)))
        }
        return place
    }

    public func loadData(
        withTypeIdentifier typeIdentifier: String,
        forItemProviderCompletionHandler completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
    ) -> Progress? {
        answer(completionHandler) { Data(uri.utf8) }
    }
}
