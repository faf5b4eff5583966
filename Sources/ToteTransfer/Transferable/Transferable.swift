import Foundation
internal import ToteBase

/// A value that can be dragged, dropped and pasted, because it lists the forms in which it is transferred.
///
/// ```swift
/// struct Note: Codable, Transferable {
///     var title: String
///
///     static var transferRepresentation: some TransferRepresentation {
///         CodableRepresentation(contentType: ContentType(exportedAs: "com.example.note"))
///         ProxyRepresentation(exporting: \.title)
///     }
/// }
/// ```
///
/// Each form is called a representation. List the most faithful first. Values and their list of representations are
/// used from any thread, which is why they must be `Sendable`.
public protocol Transferable: Sendable {
    /// The type of ``transferRepresentation``.
    associatedtype Representations: TransferRepresentation

    /// The ways to export and import the value, with the most wanted first.
    @TransferRepresentationBuilder<Self> static var transferRepresentation: Representations { get }
}

/// One or more ways to export a value to a drag, or to import it from a drop.
///
/// Use the representations that Tote supplies, and don't adopt this protocol yourself. A representation may be used
/// from any thread.
public protocol TransferRepresentation<Item>: Sendable {
    /// The type of the value that is transferred.
    associatedtype Item: Sendable

    /// The representation as a list, which is the form that Tote works with.
    var routes: TransferRoutes<Item> { get }
}

/// An ordered list of representations, which the result builder and the modifiers of a representation return.
///
/// It may be used from any thread.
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

/// The result builder that collects the representations of a ``Transferable`` type into a list.
///
/// The compiler calls it for you, on whichever thread reads the list.
@resultBuilder public enum TransferRepresentationBuilder<Item: Sendable> {
    /// Turns one representation into a list.
    ///
    /// - Parameter part: One statement of the builder's body.
    public static func buildExpression<Part: TransferRepresentation>(_ part: Part) -> TransferRoutes<Item>
    where Part.Item == Item { part.routes }

    /// Joins lists of representations into one.
    ///
    /// - Parameter parts: The lists, in the order in which they are written.
    public static func buildBlock(_ parts: TransferRoutes<Item>...) -> TransferRoutes<Item> {
        TransferRoutes(all: parts.flatMap(\.all))
    }
}

extension TransferRepresentation {
    /// Returns the same representation with a limit on who may see it.
    ///
    /// - Parameter visibility: Whether other apps may see the representation's types, or only this process.
    public func visibility(_ visibility: ItemProviderRepresentationVisibility) -> TransferRoutes<Item> {
        changing { $0.visibility = visibility }
    }

    /// Returns the same representation, but exported only for values that meet a condition.
    ///
    /// - Parameter condition: Returns whether to offer a value in this way. It is called when the value is registered
    ///   with a provider, on the thread that registers it.
    public func exportingCondition(_ condition: @escaping @Sendable (Item) -> Bool) -> TransferRoutes<Item> {
        changing { route in
            route.offers = { [offers = route.offers] item in
                if let item, !condition(item) { return [] }
                return offers(item)
            }
        }
    }

    /// Returns the same representation with a name for the file that a receiver makes from it.
    ///
    /// - Parameter name: The file's name. The type's extension is added if the name lacks it.
    public func suggestedFileName(_ name: String) -> TransferRoutes<Item> { suggestedFileName { _ in name } }

    /// Returns the same representation with a file name that depends on the value.
    ///
    /// - Parameter name: Returns the name for a value's file, or nil to suggest none. It is called when the value is
    ///   registered with a provider that has no name yet, on the thread that registers it.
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

    /// The types that values can be imported from, with the most wanted first.
    public static var importedContentTypes: [ContentType] { routes.flatMap { $0.importedTypes() } }
}

extension ItemProvider {
    /// Makes a provider that offers a value in all the types that it exports.
    ///
    /// - Parameter value: The value, which the provider keeps. It is exported only when a receiver asks.
    public convenience init(transferring value: some Transferable) {
        self.init()
        register(value)
    }

    /// Offers a value in those of its types that are not on offer yet.
    ///
    /// - Parameter value: The value, which the provider keeps. It is exported only when a receiver asks.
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

    /// Returns whether the item is offered in a type that a ``Transferable`` value can be imported from.
    ///
    /// Only the types are compared, so the load may still fail.
    ///
    /// - Parameter type: The type of the value that you want.
    public func canLoadTransferable<Value: Transferable>(type: Value.Type) -> Bool {
        Value.importedContentTypes.contains(where: hasItem)
    }

    /// Loads the item as a ``Transferable`` value.
    ///
    /// - Parameter type: The type of the value to make. The first of its representations that is on offer imports it.
    /// - Throws: ``ItemProviderError`` with the code `itemUnavailable` if the item is offered in no type that the value
    ///   imports, or if its drop is not being performed. A cancelled task gives `CocoaError.userCancelled`. Any other
    ///   error of the load, or of the importing closure, is passed on.
    @MainActor public func loadTransferable<Value: Transferable>(type: Value.Type) async throws -> Value {
        let route = Value.routes.first { $0.importedTypes().contains(where: hasItem) }
        guard let load = route?.load else {
            throw ItemProviderError(
                .itemUnavailable, tr(error: "The item is offered as nothing that {1} imports.", Value.self))
        }
        return try await load(self)
    }
}
