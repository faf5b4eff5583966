import Foundation

/// The reason why a load has failed.
///
/// A cancelled load fails with `CocoaError.userCancelled` instead. The error may be used from any thread.
public struct ItemProviderError: LocalizedError, CustomNSError, CustomStringConvertible, Equatable {
    /// The kinds of failure, whose numbers are those that iOS uses.
    ///
    /// A code may be used from any thread.
    public enum Code: Int, Sendable {
        /// The source or the transfer broke.
        case unknown = -1
        /// The item is not offered in the wanted type, or can't be had at this time.
        case itemUnavailable = -1000
        /// The bytes are not what their type says.
        case unexpectedValueClass = -1100
        /// The item can't be turned into the form that was asked for.
        case unavailableCoercion = -1200
    }

    /// The kind of failure.
    public let code: Code
    /// The cause, in words for the user.
    public let description: String

    /// Makes an error for a load handler or a reader to report.
    ///
    /// - Parameters:
    ///   - code: The kind of failure, which a receiver can test for.
    ///   - description: The cause as a sentence, which may be shown to the user.
    public init(_ code: Code, _ description: String) {
        self.code = code
        self.description = description
    }

    /// The domain of the error as an `NSError`, which is the one that iOS uses.
    public static var errorDomain: String { "NSItemProviderErrorDomain" }
    /// The number of ``code``.
    public var errorCode: Int { code.rawValue }
    /// The same text as ``description``.
    public var errorDescription: String? { description }
    /// The user info of the error as an `NSError`, which holds the description.
    public var errorUserInfo: [String: Any] { [NSLocalizedDescriptionKey: description] }
}
