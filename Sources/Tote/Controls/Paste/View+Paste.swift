import Foundation

extension View {
    /// The types of data that the view accepts from Ctrl+V and from drops, or nil for none.
    ///
    /// Matching items are passed to ``paste(itemProviders:)``, so the view needs no drop interaction. If it has one
    /// that takes drops, the drops go there instead.
    public var pasteConfiguration: PasteConfiguration? {
        get { self[attached: PasteDestination.self]?.configuration }
        set {
            if let old = self[attached: PasteDestination.self] { removeInteraction(old.interaction) }
            let destination = newValue.map(PasteDestination.init)
            self[attached: PasteDestination.self] = destination
            if let destination { addInteraction(destination.interaction) }
        }
    }

    /// Pastes the content of the clipboard into the view, as Ctrl+V does.
    ///
    /// If the app that owns the clipboard does not answer, the error goes to the ``onTransferError(_:)`` handler.
    /// Without a handler, it is shown to the user.
    ///
    /// - Returns: Whether the view accepted any of the items.
    @discardableResult public func pasteFromPasteboard() async -> Bool {
        await Self.paste(from: window?.pasteboard ?? .general, intoFirstOf: [self])
    }

    /// Puts the items that a drag of the view would carry on the clipboard, as Ctrl+C does.
    ///
    /// Items that may not be dragged to other apps can't be pasted in other apps either.
    ///
    /// - Returns: False if the view has nothing to drag, or is not in a window.
    @discardableResult public func copyItems() -> Bool {
        guard let window, let offer = offerWithoutLifting() else { return false }
        window.pasteboard.set(offer.items.map(\.sourceProvider), isRestricted: offer.isRestricted)
        return true
    }

    @discardableResult static func paste(from pasteboard: Pasteboard, intoFirstOf views: [View]) async -> Bool {
        let offered = await pasteboard.itemProviders(reportingTo: views.first)
        for view in views {
            let providers = view.pastable(offered)
            guard !providers.isEmpty else { continue }
            view.paste(itemProviders: providers)
            return true
        }
        return false
    }

    /// The items of an acceptable type, or none if the view refuses them.
    fileprivate func pastable(_ providers: [ItemProvider]) -> [ItemProvider] {
        let types = pasteConfiguration?.acceptableTypeIdentifiers ?? []
        let matching = providers.filter { types.contains(where: $0.hasItemConformingToTypeIdentifier) }
        guard !matching.isEmpty, canPaste(matching) else { return [] }
        return matching
    }
}

extension Window {
    /// The desktop's clipboard, unless the host has set another.
    package var pasteboard: Pasteboard {
        get { self[attached: Pasteboard.self] ?? .general }
        set { self[attached: Pasteboard.self] = newValue }
    }
}

/// Brings drops to a view that has a paste configuration and no other way to take them.
private final class PasteDestination: DropInteractionDelegate {
    let configuration: PasteConfiguration
    private(set) lazy var interaction = DropInteraction(delegate: self)

    init(configuration: PasteConfiguration) { self.configuration = configuration }

    func dropInteraction(_ interaction: DropInteraction, canHandle session: any DropSession) -> Bool {
        guard let view = interaction.view else { return false }
        let others = view.interactions(of: DropInteraction.self).filter { $0 !== interaction }
        guard !others.contains(where: \.takesDrops) else { return false }
        return !view.pastable(session.items.map(\.itemProvider)).isEmpty
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidUpdate session: any DropSession) -> DropProposal {
        DropProposal(operation: .copy)
    }

    func dropInteraction(_ interaction: DropInteraction, performDrop session: any DropSession) {
        guard let view = interaction.view else { return }
        view.paste(itemProviders: view.pastable(session.lendProviders()))
    }
}

extension ViewController {
    /// The types of data that the controller accepts from Ctrl+V and from drops, or nil for none.
    ///
    /// Matching items are passed to ``paste(itemProviders:)``. The configuration is stored in the controller's view, so
    /// using this property loads the view.
    public var pasteConfiguration: PasteConfiguration? {
        get { view.pasteConfiguration }
        set { view.pasteConfiguration = newValue }
    }
}
