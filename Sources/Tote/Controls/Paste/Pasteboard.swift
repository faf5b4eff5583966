import Foundation

/// The toolkit's clipboard.
@MainActor package protocol PasteboardHost: AnyObject {
    /// Restricted items are offered to this app alone.
    func write(_ providers: [ItemProvider], isRestricted: Bool)
    func read() async throws -> [ItemProvider]
}

/// The clipboard, which carries the same item providers as a drag does.
///
/// An item's data is produced only when someone pastes it, and stays on offer for as long as the app runs. This class
/// belongs to the main actor.
@MainActor public final class Pasteboard {
    /// The clipboard that all the apps of the desktop share.
    public static let general = Pasteboard()

    package var host: (any PasteboardHost)?
    /// The content, where there is no host.
    private var kept: [ItemProvider] = []

    package init() {}

    /// Replaces the content of the clipboard with item providers.
    ///
    /// - Parameter itemProviders: One provider for each item. None of them is asked for its data until someone pastes.
    public func setItemProviders(_ itemProviders: [ItemProvider]) { set(itemProviders, isRestricted: false) }

    func set(_ providers: [ItemProvider], isRestricted: Bool) {
        if let host {
            host.write(providers, isRestricted: isRestricted)
        } else {
            kept = providers
        }
    }

    /// Replaces the content of the clipboard with objects.
    ///
    /// - Parameter objects: Values such as strings or URLs, each of which becomes one item.
    public func setObjects(_ objects: [any ItemProviderWriting]) {
        setItemProviders(objects.map(ItemProvider.init(object:)))
    }

    /// The providers of the items on the clipboard, or an empty array if it holds nothing.
    ///
    /// The property is asynchronous because another app may have to be asked for its items.
    ///
    /// - Throws: ``ItemProviderError`` if the app that owns the clipboard does not answer, or fails to describe its
    ///   items. `CocoaError.userCancelled` or `CancellationError` if the task is cancelled while it waits.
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
