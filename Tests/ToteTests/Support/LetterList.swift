import ToteTesting

/// The three ways to have a list. Each shows one string to a line of 40 points.
enum ListKind: CaseIterable {
    case table, collection, reorderable

    static let indexBased = [table, collection]

    @MainActor func make(_ items: [String], on desktop: TestDesktop) -> any LetterList {
        let list: any LetterList =
            switch self {
            case .table: LetterTable(items)
            case .collection: LetterGrid(items)
            case .reorderable: desktop.list(items)
            }
        list.allowsMultipleSelection = true
        list.frame = rect(0, 0, 300, desktop.window.frame.height)
        desktop.window.addSubview(list)
        return list
    }
}

@MainActor protocol LetterList: ListView {
    /// Setting them is a reload where the list knows its items only by index.
    var letters: [String] { get set }
    func insertLetter(_ letter: String, at index: Int)
    func removeLetter(at index: Int)
    func selectLetters(at indices: [Int])
}

/// The near corner of a line, where both rows and tiles take a drop to go before it.
func before(_ index: Int) -> CGPoint { point(2, CGFloat(index) * 40 + 1) }

extension ReorderableList<String>: LetterList {
    var letters: [String] {
        get { editor.items }
        set { editor.items = newValue }
    }

    func insertLetter(_ letter: String, at index: Int) { editor.insert(contentsOf: [letter], at: index) }
    func removeLetter(at index: Int) { editor.remove(atOffsets: [index]) }
}

extension TableView {
    func selectLetters(at indices: [Int]) {
        selectRow(at: nil, animated: false, scrollPosition: .none)
        for index in indices { selectRow(at: row(index), animated: false, scrollPosition: .none) }
    }
}

/// A model that takes drops as Apple's samples do: what has a source index is moved, and anything else is inserted.
@MainActor class SampleModel {
    var items: [String]
    /// Runs inside each commit, in place of the plain insertion.
    var commit: ((_ text: String, _ path: IndexPath) -> Void)?

    init(_ items: [String]) { self.items = items }

    func operation(for session: any DropSession) -> DropOperation { session.allowsMoveOperation ? .move : .copy }

    /// Returns the moves to announce.
    func take(
        _ dropped: [ListDropItem], at index: Int, from session: any DropSession,
        placeholder: (DragItem) -> DropPlaceholderContext
    ) -> [(from: IndexPath, to: IndexPath)] {
        for item in dropped where item.sourceIndexPath == nil {
            let context = placeholder(item.dragItem)
            session.keepOpen { [self] in
                guard let text = try? await item.dragItem.itemProvider.loadObject(ofClass: String.self) else { return }
                context.commitInsertion { if let commit { commit(text, $0) } else { items.insert(text, at: $0.item) } }
            }
        }
        let sources = dropped.compactMap(\.sourceIndexPath)
        let moved = sources.map { items[$0.item] }
        for source in sources.sorted().reversed() { items.remove(at: source.item) }
        items.insert(contentsOf: moved, at: index)
        return sources.enumerated().map { ($1, row(index + $0)) }
    }
}

class LetterTable: TableView, LetterList, TableViewDataSource, TableViewDragDelegate, TableViewDropDelegate {
    let sample: SampleModel
    var carriesObjects = false
    var label: (String) -> String? = { $0 }

    init(_ items: [String]) {
        sample = SampleModel(items)
        super.init()
        register(TableViewCell.self, forCellReuseIdentifier: "row")
        (dataSource, dragDelegate, dropDelegate, rowHeight) = (self, self, self, 40)
    }

    var letters: [String] {
        get { sample.items }
        set {
            sample.items = newValue
            reloadData()
        }
    }

    func insertLetter(_ letter: String, at index: Int) {
        sample.items.insert(letter, at: index)
        insertRows(at: [row(index)], with: .fade)
    }

    func removeLetter(at index: Int) {
        sample.items.remove(at: index)
        deleteRows(at: [row(index)], with: .fade)
    }

    func tableView(_: TableView, numberOfRowsInSection section: Int) -> Int { letters.count }

    func tableView(_: TableView, cellForRowAt path: IndexPath) -> TableViewCell {
        let cell = dequeueReusableCell(withIdentifier: "row", for: path)
        cell.textLabel?.text = label(letters[path.row])
        return cell
    }

    func tableView(_: TableView, itemsForBeginning session: any DragSession, at path: IndexPath) -> [DragItem] {
        let item = DragItem.text(letters[path.row])
        item.localObject = carriesObjects ? letters[path.row] : nil
        return [item]
    }

    func tableView(_: TableView, itemsForAddingTo session: any DragSession, at path: IndexPath, point: CGPoint)
        -> [DragItem]
    { [.text(letters[path.row])] }

    func tableView(_: TableView, dropSessionDidUpdate session: any DropSession, withDestinationIndexPath: IndexPath?)
        -> TableViewDropProposal
    { TableViewDropProposal(operation: sample.operation(for: session), intent: .insertAtDestinationIndexPath) }

    func tableView(_: TableView, performDropWith coordinator: TableViewDropCoordinator) {
        guard let path = coordinator.destinationIndexPath else { return }
        let placeholder = TableViewDropPlaceholder(insertionIndexPath: path, reuseIdentifier: "row")
        placeholder.cellUpdateHandler = { $0.textLabel?.text = "Receiving…" }
        let moves = sample.take(coordinator.items, at: path.row, from: coordinator.session) {
            coordinator.drop($0, to: placeholder)
        }
        performBatchUpdates { for move in moves { moveRow(at: move.from, to: move.to) } }
    }
}

final class LetterGrid: CollectionView, LetterList, CollectionViewDataSource, CollectionViewDragDelegate,
    CollectionViewDropDelegate
{
    let sample: SampleModel

    init(_ items: [String]) {
        sample = SampleModel(items)
        let layout = CollectionViewFlowLayout()
        (layout.itemSize, layout.minimumLineSpacing) = (CGSize(width: 300, height: 40), 0)
        super.init(collectionViewLayout: layout)
        register(CollectionViewCell.self, forCellWithReuseIdentifier: "tile")
        (dataSource, dragDelegate, dropDelegate) = (self, self, self)
    }

    var letters: [String] {
        get { sample.items }
        set {
            sample.items = newValue
            reloadData()
        }
    }

    func insertLetter(_ letter: String, at index: Int) {
        sample.items.insert(letter, at: index)
        insertItems(at: [row(index)])
    }

    func removeLetter(at index: Int) {
        sample.items.remove(at: index)
        deleteItems(at: [row(index)])
    }

    func selectLetters(at indices: [Int]) {
        selectItem(at: nil, animated: false, scrollPosition: [])
        for index in indices { selectItem(at: row(index), animated: false, scrollPosition: []) }
    }

    func collectionView(_: CollectionView, numberOfItemsInSection section: Int) -> Int { letters.count }

    func collectionView(_: CollectionView, cellForItemAt path: IndexPath) -> CollectionViewCell {
        let cell = dequeueReusableCell(withReuseIdentifier: "tile", for: path)
        cell.accessibilityLabel = letters[path.item]
        return cell
    }

    func collectionView(_: CollectionView, itemsForBeginning session: any DragSession, at path: IndexPath) -> [DragItem]
    { [.text(letters[path.item])] }

    func collectionView(
        _: CollectionView, itemsForAddingTo session: any DragSession, at path: IndexPath, point: CGPoint
    ) -> [DragItem] { [.text(letters[path.item])] }

    func collectionView(
        _: CollectionView, dropSessionDidUpdate session: any DropSession, withDestinationIndexPath: IndexPath?
    ) -> CollectionViewDropProposal {
        CollectionViewDropProposal(operation: sample.operation(for: session), intent: .insertAtDestinationIndexPath)
    }

    func collectionView(_: CollectionView, performDropWith coordinator: CollectionViewDropCoordinator) {
        guard let path = coordinator.destinationIndexPath else { return }
        let placeholder = CollectionViewDropPlaceholder(insertionIndexPath: path, reuseIdentifier: "tile")
        placeholder.cellUpdateHandler = { $0.accessibilityLabel = "Receiving…" }
        let moves = sample.take(coordinator.items, at: path.item, from: coordinator.session) {
            coordinator.drop($0, to: placeholder)
        }
        performBatchUpdates { for move in moves { moveItem(at: move.from, to: move.to) } }
    }
}

extension LetterList {
    var word: String { letters.joined() }
    var shownWord: String { shownNames.map { $0 == "Receiving…" ? "_" : $0 }.joined() }
    /// Nil for a reorderable list.
    var sampleModel: SampleModel? { (self as? LetterTable)?.sample ?? (self as? LetterGrid)?.sample }
}

func letters(_ word: String) -> [String] { word.map(String.init) }
