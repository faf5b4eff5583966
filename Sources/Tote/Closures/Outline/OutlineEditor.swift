import Foundation

/// The tree behind a ``ReorderableOutline``, with its expansion, drags, drops and undo.
///
/// The ids must differ throughout the tree.
@MainActor public final class OutlineEditor<Element: Identifiable & Transferable> {
    typealias Node = OutlineTree.Node

    /// Called with the roots after every change: by a drop, an undo, or one of the methods here.
    public var onChange: (@MainActor ([Element]) -> Void)?
    /// Called for each element that the user selects, unless the outline has been given another `delegate`.
    public var onSelect: (@MainActor (Element) -> Void)?
    /// Called when a dropped item fails to load, or has an id that is here already. Without it, the error goes where
    /// those of any view do.
    public var onError: (@MainActor (any Error) -> Void)?

    var store: OutlineStore<Element>
    weak var list: ListView?
    var importers: [Importer] = []
    var receivers: [Receiver] = []
    /// The dropped items that have yet to load, in the order of their placeholders.
    var arrivals: [Arrival] = []
    private var lastingManager = LastingUndoManager()
    private let reports = RecentReports<Element>()
    private lazy var history = UndoHistory(of: ObjectIdentifier(self))

    init(_ items: [Element], children: ChildrenPath<Element>) { store = OutlineStore(items, children: children) }

    // MARK: Elements

    /// The roots. They may be set at any time, also from ``onChange``, which setting them does not call.
    ///
    /// An element that is in both the old tree and the new keeps its expansion, its selection while it shows, its place
    /// in a drag and its undo. If fewer than half of the old elements are left, undo is forgotten.
    public var items: [Element] {
        get { store.roots() }
        set {
            let oldCount = store.tree.count
            guard let survivorCount = replace(with: newValue) else { return }
            if 2 * survivorCount < oldCount { history.forget() }
        }
    }

    /// Sets ``items`` to a later state of the same tree, so that undo is kept however few of the elements are left.
    public func sync(to items: [Element]) { replace(with: items) }

    /// The element with an id, at any depth.
    public subscript(id: Element.ID) -> Element? { node(for: id).map { store.element(of: $0) } }

    /// Nil for a root, and for an id that is not here.
    public func parent(of id: Element.ID) -> Element? {
        node(for: id).flatMap(store.tree.parent).map { store.element(of: $0) }
    }

    // MARK: Selection

    /// The selected elements, from top to bottom.
    public var selectedItems: [Element] { list?.selection.paths.compactMap { element(atRow: $0.item) } ?? [] }

    /// Selects just one element, expands its ancestors and scrolls to it. ``onSelect`` is not called.
    public func select(_ id: Element.ID) {
        guard let node = node(for: id) else { return }
        // From the inside out, the list hears of all the new rows at once.
        for ancestor in sequence(first: node, next: { self.store.tree.parent(of: $0) }).dropFirst() {
            expand(store.outline.key(of: ancestor))
        }
        list?.selection.clear()
        list?.select(rowID(of: id), scrollPosition: ListScrollPosition.none)
    }

    // MARK: Expansion

    /// Whether an element's children show when it does. One that is folded only for a drag counts as expanded.
    public func isExpanded(_ id: Element.ID) -> Bool {
        guard let node = node(for: id) else { return false }
        return store.tree.isExpanded(node) || list?.outline.drags.isFolded(id) == true
    }

    /// Shows an element's children. At first, every element is collapsed.
    public func expand(_ id: Element.ID) { chooseExpansion(true, of: id) }

    /// Hides an element's children.
    public func collapse(_ id: Element.ID) { chooseExpansion(false, of: id) }

    /// Shows every element.
    public func expandAll() { show(OutlineStore(items, children: store.children) { _ in true }) }

    private func chooseExpansion(_ isExpanded: Bool, of id: Element.ID) {
        guard let node = node(for: id), let outline = list?.outline else { return }
        outline.springs.forget(id)
        if !isExpanded { outline.drags.forgetFold(of: id) }
        outline.setExpanded(isExpanded, OutlineItem(section: 0, node: node), cause: .user)
    }

    // MARK: For the other parts

    func node(for id: Element.ID) -> Node? { store.outline.node(for: id) }

    func element(atRow row: Int) -> Element? { store.tree.node(atRow: row).map { store.element(of: $0) } }

    func path(of id: Element.ID) -> IndexPath? {
        node(for: id).flatMap(store.tree.row(of:)).map { IndexPath(item: $0, section: 0) }
    }

    func rowID(of id: Element.ID) -> ItemID? { path(of: id).flatMap { list?.item(at: $0) } }

    /// Tells the list of a change that has been made. A list that has yet to count its rows need not be told.
    func announce(_ describe: (inout ListChanges) -> Void) {
        guard let list, list.model.isLoaded else { return }
        var changes = ListChanges()
        describe(&changes)
        guard !changes.isEmpty else { return }
        list.model.change { batch in
            batch.addItemChanges(changes)
            batch.filled.merge(changes.filled) { first, _ in first }
        }
    }

    /// Has the changed elements' cells filled again, and tells the app.
    func reportChange() {
        let rows = store.takeChangedRows()
        announce { $0.reloaded = rows.map { Position(0, $0) } }
        // The app holds the very objects, and may read their children at any time.
        if Element.self is AnyClass { _ = items }
        if let onChange { reports.report(items, to: onChange) }
    }

    var undoManager: UndoManager? { lastingManager.current(for: list) }

    func record(in manager: UndoManager?, undo: @escaping @MainActor (OutlineEditor, UndoManager?) -> Void) {
        guard let manager else { return }
        history.add(manager)
        manager.registerUndo(withTarget: self) { [weak manager] in undo($0, manager) }
    }

    // MARK: A new tree

    /// Returns how many of the old elements are left. Nil if the roots are only an echo of ``onChange``.
    @discardableResult private func replace(with roots: [Element]) -> Int? {
        guard !reports.isOutdatedEcho(roots) else { return nil }
        let holdsValues = !(Element.self is AnyClass)
        if holdsValues, store.knownRoots?.isUnchangedCopy(of: roots) == true {
            list?.cells.refreshAll()
            return nil
        }
        var survivorCount = 0
        let old = store.outline
        let new = OutlineStore(roots, children: store.children) { id in
            guard let node = old.node(for: id) else { return false }
            survivorCount += 1
            return old.tree.isExpanded(node)
        }
        show(new)
        return survivorCount
    }

    private func show(_ new: OutlineStore<Element>) {
        let old = exchange(&store, with: new).outline
        announce { changes in
            let oldRows = Dictionary(uniqueKeysWithValues: zip(old.keys(skippingHidden: true), 0...))
            let sources = new.outline.keys(skippingHidden: true).map { oldRows[$0] }
            changes = ListChanges(oldCount: oldRows.count, sources: sources)
        }
        // Any element may have a new look, a new size and a new parent, although no row has moved.
        list?.cells.refreshAll()
        list?.geometry.invalidate()
        shapeDidChange()
    }

    func shapeDidChange() {
        list?.outline.shapeDidChange()
        seatPlaceholders()
    }
}

extension OutlineEditor: OutlineSource {
    func outlineTree(in section: Int) -> OutlineTree? { section == 0 ? store.tree : nil }

    func outlineKey(of item: OutlineItem) -> AnyHashable { store.outline.key(of: item.node) }

    func outlineItem(for key: AnyHashable) -> OutlineItem? {
        (key.base as? Element.ID).flatMap(node).map { OutlineItem(section: 0, node: $0) }
    }

    func canHaveChildren(_ item: OutlineItem) -> Bool { store.canHaveChildren(item.node) }

    func mayLoadChildren(_ item: OutlineItem) -> Bool { false }

    func takes(_ dragItems: [DragItem], onto item: OutlineItem) -> Bool { canDropOnElement(dragItems) }

    func setExpanded(_ isExpanded: Bool, _ item: OutlineItem, cause: ExpansionCause) {
        let oldRows = store.tree.rows(of: item.node).dropFirst()
        store.setExpanded(isExpanded, item.node)
        let newRows = store.tree.rows(of: item.node).dropFirst()
        announce { changes in
            changes.deleted = oldRows.map { Position(0, $0) }
            changes.inserted = newRows.map { Position(0, $0) }
        }
        seatPlaceholders()
    }
}
