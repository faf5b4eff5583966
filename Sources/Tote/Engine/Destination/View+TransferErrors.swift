import Foundation

extension View {
    /// Takes the errors of drops and pastes on this view and those inside it, which are otherwise shown to the user.
    ///
    /// ```swift
    /// view.dropDestination(for: Image.self) { images, _ in add(images) }
    ///     .onTransferError { error in status.text = error.localizedDescription }
    /// ```
    ///
    /// It hears of each item that fails where Tote does the loading. A cancel is no error.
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
        let cause = error.localizedDescription
        let message = if let name, !cause.contains(name) { "\(name): \(cause)" } else { cause }
        let root = (self as? Window) ?? window
        root?.dragHost?.showError(message)
    }
}

@MainActor private final class TransferErrorHandler {
    let handle: @MainActor (any Error) -> Void

    init(_ handle: @escaping @MainActor (any Error) -> Void) { self.handle = handle }
}
