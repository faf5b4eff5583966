import Foundation
internal import ToteBase

/// A value that says how it travels, richest form first.
///
/// ```swift
/// extension Note: Transferable {
///     static var transferRepresentation: some TransferRepresentation {
///         CodableRepresentation(contentType: .note)
///         ProxyRepresentation(exporting: \.title)
///     }
/// }
/// ```
public protocol Transferable: Sendable {
    /// The type of ``transferRepresentation``.
    associatedtype Representations: TransferRepresentation

    /// The ways to export and import the value, most wanted first.
    @TransferRepresentationBuilder<Self> static var transferRepresentation: Representations { get }
}

/// One or more ways for a value to travel. Use those that Tote supplies; don't adopt it.
public protocol TransferRepresentation<Item>: Sendable {
    /// The value that travels.
    associatedtype Item: Sendable

    /// The same, in the form that Tote works with.
    var routes: TransferRoutes<Item> { get }
}

/// A list of representations.
public struct TransferRoutes<Item: Sendable>: TransferRepresentation {
    struct Route: Sendable {
        /// What can be exported: for a given value, or for any.
        var offers: @Sendable (Item?) -> [(type: ContentType, form: Representation.Form)] = { _ in [] }
        var export: (@Sendable (Item, ContentType) async throws -> Payload)?
        /// A function, since a lift asks for the routes of each of its items and needs only their offers.
        var importedTypes: @Sendable () -> [ContentType] = { [] }
        var load: (@MainActor @Sendable (ItemProvider) async throws -> Item)?
        var visibility = ItemProviderRepresentationVisibility.all
        var fileName: @Sendable (Item) -> String? = { _ in nil }
    }

    var all: [Route]

    static func joining(_ first: Self, _ second: Self) -> Self { Self(all: first.all + second.all) }

    public var routes: TransferRoutes<Item> { self }
}

/// Collects the representations of a ``Transferable``.
@resultBuilder public enum TransferRepresentationBuilder<Item: Sendable> {
    /// Takes one representation.
    public static func buildExpression<Part: TransferRepresentation>(_ part: Part) -> TransferRoutes<Item>
    where Part.Item == Item { part.routes }

    /// Joins them.
    public static func buildBlock(_ parts: TransferRoutes<Item>...) -> TransferRoutes<Item> {
        TransferRoutes(all: parts.flatMap(\.all))
    }
}

extension TransferRepresentation {
    /// Limits who may see the representation.
    public func visibility(_ visibility: ItemProviderRepresentationVisibility) -> TransferRoutes<Item> {
        changing { $0.visibility = visibility }
    }

    /// Exports it only for values that meet a condition.
    public func exportingCondition(_ condition: @escaping @Sendable (Item) -> Bool) -> TransferRoutes<Item> {
        changing { route in
            route.offers = { [offers = route.offers] item in
                if let item, !condition(item) { return [] }
                return offers(item)
            }
        }
    }

    /// Names the file that a receiver makes.
    public func suggestedFileName(_ name: String) -> TransferRoutes<Item> { suggestedFileName { _ in name } }

    /// Names the file that a receiver makes, by the value.
    public func suggestedFileName(_ name: @escaping @Sendable (Item) -> String?) -> TransferRoutes<Item> {
        changing { $0.fileName = name }
    }

    private func changing(_ change: (inout TransferRoutes<Item>.Route) -> Void) -> TransferRoutes<Item> {
        var changed = routes
        for index in changed.all.indices { change(&changed.all[index]) }
        return changed
    }
}

extension Transferable {
    static var routes: [TransferRoutes<Self>.Route] {
        guard let routes = transferRepresentation.routes as? TransferRoutes<Self> else {
            preconditionFailure("The transferRepresentation of \(Self.self) is for another type")
        }
        return routes.all
    }

    /// The types that values can be imported from, most wanted first.
    public static var importedContentTypes: [ContentType] { routes.flatMap { $0.importedTypes() } }
}

extension ItemProvider {
    /// Offers a value in all the types that it exports.
    public convenience init(transferring value: some Transferable) {
        self.init()
        register(value)
    }

    /// Offers a value in those of its types that are not on offer yet.
    public func register<Value: Transferable>(_ value: Value) {
        registerAddressIfFile(value, visibility: .all)
        for route in Value.routes {
            guard let export = route.export else { continue }
            for (type, form) in route.offers(value) where !offersExactly(type.identifier) {
                let representation = Representation(type, visibility: route.visibility, form: form, mayBlock: true) {
                    _, _ in
                    try await export(value, type)
                }
                register(representation)
                if suggestedName == nil { suggestedName = route.fileName(value) }
            }
        }
    }

    /// Whether one of the types that `type` imports is on offer.
    public func canLoadTransferable<Value: Transferable>(type: Value.Type) -> Bool {
        Value.importedContentTypes.contains(where: hasItem)
    }

    /// Imports a value by the first of its representations that is on offer.
    @MainActor public func loadTransferable<Value: Transferable>(type: Value.Type) async throws -> Value {
        let route = Value.routes.first { $0.importedTypes().contains(where: hasItem) }
        guard let load = route?.load else {
            throw ItemProviderError(
                .itemUnavailable, tr(error: "The item is offered as nothing that {1} imports.", Value.self))
        }
        return try await load(self)
    }
}
