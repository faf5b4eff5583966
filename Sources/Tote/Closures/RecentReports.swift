import Foundation

/// The arrays that an editor has given to `onChange` in the last moment.
///
/// A binding may hand each one back a turn of the event loop later. By then the next item of a drop may have landed, and
/// taking the old array for news would remove that item again.
@MainActor final class RecentReports<Element> {
    /// Beyond this many elements in all, the oldest arrays are let go.
    private static var mostElements: Int { 4_000_000 }

    private var reports: [(serial: Int, elements: [Element])] = []
    private var elementCount = 0
    private var nextSerial = 0
    private var isReporting = false

    func report(_ elements: [Element], to listener: ([Element]) -> Void) {
        let serial = nextSerial
        nextSerial += 1
        reports.append((serial, elements))
        elementCount += elements.count
        while elementCount > Self.mostElements { forgetOldest() }
        let wasReporting = exchange(&isReporting, with: true)
        listener(elements)
        isReporting = wasReporting
        // It goes by both queues, so as to come after the listener's own hop by either.
        DispatchQueue.main.async { [weak self] in
            Task { self?.forget(through: serial) }
        }
    }

    /// Whether this is the very array of a report that a later one has overtaken.
    func isOutdatedEcho(_ elements: [Element]) -> Bool {
        // All empty arrays share their storage, and a listener that answers at once means what it says.
        guard !elements.isEmpty, !isReporting else { return false }
        return reports.dropLast().contains { Self.shareStorage($0.elements, elements) }
    }

    private func forget(through serial: Int) {
        while let oldest = reports.first, oldest.serial <= serial { forgetOldest() }
    }

    private func forgetOldest() { elementCount -= reports.removeFirst().elements.count }

    private static func shareStorage(_ one: [Element], _ other: [Element]) -> Bool {
        one.withUnsafeBufferPointer { first in
            other.withUnsafeBufferPointer { second in first.baseAddress == second.baseAddress }
        }
    }
}
