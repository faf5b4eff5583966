import Foundation

/// Brings the items of a drop or a paste into a text control, through its paste delegate if it has one.
@MainActor final class TextArrival {
    enum Way { case drop, paste }

    private weak var control: TextControl?
    private let way: Way
    private let target: Range<Int>
    private let source: Range<Int>?
    /// The text that the ranges are right for.
    private let before: StyledText
    /// Without a delegate there are no results to wait for.
    private let pending: [(provider: ItemProvider, results: AsyncStream<PendingText.Result>?)]

    /// Shows each item to the delegate, which may start to load it.
    init(
        of items: [DragItem], by way: Way, into control: TextControl, at target: Range<Int>,
        removing source: Range<Int>?
    ) {
        self.control = control
        self.way = way
        self.target = target
        self.source = source
        before = control.store.whole
        pending = items.filter { control.takes($0.sourceProvider) }.map { item in
            guard let delegate = control.pasteDelegate else { return (item.itemProvider, nil) }
            let (results, continuation) = AsyncStream<PendingText.Result>.makeStream()
            delegate.textPasteConfigurationSupporting(control, transform: PendingText(item, results: continuation))
            return (item.itemProvider, results)
        }
    }

    /// Waits for the items' texts, and puts them in.
    func land() async {
        let pieces = await loadPieces()
        guard let control, !pieces.isEmpty, !Task.isCancelled else { return }
        if control.store.whole == before {
            insert(pieces, into: control, at: target, removing: source)
        } else {
            // The user has typed meanwhile, so the ranges may hold other text, which must not be removed.
            insert(pieces, into: control, at: control.within(target.lowerBound..<target.lowerBound), removing: nil)
        }
    }

    private func loadPieces() async -> [StyledText] {
        let keepsStyles = (control as? TextView)?.allowsEditingTextAttributes == true
        var pieces: [StyledText] = []
        for (provider, results) in pending {
            var result: PendingText.Result? = .standard
            if let results { result = await results.first { @Sendable _ in true } }
            switch result {
            case .text(let text):
                pieces.append(text)
            case .standard:
                do {
                    if let text = try await provider.loadText(keepingStyles: keepsStyles) { pieces.append(text) }
                } catch {
                    control?.reportTransferError(error, of: provider.suggestedName)
                }
            case nil:
                break
            }
        }
        return pieces
    }

    private func insert(
        _ pieces: [StyledText], into control: TextControl, at target: Range<Int>, removing source: Range<Int>?
    ) {
        guard let delegate = control.pasteDelegate else {
            control.land(StyledText(lines: pieces), in: target, removing: source, by: way)
            return
        }
        let range = TextRange(offsets: target)
        let text = delegate.textPasteConfigurationSupporting(
            control, combineItemAttributedStrings: pieces.map(\.bridged), for: range)
        let didInsert = control.land(removing: source, by: way) {
            control.wasPasteDeclined = false
            let inserted = delegate.textPasteConfigurationSupporting(control, performPasteOf: text, to: range)
            return control.wasPasteDeclined ? nil : inserted.offsets
        }
        if !didInsert { control.land(StyledText(bridging: text), in: target, removing: source, by: way) }
    }
}

private final class PendingText: TextPasteItem {
    enum Result {
        case text(StyledText)
        case standard
    }

    let itemProvider: ItemProvider
    private let item: DragItem
    private let results: AsyncStream<Result>.Continuation

    @MainActor init(_ item: DragItem, results: AsyncStream<Result>.Continuation) {
        self.item = item
        self.results = results
        itemProvider = item.itemProvider
    }

    deinit { results.finish() }

    @MainActor var localObject: Any? { item.localObject }

    func setResult(string: String) { results.yield(.text(StyledText(string))) }

    func setResult(attributedString: NSAttributedString) {
        results.yield(.text(StyledText(bridging: attributedString)))
    }

    func setNoResult() { results.finish() }

    func setDefaultResult() { results.yield(.standard) }
}

extension TextControl {
    /// Only a paste delegate can make text of other types.
    func takes(_ provider: ItemProvider) -> Bool {
        if provider.hasText { return true }
        guard pasteDelegate != nil, let types = pasteConfiguration?.acceptableTypeIdentifiers else { return false }
        return types.contains(where: provider.hasItemConformingToTypeIdentifier)
    }

    /// Pastes what the clipboard holds. Returns false if there is no paste delegate, and the widget should paste.
    package func pasteThroughDelegate() -> Bool {
        guard pasteDelegate != nil else { return false }
        let pasteboard = window?.pasteboard ?? .general
        Task {
            let providers = await pasteboard.itemProviders(reportingTo: self).filter(takes)
            if !providers.isEmpty, canPaste(providers) { paste(itemProviders: providers) }
        }
        return true
    }

    func replaceSelection(with providers: [ItemProvider]) {
        guard isEditable, !store.isProtected(store.selection) else { return }
        let items = providers.map(DragItem.init)
        let arrival = TextArrival(of: items, by: .paste, into: self, at: store.selection, removing: nil)
        Task { await arrival.land() }
    }
}
