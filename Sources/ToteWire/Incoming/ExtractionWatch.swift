import Foundation
internal import ToteBase
import ToteTransfer

/// Tells when an archiver that gives no word of it has finished extracting.
package struct ExtractionWatch {
    /// What can be seen at one moment.
    package struct Look: Equatable, Sendable {
        package var entryCount = 0
        package var byteCount = 0
        package var hasFileOpen = false
        package var processorTime: TimeInterval = 0
        package var isRunning = true

        package init() {}
    }

    /// It is done once it has shown no sign of work for this long.
    package static let quietTime: TimeInterval = 1.5
    /// It may first ask for a password.
    package static let timeToStart: TimeInterval = 30
    /// Skipping through an archive takes a processor. A window at rest takes less than this share of one.
    private static let busyShare = 0.2
    /// The kernel counts in hundredths of a second, so a share means nothing below this.
    private static let leastProcessorTime: TimeInterval = 0.05

    private var previous = Look()
    private var lastChange: TimeInterval
    /// When it last showed a sign of work, and its processor time by then.
    private var lastWork: (time: TimeInterval, processorTime: TimeInterval?)

    package init(startingAt now: TimeInterval) {
        lastChange = now
        lastWork = (now, nil)
    }

    package mutating func isDone(given look: Look, at now: TimeInterval) throws -> Bool {
        defer { previous = look }
        guard look.isRunning else {
            // Ark has a setting by which it quits after extracting.
            guard look.entryCount > 0, !previous.hasFileOpen else { throw TransferLimits.peerGone }
            return true
        }
        let hasChanged = look.entryCount != previous.entryCount || look.byteCount != previous.byteCount
        if hasChanged { lastChange = now }
        if hasChanged || look.hasFileOpen || isBusy(look, at: now) || lastWork.processorTime == nil {
            lastWork = (now, look.processorTime)
        }
        guard now - lastChange < TransferLimits.directSave else {
            throw TransferLimits.stalled(for: TransferLimits.directSave)
        }
        let quiet = now - lastWork.time
        if look.entryCount > 0 { return quiet >= Self.quietTime }
        guard quiet < Self.timeToStart else {
            throw ItemProviderError(
                .itemUnavailable,
                tr(
                    error: "The archiver extracted nothing in {1} seconds. It may want a password.",
                    count: Int(Self.timeToStart)))
        }
        return false
    }

    private func isBusy(_ look: Look, at now: TimeInterval) -> Bool {
        guard let before = lastWork.processorTime else { return false }
        let used = look.processorTime - before
        return used >= Self.leastProcessorTime && used > (now - lastWork.time) * Self.busyShare
    }
}
