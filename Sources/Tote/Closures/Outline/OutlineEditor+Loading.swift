import Foundation

// A placeholder is no node of the tree. It is put back at its item's place after each change, and is away while that
// place is hidden.
extension OutlineEditor {
    /// A dropped item that is on its way.
    @MainActor final class Arrival {
        let item: DragItem
        let step: OpenStep?
        var home: OutlineHome<Element.ID>
        var placeholder: Placeholder?

        init(_ item: DragItem, at home: OutlineHome<Element.ID>, step: OpenStep?) {
            self.item = item
            self.home = home
            self.step = step
        }
    }

    /// What one drop has added, so that undoing thousands of items is one change.
    @MainActor private final class Delivery {
        var ids: [Element.ID] = []
    }

    private struct Seat {
        let arrival: Arrival
        /// Nil if the place is hidden.
        let row: Int?
        let depth: Int
    }

    func load(at place: OutlineTree.Place, in drop: ListDrop) {
        drop.session.progressIndicatorStyle = .none
        let home = store.home(at: place)
        if let parent = home.parent { expand(parent) }
        let new = drop.session.items.filter(canInsert).map { Arrival($0, at: home, step: drop.session.step) }
        // Every placeholder has its place before the first load can end and call the app.
        arrivals += new
        seatPlaceholders()
        let delivery = Delivery()
        for arrival in new {
            if let placeholder = arrival.placeholder { drop.land(arrival.item, onAdded: placeholder) }
            drop.session.keepOpen { [self] in await load(arrival, for: delivery) }
        }
    }

    func seatPlaceholders() {
        guard let list, !arrivals.isEmpty else { return }
        let seats = arrivals.map(seat)
        if !seats.allSatisfy(isTaken) {
            // One that is added goes after the others at its row, where the deeper ones belong first.
            for seat in seats.sorted(by: { $0.depth > $1.depth }) { take(seat, in: list) }
        }
        for seat in seats {
            if let placeholder = seat.arrival.placeholder { list.outline.indent(placeholder, to: seat.depth) }
        }
    }

    private func seat(of arrival: Arrival) -> Seat {
        let place = store.placeForArrival(at: arrival.home)
        let depth = place.parent.map { store.tree.depth(of: $0) + 1 } ?? 0
        return Seat(arrival: arrival, row: store.tree.row(at: place), depth: depth)
    }

    private func isTaken(_ seat: Seat) -> Bool {
        seat.arrival.placeholder.flatMap { list?.placeholders.position(of: $0) }?.item == seat.row
    }

    private func take(_ seat: Seat, in list: ListView) {
        removePlaceholder(of: seat.arrival)
        guard let row = seat.row else { return }
        let placeholder = Placeholder(reuseIdentifier: Placeholder.spinnerIdentifier)
        seat.arrival.placeholder = placeholder
        list.expectSize(of: placeholder, for: seat.arrival.item, at: Position(0, row))
        list.placeholders.add(placeholder, at: Position(0, row), step: seat.arrival.step)
    }

    private func removePlaceholder(of arrival: Arrival) {
        guard let placeholder = arrival.placeholder.take() else { return }
        list?.placeholders.remove(placeholder)
        // If the list has gone, the step of undo must still be let go.
        placeholder.end()
    }

    private func load(_ arrival: Arrival, for delivery: Delivery) async {
        do {
            let element = try await importer(for: arrival.item)?.load(arrival.item)
            guard let element, !Task.isCancelled, arrival.step?.isAborted != true else { return abandon(arrival) }
            if let id = repeatedID(in: [element]) { throw RepeatedID(id) }
            commit(element, for: arrival, in: delivery)
        } catch {
            abandon(arrival)
            if !Task.isCancelled { reportFailure(error, of: arrival.item.itemProvider.suggestedName) }
        }
    }

    private func abandon(_ arrival: Arrival) {
        arrivals.removeAll { $0 === arrival }
        removePlaceholder(of: arrival)
    }

    private func commit(_ element: Element, for arrival: Arrival, in delivery: Delivery) {
        store.insert(element, at: store.placeForArrival(at: arrival.home), expanded: [])
        if let node = node(for: element.id) { keepOrder(around: arrival, nowAt: node) }
        if let row = path(of: element.id).map(Position.init) {
            announce { changes in
                changes.inserted = [row]
                changes.filled[row] = arrival.placeholder?.id
            }
        }
        abandon(arrival)
        list?.outline.shapeDidChange()
        if delivery.ids.isEmpty {
            record(in: undoManager) { editor, manager in
                editor.make(delivery.ids.map(OutlineEdit.remove), recordingIn: manager)
            }
        }
        delivery.ids.append(element.id)
        reportChange()
    }

    /// Items that were dropped at one place keep their order, whichever loads first.
    private func keepOrder(around landed: Arrival, nowAt node: Node) {
        let shared = landed.home
        var home = store.home(at: store.tree.place(before: node))
        for arrival in arrivals {
            if arrival === landed {
                home = store.home(at: store.tree.place(after: node))
            } else if arrival.home.parent == shared.parent, arrival.home.follower == shared.follower {
                arrival.home = home
            }
        }
    }
}
