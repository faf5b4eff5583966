import Foundation
import ToteGTK
import ToteGTKSupport

/// `ToteError`.
enum ErrorCode: Int32 {
    case declined, transfer
}

@_cdecl("tote_error_quark")
public func toteErrorQuark() -> UInt32 { g_quark_from_string("tote-error-quark") }

extension Error {
    /// The caller owns it.
    func makeGError(_ code: ErrorCode) -> UnsafeMutablePointer<GError> {
        guard isUserCancellation else {
            return g_error_new_literal(toteErrorQuark(), code.rawValue, localizedDescription)
        }
        return g_error_new_literal(g_io_error_quark(), gint(G_IO_ERROR_CANCELLED.rawValue), localizedDescription)
    }
}

extension Object {
    /// Emits `failed`.
    @MainActor func emitFailure(_ error: any Error, as code: ErrorCode) {
        let gError = error.makeGError(code)
        defer { g_error_free(gError) }
        emit(ObjectClass.Signal.failed.name, .boxed(gError, g_error_get_type()))
    }
}

extension ObjectClass.Signal {
    static let failed = Self(name: "failed", parameters: { [g_error_get_type()] })
}

extension View {
    /// Tells the handlers of an object's `failed` signal, or else the user. `name` is the item's.
    func reportTransferError(_ error: any Error, of name: String?, toHandlersOf object: Object) {
        guard object.hasHandler(for: ObjectClass.Signal.failed.name) else {
            return reportTransferError(error, of: name)
        }
        reportTransferError(error) { object.emitFailure(GLibError($0.describing(itemNamed: name)), as: .transfer) }
    }
}
