import Foundation

/// Why a load failed. A cancelled load fails with `CocoaError.userCancelled` instead.
public struct ItemProviderError: LocalizedError, CustomNSError, CustomStringConvertible, Equatable {
    /// The kinds of failure, numbered as on iOS.
    public enum Code: Int, Sendable {
        /// The source or the transfer broke.
        case unknown = -1
        /// Nothing of that type is on offer, or not at this time.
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
    public init(_ code: Code, _ description: String) {
        self.code = code
        self.description = description
    }

    /// The same domain as on iOS.
    public static var errorDomain: String { "NSItemProviderErrorDomain" }
    /// The number of ``code``.
    public var errorCode: Int { code.rawValue }
    /// The same as ``description``.
    public var errorDescription: String? { description }
    /// Carries the description into `NSError`.
    public var errorUserInfo: [String: Any] { [NSLocalizedDescriptionKey: description] }
}
