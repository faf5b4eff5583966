import Foundation

/// The rows that one drag has taken from a toolkit's list, wherever the app's changes take them.
@MainActor final class HostedCargo {
    /// What each of the drag's items carries.
    final class Ticket {
        let cargo: HostedCargo
        /// Its place in the cargo's order.
        let number: Int

        init(cargo: HostedCargo, number: Int) {
            self.cargo = cargo
            self.number = number
        }
    }

    private(set) weak var origin: Reorderer?
    /// Of the row that was taken hold of.
    let size: CGSize
    var isDropped = false
    private var marks: [ItemSequence.Mark] = []
    private let heldNumber: Int
    private var located: (revision: Int, indices: [Int?], set: Set<Int>)?

    init(holding held: Int, among indices: [Int], size: CGSize, in origin: Reorderer) {
        self.origin = origin
        self.size = size
        heldNumber = indices.firstIndex(of: held) ?? 0
    }

    /// Nil unless all the drag's items are rows of one list.
    static func of(_ session: any DragDropSession) -> HostedCargo? {
        // Only the list that a drag began in adds rows to it, but any other source may add something else.
        guard let first = session.items.first?.ticket else { return nil }
        return first.cargo.marks.count == session.items.count ? first.cargo : nil
    }

    /// Where each of the items is now, or nil for one that is gone.
    var indices: [Int?] { locate().indices }

    /// The row whose place becomes the gap.
    var heldIndex: Int? {
        let indices = indices
        guard indices.indices.contains(heldNumber) else { return nil }
        return indices[heldNumber] ?? indices.lazy.compactMap(\.self).first
    }

    /// Those that are still there, in the order on screen.
    var presentMarks: [(number: Int, mark: ItemSequence.Mark)] {
        let present = indices.enumerated().filter { $0.element != nil }.map { ($0.offset, marks[$0.offset]) }
        return present.sorted { $0.1.index < $1.1.index }
    }

    var rows: Set<Int> { locate().set }

    /// Returns a drag item for each of the rows.
    func add(rowsAt indices: [Int]) -> [DragItem] {
        guard let shown = origin?.items.shown else { return [] }
        located = nil
        return indices.map { index in
            let item = DragItem(itemProvider: ItemProvider())
            item.localObject = Ticket(cargo: self, number: marks.count)
            marks.append(shown.mark(at: index))
            return item
        }
    }

    private func locate() -> (revision: Int, indices: [Int?], set: Set<Int>) {
        guard let items = origin?.items else { return (0, [], []) }
        let revision = items.checkRevision()
        if let located, located.revision == revision { return located }
        let indices = items.shown.locate(marks)
        for (number, index) in indices.enumerated() {
            if let index { marks[number].index = index }
        }
        let fresh = (revision, indices, Set(indices.compactMap(\.self)))
        located = fresh
        return fresh
    }
}

extension DragItem {
    var ticket: HostedCargo.Ticket? { localObject as? HostedCargo.Ticket }
}
