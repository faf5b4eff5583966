import Foundation

extension View {
    /// Sets a handler for the errors of drops and pastes on this view and on the views inside it.
    ///
    /// ```swift
    /// let view = ImageView()
    /// view.dropDestination(for: Image.self) { [weak view] images, _ in
    ///     view?.image = images.first
    ///     return true
    /// }
    /// view.onTransferError { error in print(error.localizedDescription) }
    /// ```
    ///
    /// Wherever Tote does the loading, the error of each item that fails goes to the nearest view that has a handler.
    /// If no view has one, the error is shown to the user. A source's handler is told in the same way of an item that
    /// another app asked for in vain. A cancelled load is not reported.
    ///
    /// - Parameter handler: A closure that is called on the main actor, once for each error. It replaces the view's
    ///   earlier handler, and the view keeps it alive.
    /// - Returns: This view, so that calls can be chained.
    @discardableResult public func onTransferError(_ handler: @escaping @MainActor (any Error) -> Void) -> Self {
        self[attached: TransferErrorHandler.self] = TransferErrorHandler(handler)
        return self
    }

    /// Tells `own` or the nearest handler, or else the user. `name` is the item's.
    package func reportTransferError(
        _ error: any Error, of name: String? = nil, to own: (@MainActor (any Error) -> Void)? = nil
    ) {
        guard !error.isUserCancellation else { return }
        if let own { return own(error) }
        if let handler = lineage.lazy.compactMap({ $0[attached: TransferErrorHandler.self] }).first {
            return handler.handle(error)
        }
        let root = (self as? Window) ?? window
        root?.dragHost?.showError(error.describing(itemNamed: name))
    }
}

extension Error {
    /// The cause, with the item's name unless that is in it already.
    package func describing(itemNamed name: String?) -> String {
        let cause = localizedDescription
        guard let name, !cause.contains(name) else { return cause }
        return "\(name): \(cause)"
    }
}

@MainActor private final class TransferErrorHandler {
    let handle: @MainActor (any Error) -> Void

    init(_ handle: @escaping @MainActor (any Error) -> Void) { self.handle = handle }
}
