import Foundation
internal import ToteBase
import ToteTransfer

/// How long transfers may stand still, and how they fail.
package enum TransferLimits {
    package static let readStall: TimeInterval = 20
    package static let writeStall: TimeInterval = 60
    /// Listing them takes an app no work.
    package static let clipboardFormats: TimeInterval = 5
    /// An archiver answers only when it has extracted everything.
    package static let directSave: TimeInterval = 600
    /// How often a Tote source that is still producing shows that it lives.
    static let heartbeat: TimeInterval = 5
    package static let itemCount = 100_000

    package static let peerGone = ItemProviderError(.unknown, tr(error: "The other app quit during the transfer."))
    package static let cutShort = ItemProviderError(
        .unknown, tr(error: "The source stopped before it had sent the whole item."))
    package static let superseded = ItemProviderError(.unknown, tr(error: "The source no longer offers this item."))

    package static func stalled(for seconds: TimeInterval) -> ItemProviderError {
        ItemProviderError(.unknown, tr(error: "The other app did not answer for {1} seconds.", count: Int(seconds)))
    }
}
