import Foundation

extension CollectionView {
    /// Starts to move an item under the control of a gesture that you track yourself.
    ///
    /// The movement follows the item through changes to the collection. It is cancelled if the item is deleted. A
    /// reload cancels it too, unless the data source is diffable or adopts ``DataSourceModelAssociation``.
    ///
    /// - Parameter indexPath: The item to move.
    /// - Returns: False if the item does not exist or can't be moved, or if a drag or another movement is under way.
    @discardableResult public func beginInteractiveMovementForItem(at indexPath: IndexPath) -> Bool {
        guard let id = item(at: indexPath) else { return false }
        return moves.movement.begin(with: id)
    }

    /// Moves the cell of the current interactive movement to a point.
    ///
    /// A gap opens at that point. Near an edge, the collection scrolls.
    ///
    /// - Parameter targetPosition: Where the centre of the cell goes, in the collection's coordinates, which scroll
    ///   with its content.
    public func updateInteractiveMovementTargetPosition(_ targetPosition: CGPoint) {
        moves.movement.hold(at: targetPosition)
    }

    /// Ends the interactive movement, and asks the data source to move the item to the gap.
    ///
    /// Whatever the data source registers with the undo manager becomes one step of undo.
    public func endInteractiveMovement() { moves.movement.end() }

    /// Ends the interactive movement, and returns the item to its place without telling the data source.
    public func cancelInteractiveMovement() { moves.movement.cancel() }
}

/// A move that the app drives, with no drag: the item's own cell follows the app's point.
@MainActor final class InteractiveMovement {
    private struct Held {
        var id: ItemID
        /// What the app's model calls it.
        let key: AnyHashable?
        /// Measured from the list's visible corner, so that it stays while the list scrolls. Nil until it is given.
        var point: CGPoint?
        var target: Boundary?
        var scrolling: AutoScroll?
    }

    private unowned let list: ListView
    private var held: Held?

    init(list: ListView) { self.list = list }

    var item: ItemID? { held?.id }

    func begin(with id: ItemID) -> Bool {
        let isBusy = held != nil || list.hasActiveDrag || list.hasActiveDrop
        guard !isBusy, list.moves.canMove(id), let position = list.snapshot.position(of: id) else { return false }
        held = Held(id: id, key: list.keyReader(position))
        list.setNeedsLayout()
        return true
    }

    func hold(at point: CGPoint) {
        guard held != nil else { return }
        held?.point = point.subtracting(list.scrollOffset)
        aim()
        scrollIfNearEdge(point)
    }

    func end() {
        aim()
        guard let ended = held else { return }
        cancel()
        guard let source = list.snapshot.position(of: ended.id), let boundary = ended.target,
            let target = list.moves.finalPosition(at: boundary, from: source)
        else { return }
        let move = { self.list.moves.requireMove(from: source.path, to: target.path) }
        if let manager = list.undoManager { manager.performStep(move) } else { move() }
    }

    func cancel() {
        guard held.take() != nil else { return }
        list.destination.gap.close()
        list.setNeedsLayout(animated: true)
    }

    /// It aims again before the next frame, and not at once: the app may be in the middle of its change.
    func contentsDidChange() {
        guard held != nil else { return }
        list.window?.clock.after(0) { [weak list] in list?.moves.movement.aim() }
    }

    func heldFrame(of id: ItemID, size: CGSize) -> CGRect? {
        guard id == held?.id, let point = held?.point else { return nil }
        return CGRect(center: point.adding(list.scrollOffset), size: size)
    }

    /// The held cell is drawn last, in front of those that it passes.
    func raisingHeldView(in views: [View]) -> [View] {
        guard let item, let raised = list.cells[.item(item)] else { return views }
        return views.filter { $0 !== raised } + [raised]
    }

    private func aim() {
        guard let id = findItem() else { return cancel() }
        list.setNeedsLayout()
        guard let point = held?.point, let size = list.geometry.restingFrame(of: id)?.size,
            let aim = list.geometry.aim(at: point.adding(list.scrollOffset), source: id)
        else { return }
        let target = list.moves.permitted(aim.boundary, forMoving: id)
        // The delegate may have ended the movement.
        guard held != nil else { return }
        held?.target = target
        guard let clock = list.window?.clock else { return }
        let opening = ListGap.Opening(boundary: target, size: size, source: id)
        list.destination.gap.open(opening, after: list.client.dropStyle.reorderingPause, on: clock)
    }

    /// After a reload the item has a new identity. Nil if it is gone, or can't be recognised.
    private func findItem() -> ItemID? {
        guard let held else { return nil }
        if list.snapshot.contains(held.id) { return held.id }
        guard let key = held.key, let id = list.positions(of: [key])[key].flatMap(list.snapshot.item) else {
            return nil
        }
        self.held?.id = id
        return id
    }

    // MARK: Scrolling

    private func scrollIfNearEdge(_ point: CGPoint) {
        let depth = AutoScroll.depth(of: point, in: list.bounds, along: list.scrollAxis)
        guard depth != 0, let window = list.window else {
            held?.scrolling = nil
            return
        }
        let now = window.clock.now
        let continued = held?.scrolling?.moved(toDepth: depth, now: now)
        held?.scrolling = continued ?? AutoScroll(depth: depth, now: now)
        window.eachFrame(for: ObjectIdentifier(self)) { [weak list] in list?.moves.movement.scroll() == true }
    }

    /// Returns whether another frame is needed.
    private func scroll() -> Bool {
        guard held?.scrolling != nil, let now = list.window?.clock.now else { return false }
        guard let distance = held?.scrolling?.step(at: now) else { return true }
        guard list.scroll(by: distance) else { return false }
        aim()
        return true
    }
}
