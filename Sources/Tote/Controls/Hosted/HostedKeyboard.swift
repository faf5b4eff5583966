import Foundation
internal import ToteBase

/// Keyboard drags in a toolkit's list: which row is picked up, and where the arrows take the gap.
final class HostedKeyboard: NamesKeyboardPlaces, ChoosesSourceByKeys {
    private weak var owner: Reorderer?
    /// The row that the arrows have chosen while the container itself has the focus, since its rows take none.
    private var cursor = 0
    private let ring = ChoiceRing()

    init(owner: Reorderer) { self.owner = owner }

    /// The row that a keyboard drag would pick up.
    var currentRow: Int? {
        guard let owner else { return nil }
        if let focused = owner.rows.focusedIndex { return focused }
        let count = owner.items.shown.count
        return count > 0 && owner.rows.choosesRowsByKeys ? min(cursor, count - 1) : nil
    }

    var pickUpPoint: CGPoint? { currentRow.flatMap { owner?.display.frame(ofRowAt: $0) }?.midpoint }

    var targetedPart: View? { nil }

    /// Another list than the drag's own is told apart by a row that shows in it.
    var spokenName: String {
        guard let owner, owner.destination.vacated == nil else { return tr("List") }
        guard let row = owner.rows.portrait(ofRowAt: firstRowInView(of: owner))?.accessibilityLabel else {
            return tr("List")
        }
        // Translators: What a screen reader calls a list that has no name. {1} is one of its rows.
        return tr("List with {1}", row)
    }

    var spokenPlace: (position: Int, count: Int)? { owner?.destination.outcome.map { ($0.index + 1, $0.count) } }

    func mayAcceptElsewhere(_ session: any SourceSession) -> Bool { false }

    func focus(rowAt index: Int) {
        cursor = index
        owner?.rows.focus(rowAt: index)
    }

    // MARK: Aiming

    /// The gap starts where the row is, or else at the first row in view.
    func dragDidArrive() {
        guard let owner else { return }
        owner.destination.aim(before: owner.destination.vacated ?? firstRowInView(of: owner))
    }

    func aim(_ key: Key.Name?, for session: any SourceSession) -> CGPoint {
        guard let owner, let view = owner.view else { return .zero }
        if let key, let boundary = owner.destination.opening?.boundary {
            moveGap(from: boundary, by: key, in: owner)
        }
        if key == nil { showArrival(in: view, of: owner) }
        // Enter would only cancel, so the arrows say why they do nothing.
        if key != nil, session.operation == .forbidden { owner.destination.explainRefusal() }
        // The gap's new place is known after the next layout, and the previews glide there then.
        return session.location(in: view)
    }

    /// Tab may lead to a list that is itself scrolled out of sight, as a board's columns are.
    private func showArrival(in view: View, of owner: Reorderer) {
        let row = owner.destination.boundary.flatMap(owner.display.frame)
        view.scrollEverythingToShow(row ?? view.bounds)
    }

    /// It steps through the indices that the carried row could have.
    private func moveGap(from boundary: Int, by key: Key.Name, in owner: Reorderer) {
        let vacated = owner.destination.vacated
        let count = owner.items.shown.count
        let isPastVacated = vacated.map { $0 < boundary } ?? false
        let index = isPastVacated ? boundary - 1 : boundary
        let next = self.index(after: key, from: index, last: vacated == nil ? count : count - 1)
        let passesVacated = vacated.map { $0 <= next } ?? false
        owner.destination.aim(before: passesVacated ? next + 1 : next)
        if count > 0 { owner.rows.reveal(rowAt: min(next, count - 1)) }
    }

    func didLayOut() {
        guard let owner, let view = owner.view, let gap = owner.display.gap else { return }
        guard let session = owner.destination.session, session.contact == .keyboard else { return }
        session.localDragSession?.forSource?.glide(to: view.convert(gap.midpoint, to: nil))
    }

    private func index(after key: Key.Name, from index: Int, last: Int) -> Int {
        guard let owner, let rows = owner.display.rows else { return index }
        let page = max(rowsInView(of: owner).count - 1, 1)
        let step =
            switch key {
            case .up: rows.step(toward: .up)
            case .down: rows.step(toward: .down)
            case .left: rows.step(toward: .left)
            case .right: rows.step(toward: .right)
            case .pageUp: -page
            case .pageDown: page
            case .home: -index
            case .end: last - index
            default: 0
            }
        return (index + step).clamped(from: 0, to: last)
    }

    private func firstRowInView(of owner: Reorderer) -> Int { rowsInView(of: owner).first ?? 0 }

    private func rowsInView(of owner: Reorderer) -> [Int] {
        guard let view = owner.view, let rows = owner.display.rows else { return [] }
        let innermost = view.scrollers(around: .zero).first?.viewportInWindow
        return rows.indices.filter { index in
            guard let frame = rows.frame(at: index) else { return false }
            let middle = view.convert(frame.midpoint, to: nil)
            return innermost?.contains(middle) ?? true
        }
    }

    // MARK: Rows that take no focus

    func beginChoosing() -> Bool {
        guard let owner, owner.isEnabled, owner.rows.focusInPlaceOfRows(), let current = currentRow else {
            return false
        }
        owner.rows.reveal(rowAt: current)
        pointOut(rowAt: current, of: owner)
        return true
    }

    /// Returns false past either end, so that the focus moves on.
    func chooseSource(by key: Key) -> Bool {
        guard let owner, owner.rows.choosesRowsByKeys, key == Key(key.name), let current = currentRow else {
            return false
        }
        let next = index(after: key.name, from: current, last: owner.items.shown.count - 1)
        guard next != current else { return false }
        cursor = next
        owner.rows.reveal(rowAt: next)
        pointOut(rowAt: next, of: owner)
        return true
    }

    private func pointOut(rowAt index: Int, of owner: Reorderer) {
        guard let view = owner.view, let window = view.window else { return }
        window.host?.announce(owner.rows.portrait(ofRowAt: index)?.accessibilityLabel ?? tr("item"))
        guard let frame = owner.display.frame(ofRowAt: index) else { return }
        ring.show(around: frame, of: view, in: window)
    }
}
