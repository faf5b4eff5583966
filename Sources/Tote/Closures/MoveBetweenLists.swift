import Foundation

/// Entries that have gone from one editor to another, and the way back.
///
/// Both halves are undone together, so an element returns as it is now, and only if it is still where it was moved to.
@MainActor struct MoveBetweenLists<Element> {
    typealias Entry = ArrayEntry<Element>
    typealias Entries = UndoableArray<Entry>

    private weak var source: Entries?
    private weak var destination: Entries?
    /// Where each entry stood in the source, and the entry that stands for it in the destination. No two lists share an
    /// entry, whatever undo brings back.
    private let moves: [(home: Entries.Home, arrival: Entry)]

    /// The entries for the destination, by the ids that they had in the source.
    var arrivals: [UUID: Entry] { Dictionary(uniqueKeysWithValues: moves.map { ($0.home.element.id, $0.arrival) }) }

    init(of ids: Set<UUID>, from source: Entries, to destination: Entries) {
        self.source = source
        self.destination = destination
        moves = source.homes(of: ids).map { ($0, Entry($0.element.value)) }
    }

    private init(reversing move: MoveBetweenLists, homes: [Entries.Home], originals: [UUID: Entry]) {
        source = move.destination
        destination = move.source
        moves = homes.compactMap { home in originals[home.element.id].map { (home, $0) } }
    }

    func leaveSource(recordingIn manager: UndoManager?) {
        // This action does nothing, but ties the step to the source: if that starts afresh or goes, so does the step.
        source?.record(in: manager) { _, _ in }
        source?.remove(Set(moves.map(\.home.element.id)), recordingIn: nil)
    }

    /// For when the arrivals are in the destination.
    func recordArrival(in manager: UndoManager?) {
        destination?.record(in: manager) { _, manager in undo(recordingIn: manager) }
    }

    private func undo(recordingIn manager: UndoManager?) {
        guard let source, let destination else { return }
        let originals = Dictionary(uniqueKeysWithValues: moves.map { ($0.arrival.id, $0.home.element) })
        let homes = destination.homes(of: Set(originals.keys))
        guard !homes.isEmpty else { return }
        let stillThere = Set(homes.map(\.element.id))
        let returning = moves.filter { stillThere.contains($0.arrival.id) }
        let reverse = MoveBetweenLists(reversing: self, homes: homes, originals: originals)
        reverse.leaveSource(recordingIn: manager)
        for move in returning { move.home.element.value = move.arrival.value }
        source.restore(returning.map(\.home), recordingIn: nil)
        reverse.recordArrival(in: manager)
    }
}
