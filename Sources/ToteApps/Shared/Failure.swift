import Foundation
import ToteAppPlatform

/// An error that is only a message for the user.
struct Failure: LocalizedError {
    let errorDescription: String?

    init(_ message: String) { errorDescription = message }
}

extension Error {
    /// Without the path, for a message that names the thing already.
    var cause: String {
        guard let fileError = self as? FileError else { return localizedDescription }
        return fileError.cause + "."
    }

    var isCancellation: Bool { self is CancellationError || (self as? CocoaError)?.code == .userCancelled }
}
