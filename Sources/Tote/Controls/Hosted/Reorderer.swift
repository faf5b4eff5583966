import Foundation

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

    /// Leaves the list as if it had never been given.
    package func detach() {
        history.forget()
        view?.removeInteraction(dragInteraction)
        view?.removeInteraction(dropInteraction)
        view?.keyboardPlaces = nil
        view = nil
    }

    /// It stays the same for as long as only Tote changes the list.
    var era: Int {
        let revision = items.revision
        if revision != knownRevision { changesByApp += 1 }
        knownRevision = revision
        return changesByApp
    }

    func report(_ error: ReorderError) { view?.reportTransferError(error, to: onError) }

    /// Moves items here from a list, with their selection. Returns the way back, or nil if nothing has changed.
    func perform(_ relocation: Relocation, from origin: Reorderer) -> WayBack? {
        guard !relocation.changesNothing else { return nil }
        let lists = origin === self ? [self] : [origin, self]
        for each in lists { each.willChange() }
        var wayBack = WayBack(before: relocation, from: origin, to: self)
        let wasSelected = origin.deselect(wayBack.items)
        do {
            try items.perform(relocation, from: origin.items)
        } catch {
            for each in lists { each.knownRevision = each.items.revision }
            origin.select(wayBack.items, where: wasSelected)
            report(error)
            return nil
        }
        let hasChanged = items.revision != knownRevision
        for each in lists { each.knownRevision = each.items.revision }
        // An app that makes the move itself may do so later, or with new objects.
        wayBack.itemsDidArrive(at: relocation.to, in: hasChanged ? items.stored : nil)
        if origin !== self, wasSelected.contains(true) { items.setSelected(items.selection, to: false) }
        select(wayBack.items, where: wasSelected)
        return wayBack
    }

    /// Makes a drop's move one step of undo, and tells the app.
    func didDrop(_ wayBack: WayBack) {
        let step = ReorderStep(wayBack)
        if let onStep {
            onStep(step)
        } else if recordsUndo, let manager = view?.undoManager {
            register(step, in: manager)
            manager.setActionName(Phrase.move.text())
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

    private func willChange() {
        items.retainBriefly()
        _ = era
        display.start()
        display.stopGrowing()
        rows.holdScrollPosition()
    }

    /// Returns whether each was selected. A toolkit would lose track of a selected row that it sees removed.
    private func deselect(_ marks: [ItemSequence.Mark]) -> [Bool] {
        let selection = Set(items.selection)
        guard !selection.isEmpty else { return marks.map { _ in false } }
        let indices = items.shown.locate(marks)
        items.setSelected(indices.compactMap(\.self).filter(selection.contains).sorted(), to: false)
        return indices.map { $0.map(selection.contains) == true }
    }

    private func select(_ marks: [ItemSequence.Mark], where wasSelected: [Bool]) {
        let chosen = zip(marks, wasSelected).filter(\.1).map(\.0)
        items.setSelected(items.shown.locate(chosen).compactMap(\.self).sorted(), to: true)
    }
}
