import Foundation

/// What one drag has taken from a list's outlines. It holds keys, which outlast a row that a change hides.
@MainActor final class OutlineCargo {
    /// Where a pointer or a finger took hold of a row.
    struct Grab {
        /// How far along the row the contact would be if the row were a root.
        let rootDistance: CGFloat
        var home: Home?
    }

    /// Where the grabbed row was, if folding has moved it from under the contact. Until the contact leaves that
    /// place, the drag still aims at the row.
    struct Home {
        let id: ItemID
        let frame: CGRect
        let contentOffset: CGPoint
    }

    private(set) weak var session: (any DragSession)?
    var keys: Set<AnyHashable> = []
    /// Those that are to be expanded again.
    var folded: Set<AnyHashable> = []
    /// The selected rows that folding has hidden.
    var hiddenSelection: [AnyHashable] = []
    var grab: Grab?
    /// By section. They are found once for each change, and not for each move of the contact.
    var rows: [Int: CarriedRows] = [:]

    init(session: any DragSession) { self.session = session }
}

/// Follows the drags that have taken items from a list's outlines, and folds their children away meanwhile.
@MainActor final class OutlineDrags {
    private unowned let list: ListView
    private var cargoes: [OutlineCargo] = []
    private var isFoldDue = false

    init(list: ListView) { self.list = list }

    private var outline: ListOutline { list.outline }

    func cargo(of session: (any DragSession)?) -> OutlineCargo? {
        guard let session else { return nil }
        return cargoes.first { $0.session === session }
    }

    func isCarrying(_ key: AnyHashable) -> Bool { cargoes.contains { $0.keys.contains(key) } }

    /// Whether an item is collapsed only because it is being dragged.
    func isFolded(_ key: AnyHashable) -> Bool { cargoes.contains { $0.folded.contains(key) } }

    /// The app has collapsed a folded item, which is then to stay so.
    func forgetFold(of key: AnyHashable) {
        for cargo in cargoes { cargo.folded.remove(key) }
    }

    /// Those of a drag's items that it can still move. A delegate is told of rows, so it can't move one whose row has
    /// been hidden; a list that owns its items can.
    func items(of session: (any DragSession)?) -> [OutlineItem] {
        let present = cargo(of: session)?.keys.compactMap { outline.source?.outlineItem(for: $0) } ?? []
        guard !list.ownsItsItems, !present.isEmpty else { return present }
        let rows = list.source.cargo(of: session)?.ids ?? []
        return present.filter { outline.id(of: $0).map(rows.contains) == true }
    }

    func nodes(of session: (any DragSession)?, in section: Int) -> [OutlineTree.Node] {
        items(of: session).filter { $0.section == section }.map(\.node)
    }

    func rows(of session: (any DragSession)?, in section: Int) -> CarriedRows {
        guard let cargo = cargo(of: session), let tree = outline.tree(in: section) else { return CarriedRows() }
        if let known = cargo.rows[section] { return known }
        let rows = CarriedRows(nodes(of: session, in: section), in: tree)
        cargo.rows[section] = rows
        return rows
    }

    // MARK: A drag's life

    func take(_ ids: Set<ItemID>, for session: any DragSession) {
        let known = cargo(of: session)
        let cargo = known ?? OutlineCargo(session: session)
        if known == nil { cargoes.append(cargo) }
        cargo.keys.formUnion(ids.compactMap(outline.key))
        cargo.rows = [:]
        guard known == nil, let grabbed = grabbedRow(among: ids, by: session) else { return fold(cargo) }
        grab(grabbed, at: session.location(in: list), for: cargo)
    }

    /// The app may be in the middle of its change, so what that has unfolded is folded again a moment later.
    func rowsDidChange() {
        for cargo in cargoes { cargo.rows = [:] }
        guard !cargoes.isEmpty, !isFoldDue, let clock = list.window?.clock else { return }
        isFoldDue = true
        clock.after(0) { [weak list] in list?.outline.drags.foldAgain() }
    }

    func end(_ session: any DragSession) {
        guard let cargo = cargo(of: session) else { return }
        cargoes.removeAll { $0 === cargo }
        for key in cargo.folded { setExpanded(true, key) }
        guard list.allowsMultipleSelection || list.selection.isEmpty else { return }
        for key in cargo.hiddenSelection {
            if let id = outline.source?.outlineItem(for: key).flatMap(outline.id) { list.selection.add(id) }
        }
    }

    // MARK: Grabbing

    /// The lifted row that is under the contact, or whose descendant is.
    private func grabbedRow(among ids: Set<ItemID>, by session: any DragSession) -> ItemID? {
        guard session.forSource?.contact != .keyboard,
            let pressed = list.cells.item(at: session.location(in: list)).flatMap(outline.item(of:))
        else { return nil }
        return sequence(first: pressed, next: outline.parent).lazy.compactMap(outline.id).first(where: ids.contains)
    }

    private func grab(_ id: ItemID, at point: CGPoint, for cargo: OutlineCargo) {
        let indentation = CGFloat(outline.depth(of: id) ?? 0) * ListOutline.indentation
        cargo.grab = OutlineCargo.Grab(rootDistance: outline.distanceAlongRow(of: point) - indentation)
        let pressedFrame = list.cells.item(at: point).flatMap(list.geometry.restingFrame)
        let oldOffset = list.contentOffset
        fold(cargo)
        guard !cargo.folded.isEmpty, let pressedFrame else { return }
        // A list that has become shorter may scroll back.
        list.layoutIfNeeded()
        let offset = list.contentOffset
        let home = pressedFrame.offsetBy(dx: 0, dy: offset.y - oldOffset.y)
        guard list.geometry.restingFrame(of: id) != home else { return }
        cargo.grab?.home = OutlineCargo.Home(id: id, frame: home, contentOffset: offset)
    }

    // MARK: Folding

    private func foldAgain() {
        for cargo in cargoes { fold(cargo) }
        isFoldDue = false
    }

    private func fold(_ cargo: OutlineCargo) {
        let expanded = cargo.keys.filter { key in
            guard let item = outline.source?.outlineItem(for: key) else { return false }
            return outline.isExpanded(item)
        }
        guard !expanded.isEmpty else { return }
        let selected = list.selection.ids.map { (id: $0, key: outline.key(of: $0)) }
        cargo.folded.formUnion(expanded)
        for key in expanded { setExpanded(false, key) }
        cargo.hiddenSelection += selected.filter { !list.snapshot.contains($0.id) }.compactMap(\.key)
    }

    private func setExpanded(_ isExpanded: Bool, _ key: AnyHashable) {
        guard let item = outline.source?.outlineItem(for: key) else { return }
        outline.setExpanded(isExpanded, item, cause: .folding)
    }
}
