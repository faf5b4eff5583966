import Foundation

/// Makes a list's cells, and keeps those that have stopped showing for reuse.
@MainActor final class CellPool {
    private static let mostInReserve = 64

    private var makers: [String: @MainActor () -> ListCell] = [:]
    private var reserve: [String: [ListCell]] = [:]
    /// A cell on screen that the next request for its kind gets, so that it is filled anew in place.
    private var offered: ListCell?

    func register(_ identifier: String, make: @escaping @MainActor () -> ListCell) { makers[identifier] = make }

    func dequeue(_ identifier: String) -> ListCell? {
        let used = offered?.reuseIdentifier == identifier ? offered.take() : reserve[identifier]?.popLast()
        if let used {
            used.prepareForReuse()
            return used
        }
        let cell = makers[identifier]?()
        cell?.reuseIdentifier = identifier
        return cell
    }

    func require(_ identifier: String) -> ListCell {
        guard let cell = dequeue(identifier) else {
            preconditionFailure("No cell class is registered for the identifier “\(identifier)”")
        }
        return cell
    }

    /// Runs a request for a cell, with one that shows at the head of the queue.
    func offering(_ cell: ListCell, to request: () -> ListCell) -> ListCell {
        offered = cell
        defer { offered = nil }
        return request()
    }

    /// Takes a view off the screen. A cell that can be reused stays in the list, hidden.
    func takeBack(_ view: View) {
        guard let cell = view as? ListCell, let identifier = cell.reuseIdentifier,
            reserve[identifier, default: []].count < Self.mostInReserve
        else { return view.removeFromSuperview() }
        cell.isHidden = true
        cell.isCurrent = false
        reserve[identifier, default: []].append(cell)
    }
}
