import Foundation

extension View {
    /// The types that reach ``paste(itemProviders:)``, by Ctrl+V and by drop, with no drop interaction.
    public var pasteConfiguration: PasteConfiguration? {
        get { self[attached: PasteDestination.self]?.configuration }
        set {
            if let old = self[attached: PasteDestination.self] { removeInteraction(old.interaction) }
            let destination = newValue.map(PasteDestination.init)
            self[attached: PasteDestination.self] = destination
            if let destination { addInteraction(destination.interaction) }
        }
    }

    /// Pastes what the clipboard holds, as Ctrl+V does. Returns whether any of it was acceptable. If the clipboard's
    /// owner does not answer, the error goes to ``onTransferError(_:)``, or else to the user.
    @discardableResult public func pasteFromPasteboard() async -> Bool {
        await Self.paste(from: window?.pasteboard ?? .general, intoFirstOf: [self])
    }

    /// Puts what a drag of the view would hold on the clipboard, as Ctrl+C does. Returns whether there was anything.
    ///
    /// What may not be dragged to other apps can't be pasted in them either.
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
    /// The types that reach ``paste(itemProviders:)``, by Ctrl+V and by drop. It is the view's, so it loads that.
    public var pasteConfiguration: PasteConfiguration? {
        get { view.pasteConfiguration }
        set { view.pasteConfiguration = newValue }
    }
}
