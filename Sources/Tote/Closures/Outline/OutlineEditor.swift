import Foundation

/// The tree behind a ``ReorderableOutline``.
///
/// The editor handles the outline's expansion, drags, drops and undo, and reports each change. The identifiers of the
/// elements must differ throughout the tree. This class belongs to the main actor.
@MainActor public final class OutlineEditor<Element: Identifiable & Transferable> {
    typealias Node = OutlineTree.Node

    /// A closure that is called on the main actor after each change to the tree, with the roots.
    ///
    /// Drops, undo, redo and the editor's editing methods call it. Setting ``items`` and calling ``sync(to:)`` do not.
    public var onChange: (@MainActor ([Element]) -> Void)?
    /// A closure that is called on the main actor for each element that the user selects.
    ///
    /// It is not called if you have given the outline another `delegate`.
    public var onSelect: (@MainActor (Element) -> Void)?
    /// A closure that is called on the main actor when a dropped item fails to load, or has an identifier that is
    /// already in the tree.
    ///
    /// If it is nil, the error goes to the nearest `onTransferError` handler, or else is shown to the user.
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

    /// The roots of the tree, each with its descendants.
    ///
    /// You may set this at any time, even from ``onChange``. Setting it does not call ``onChange``, and is not a step
    /// of undo.
    ///
    /// An element that is in both the old tree and the new one keeps its expansion, its place in a drag and its undo.
    /// It keeps its selection if it is still visible. If fewer than half of the old elements are left, the undo history
    /// is forgotten.
    public var items: [Element] {
        get { store.roots() }
        set {
            let oldCount = store.tree.count
            guard let survivorCount = replace(with: newValue) else { return }
            if 2 * survivorCount < oldCount { history.forget() }
        }
    }

    /// Replaces the tree as setting ``items`` does, but keeps the undo history however few of the elements are left.
    ///
    /// - Parameter items: The roots of a later state of the same tree.
    public func sync(to items: [Element]) { replace(with: items) }

    /// The element that has an identifier, or nil if there is none.
    ///
    /// - Parameter id: The identifier to look for, at any depth.
    public subscript(id: Element.ID) -> Element? { node(for: id).map { store.element(of: $0) } }

    /// Returns an element's parent, or nil if the element is a root or is not in the tree.
    ///
    /// - Parameter id: The identifier of the child.
    public func parent(of id: Element.ID) -> Element? {
        node(for: id).flatMap(store.tree.parent).map { store.element(of: $0) }
    }

    // MARK: Selection

    /// The elements that are selected, from top to bottom.
    public var selectedItems: [Element] { list?.selection.paths.compactMap { element(atRow: $0.item) } ?? [] }

    /// Makes one element the only selected one, expands its ancestors and scrolls to it.
    ///
    /// This does not call ``onSelect``.
    ///
    /// - Parameter id: The identifier of the element. Nothing happens if it is not in the tree.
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

    /// Returns whether an element is expanded, so that its children are visible whenever it is.
    ///
    /// An element whose children are hidden only because it is being dragged counts as expanded.
    ///
    /// - Parameter id: The identifier of the element. If it is not in the tree, the result is false.
    public func isExpanded(_ id: Element.ID) -> Bool {
        guard let node = node(for: id) else { return false }
        return store.tree.isExpanded(node) || list?.outline.drags.isFolded(id) == true
    }

    /// Expands an element, so that its children are visible whenever it is. Every element starts out collapsed.
    ///
    /// - Parameter id: The identifier of the element. Nothing happens if it is not in the tree.
    public func expand(_ id: Element.ID) { chooseExpansion(true, of: id) }

    /// Collapses an element, which hides its descendants.
    ///
    /// - Parameter id: The identifier of the element. Nothing happens if it is not in the tree.
    public func collapse(_ id: Element.ID) { chooseExpansion(false, of: id) }

    /// Expands every element of the tree.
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
