import ToteTesting

/// Sections of letters, which a data source moves, with undo.
@MainActor final class MovedLetters {
    private(set) var sections: [[String]]
    /// These can't be moved.
    var fixed: Set<String> = []
    private(set) var moveCount = 0

    init(_ text: String) {
        sections = text.split(separator: "|", omittingEmptySubsequences: false).map { $0.map(String.init) }
    }

    var text: String { sections.map { $0.joined() }.joined(separator: "|") }

    subscript(path: IndexPath) -> String { sections[path.section][path.item] }

    func insert(_ letter: String, at path: IndexPath) { sections[path.section].insert(letter, at: path.item) }

    @discardableResult func remove(at path: IndexPath) -> String { sections[path.section].remove(at: path.item) }

    func move(
        from source: IndexPath, to target: IndexPath, in list: ListView,
        announce: @escaping @MainActor (IndexPath, IndexPath) -> Void
    ) {
        moveCount += 1
        insert(remove(at: source), at: target)
        list.undoManager?.registerUndo(withTarget: self) { letters in
            letters.move(from: target, to: source, in: list, announce: announce)
            announce(target, source)
        }
    }
}

/// A table as they were written before drag and drop: it has a data source that moves rows, and no drag delegate.
class MovingTable: TableView, TableViewDataSource, TableViewDelegate {
    let letters: MovedLetters
    var unedited: Set<String> = []
    var target: (_ source: IndexPath, _ proposed: IndexPath) -> IndexPath = { $1 }

    init(_ text: String, on desktop: TestDesktop) {
        letters = MovedLetters(text)
        super.init(frame: rect(0, 0, 300, 400))
        register(TableViewCell.self, forCellReuseIdentifier: "row")
        dataSource = self
        delegate = self
        rowHeight = 40
        desktop.window.addSubview(self)
    }

    func handle(of index: Int) -> CGPoint { point(isRightToLeft == true ? 20 : 280, inRow(index).y) }

    func numberOfSections(in tableView: TableView) -> Int { letters.sections.count }
    func tableView(_: TableView, numberOfRowsInSection section: Int) -> Int { letters.sections[section].count }
    func tableView(_: TableView, canEditRowAt path: IndexPath) -> Bool { !unedited.contains(letters[path]) }
    func tableView(_: TableView, canMoveRowAt path: IndexPath) -> Bool { !letters.fixed.contains(letters[path]) }

    func tableView(_: TableView, cellForRowAt path: IndexPath) -> TableViewCell {
        let cell = dequeueReusableCell(withIdentifier: "row", for: path)
        cell.textLabel?.text = letters[path]
        return cell
    }

    func tableView(_: TableView, moveRowAt source: IndexPath, to destination: IndexPath) {
        letters.move(from: source, to: destination, in: self, announce: moveRow)
    }

    func tableView(
        _: TableView, targetIndexPathForMoveFromRowAt source: IndexPath, toProposedIndexPath proposed: IndexPath
    ) -> IndexPath {
        target(source, proposed)
    }
}

/// A collection of one tile to a line of 40 points, with a data source that moves items, and no drag delegate.
class MovingGrid: CollectionView, CollectionViewDataSource, CollectionViewDelegate {
    let letters: MovedLetters
    var target: (_ proposed: IndexPath) -> IndexPath = { $0 }

    init(_ text: String, on desktop: TestDesktop) {
        letters = MovedLetters(text)
        let layout = CollectionViewFlowLayout()
        layout.itemSize = CGSize(width: 300, height: 40)
        layout.minimumLineSpacing = 0
        super.init(frame: rect(0, 0, 300, 400), collectionViewLayout: layout)
        register(CollectionViewCell.self, forCellWithReuseIdentifier: "tile")
        dataSource = self
        delegate = self
        desktop.window.addSubview(self)
    }

    func numberOfSections(in collectionView: CollectionView) -> Int { letters.sections.count }
    func collectionView(_: CollectionView, numberOfItemsInSection section: Int) -> Int {
        letters.sections[section].count
    }
    func collectionView(_: CollectionView, canMoveItemAt path: IndexPath) -> Bool {
        !letters.fixed.contains(letters[path])
    }

    func collectionView(_: CollectionView, cellForItemAt path: IndexPath) -> CollectionViewCell {
        let cell = dequeueReusableCell(withReuseIdentifier: "tile", for: path)
        cell.accessibilityLabel = letters[path]
        return cell
    }

    func collectionView(_: CollectionView, moveItemAt source: IndexPath, to destination: IndexPath) {
        letters.move(from: source, to: destination, in: self, announce: moveItem)
    }

    func collectionView(
        _: CollectionView, targetIndexPathForMoveFromItemAt source: IndexPath, toProposedIndexPath proposed: IndexPath
    ) -> IndexPath {
        target(proposed)
    }
}
