import Tote
import ToteAppPlatform

/// Rows of the shelf's items, which can be dragged out. As a drag delegate of its own, it drags them all.
class ShelfRows: TableView, TableViewDataSource, TableViewDelegate, TableViewDragDelegate, DragInteractionDelegate {
    static let reuseIdentifier = "row"

    let shelf: Shelf
    private(set) lazy var dragOfEverything = DragInteraction(delegate: self)
    /// The same, with texts as files alone.
    private(set) lazy var dragOfFiles = DragInteraction(delegate: self)
    /// Fills a cell; nil is a placeholder.
    var configure: (TableViewCell, ShelfItem?) -> Void = { cell, item in
        cell.accessibilityLabel = item?.shownTitle ?? tr("Loading")
    }
    /// Called when a drag has begun, or could not, with so many items whose files are gone.
    var onGoneItems: (_ count: Int) -> Void = { _ in }
    /// Another app has taken these.
    var onDelivery: ([UUID]) -> Void = { _ in }
    /// A double click, or Return.
    var onActivate: (ShelfItem) -> Void = { _ in }
    /// The rows that showed when everything was last lifted. Each of perhaps 100,000 items is looked up here.
    private var liftedRows: [UUID: IndexPath] = [:]

    init(shelf: Shelf) {
        self.shelf = shelf
        super.init()
        register(TableViewCell.self, forCellReuseIdentifier: Self.reuseIdentifier)
        dataSource = self
        delegate = self
        dragDelegate = self
        rowHeight = 64
        allowsMultipleSelection = true
    }

    var items: [ShelfItem] { shelf.items.elements }

    var selectedItems: [ShelfItem] {
        let items = items
        return (indexPathsForSelectedRows ?? []).map { items[$0.row] }
    }

    func select(only row: Int) {
        selectRow(at: nil, animated: false, scrollPosition: .none)
        selectRow(at: IndexPath(row: row, section: 0), animated: false, scrollPosition: .none)
        reveal(row: row)
    }

    func reveal(row: Int) {
        if items.indices.contains(row) { scrollToRow(at: IndexPath(row: row, section: 0), at: .none, animated: true) }
    }

    /// Looks again at the files of the rows that show.
    func refreshVisibleRows() {
        for path in indexPathsForVisibleRows ?? [] {
            if let cell = cellForRow(at: path), items.indices.contains(path.row) { configure(cell, items[path.row]) }
        }
    }

    // MARK: Rows

    func tableView(_ tableView: TableView, numberOfRowsInSection section: Int) -> Int { items.count }

    func tableView(_ tableView: TableView, cellForRowAt indexPath: IndexPath) -> TableViewCell {
        let cell = dequeueReusableCell(withIdentifier: Self.reuseIdentifier, for: indexPath)
        configure(cell, items[indexPath.row])
        return cell
    }

    func tableView(_ tableView: TableView, performPrimaryActionForRowAt indexPath: IndexPath) {
        onActivate(items[indexPath.row])
    }

    // MARK: Dragging rows

    func tableView(
        _ tableView: TableView, itemsForBeginning session: any DragSession, at indexPath: IndexPath
    ) -> [DragItem] {
        let pile = session.pile ?? ShelfPile(from: shelf.folder, isWhole: false)
        session.localContext = pile
        return [pile.add(items[indexPath.row])]
    }

    func tableView(
        _ tableView: TableView, itemsForAddingTo session: any DragSession, at indexPath: IndexPath, point: CGPoint
    ) -> [DragItem] {
        guard let pile = session.pile, !pile.isWhole else { return [] }
        return [pile.add(items[indexPath.row])]
    }

    func tableView(_ tableView: TableView, dragSessionWillBegin session: any DragSession) {
        if let count = session.pile?.goneCount, count > 0 { onGoneItems(count) }
    }

    /// The row of a file that is gone can still be put in another place.
    func tableView(_ tableView: TableView, dragSessionIsRestrictedToDraggingApplication session: any DragSession)
        -> Bool
    { session.pile?.carried.isEmpty == true }

    func tableView(_ tableView: TableView, dragSessionDidTransferItems session: any DragSession) {
        reportDelivery(of: session)
    }

    private func reportDelivery(of session: any DragSession) {
        if let pile = session.pile, !pile.stayedHome { onDelivery(pile.carried) }
    }

    // MARK: Dragging them all

    func dragInteraction(_ interaction: DragInteraction, itemsForBeginning session: any DragSession) -> [DragItem] {
        let pile = ShelfPile(from: shelf.folder, isWhole: true)
        session.localContext = pile
        let visible = indexPathsForVisibleRows ?? []
        liftedRows = Dictionary(uniqueKeysWithValues: visible.map { (items[$0.row].id, $0) })
        let dragged = items.map(interaction === dragOfFiles ? pile.addAsFile : pile.add)
        if pile.goneCount > 0 { onGoneItems(pile.goneCount) }
        return dragged.filter { !$0.itemProvider.registeredContentTypes.isEmpty }
    }

    func dragInteraction(
        _ interaction: DragInteraction, previewForLifting item: DragItem, session: any DragSession
    ) -> TargetedDragPreview? {
        guard let lifted = item.localObject as? ShelfItem else { return nil }
        guard let path = liftedRows[lifted.id], let cell = cellForRow(at: path) else { return nil }
        return TargetedDragPreview(view: cell.contentView)
    }

    func dragInteraction(_ interaction: DragInteraction, sessionDidTransferItems session: any DragSession) {
        reportDelivery(of: session)
    }
}
