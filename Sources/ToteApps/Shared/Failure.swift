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
        switch self {
        case let error as FileError: error.cause + "."
        case let error as UnfitFile: error.cause + "."
        default: localizedDescription
        }
    }

    var isCancellation: Bool { self is CancellationError || (self as? CocoaError)?.code == .userCancelled }
}
