import Foundation
internal import ToteBase

/// Reorders a toolkit's own list. It makes the moves, and coordinates the parts that drag, aim and animate.
@MainActor package final class Reorderer {
    package let items: any HostedItems
    package let rows: any HostedRows
    package private(set) weak var view: View?
    /// Lists that have the same group trade items.
    package var group: String?
    package var isEnabled = true { didSet { dragInteraction.isEnabled = isEnabled } }
    package var recordsUndo = true { didSet { if !recordsUndo { history.forget() } } }
    /// Whether a drag must be able to leave the window, to reach a list of the group.
    package var hasPartnerElsewhere: @MainActor () -> Bool = { false }
    /// Called after each drop, undo and redo that has changed the list.
    package var onChange: (@MainActor () -> Void)?
    package var onDraggingChange: (@MainActor () -> Void)?
    /// Takes each drop's step, in place of the view's undo manager.
    package var onStep: (@MainActor (ReorderStep) -> Void)?
    /// Takes the refusals that are otherwise shown to the user.
    package var onError: (@MainActor (any Error) -> Void)?

    private(set) lazy var source = HostedSource(owner: self)
    private(set) lazy var destination = HostedDestination(owner: self)
    private(set) lazy var display = HostedDisplay(owner: self)
    private(set) lazy var keyboard = HostedKeyboard(owner: self)
    private lazy var dragInteraction = DragInteraction(delegate: source)
    private lazy var dropInteraction = DropInteraction(delegate: destination)
    private lazy var history = UndoHistory(of: ObjectIdentifier(self))
    private var knownRevision: Int?
    private var changesByApp = 0

    package init(items: any HostedItems, rows: any HostedRows, view: View) {
        self.items = items
        self.rows = rows
        self.view = view
        view.keyboardPlaces = keyboard
        dropInteraction.takesOnlyLocalDrags = true
        view.addInteraction(dragInteraction)
        view.addInteraction(dropInteraction)
    }

    /// From a row's first move until it has landed.
    package var isDragging: Bool { !source.away.isEmpty }

    /// Leaves the list as if it had never been given.
    package func detach() {
        history.forget()
        display.stop()
        view?.removeInteraction(dragInteraction)
        view?.removeInteraction(dropInteraction)
        view?.keyboardPlaces = nil
        view = nil
    }

    /// Returns a number that stays the same for as long as only Tote changes the list.
    @discardableResult func checkEra() -> Int {
        if noteRevision() { changesByApp += 1 }
        return changesByApp
    }

    func report(_ error: ReorderError) { view?.reportTransferError(error, to: onError) }

    /// For all that runs the app's handlers, and looks at the two lists afterwards.
    func keepingAlive<Result>(with other: Reorderer, _ body: () -> Result) -> Result {
        items.keepingAlive { other.items.keepingAlive(body) }
    }

    /// Moves items here from a list, with their selection. Returns the way back, or nil if there was nothing to move.
    ///
    /// `plan` is asked twice: the app hears of the selection in between, and may change either list.
    func move(from origin: Reorderer, by plan: () -> Relocation?) -> WayBack? {
        guard items.canTakeItems(from: origin.items), let draft = plan(), !draft.changesNothing else { return nil }
        let leaving = draft.from.map(origin.items.stored.mark)
        let selected = origin.deselect(leaving)
        guard let relocation = plan(), let wayBack = perform(relocation, from: origin) else {
            origin.select(selected.map { leaving[$0] })
            return nil
        }
        if origin !== self, !selected.isEmpty { items.setSelected(items.selection, to: false) }
        select(selected.filter(wayBack.items.indices.contains).map { wayBack.items[$0] })
        return wayBack
    }

    private func perform(_ relocation: Relocation, from origin: Reorderer) -> WayBack? {
        guard !relocation.changesNothing, view != nil, origin.view != nil else { return nil }
        origin.willChange()
        if origin !== self { willChange() }
        var wayBack = WayBack(before: relocation, from: origin, to: self)
        var refusal: ReorderError?
        do {
            try items.perform(relocation, from: origin.items)
        } catch {
            refusal = error
        }
        let hasChanged = noteRevision()
        origin.noteRevision()
        if let refusal {
            report(refusal)
            return nil
        }
        if hasChanged { wayBack.itemsDidArrive(in: items.stored) }
        return wayBack
    }

    /// Makes a drop's move one step of undo, and tells the app.
    func didDrop(_ wayBack: WayBack) {
        let step = ReorderStep(wayBack)
        if let onStep {
            onStep(step)
        } else if recordsUndo, let manager = view?.undoManager {
            register(step, in: manager)
            manager.setActionName(tr("Move"))
        }
        wayBack.tellLists()
    }

    private func register(_ step: ReorderStep, in manager: UndoManager) {
        history.add(manager)
        manager.registerUndo(withTarget: self) { [weak manager] owner in
            let didReverse = step.reverse()
            if didReverse, let manager { owner.register(step, in: manager) }
        }
    }

    /// Returns whether the list has changed since the last call.
    @discardableResult private func noteRevision() -> Bool {
        let revision = items.checkRevision()
        return exchange(&knownRevision, with: revision) != revision
    }

    private func willChange() {
        // What the app has changed so far must not be taken for a part of this move.
        checkEra()
        display.start()
        display.stopGrowing()
        rows.holdScrollPosition()
    }

    /// A toolkit would lose track of a selected row that it sees removed. Returns which of the marks were selected.
    private func deselect(_ marks: [ItemSequence.Mark]) -> [Int] {
        let selection = Set(items.selection)
        guard !selection.isEmpty else { return [] }
        let indices = items.shown.locate(marks)
        let selected = marks.indices.filter { indices[$0].map(selection.contains) == true }
        items.setSelected(selected.compactMap { indices[$0] }.sorted(), to: false)
        return selected
    }

    private func select(_ marks: [ItemSequence.Mark]) {
        items.setSelected(items.shown.locate(marks).compactMap(\.self).sorted(), to: true)
    }
}
