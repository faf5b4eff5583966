import Foundation

/// The toolkit's clipboard.
@MainActor package protocol PasteboardHost: AnyObject {
    /// Restricted items are offered to this app alone.
    func write(_ providers: [ItemProvider], isRestricted: Bool)
    func read() async throws -> [ItemProvider]
}

/// The clipboard. It carries the same item providers as a drag, just as lazily, for as long as the app runs.
@MainActor public final class Pasteboard {
    /// The desktop's clipboard.
    public static let general = Pasteboard()

    package var host: (any PasteboardHost)?
    /// The content, where there is no host.
    private var kept: [ItemProvider] = []

    package init() {}

    /// Replaces the clipboard's content.
    public func setItemProviders(_ itemProviders: [ItemProvider]) { set(itemProviders, isRestricted: false) }

    func set(_ providers: [ItemProvider], isRestricted: Bool) {
        if let host {
            host.write(providers, isRestricted: isRestricted)
        } else {
            kept = providers
        }
    }

    /// Replaces the clipboard's content with objects.
    public func setObjects(_ objects: [any ItemProviderWriting]) {
        setItemProviders(objects.map(ItemProvider.init(object:)))
    }

    /// The items on the clipboard. Asking another app for them takes a moment.
    public var itemProviders: [ItemProvider] {
        get async throws { try await host?.read() ?? kept }
    }

    /// None after a failure, which the view reports.
    func itemProviders(reportingTo view: View?) async -> [ItemProvider] {
        do {
            return try await itemProviders
        } catch {
            view?.reportTransferError(error)
            return []
        }
    }
}
