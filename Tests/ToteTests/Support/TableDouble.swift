import ToteTesting

/// A table of strings, 40 points a row, whose drop delegate moves its own rows and loads others into placeholders.
class Rows: TableView, TableViewDataSource, TableViewDragDelegate, TableViewDropDelegate {
    var model: [[String]]
    let log = Log()
    var intent = TableViewDropProposal.Intent.insertAtDestinationIndexPath
    var refused: IndexPath?
    var titles: [String] = []
    var destinations: [IndexPath?] = []
    var coordinator: TableViewDropCoordinator?
    var cellCount = 0
    lazy var perform: (TableViewDropCoordinator) -> Void = { [unowned self] in take($0) }

    init(_ sections: [[String]], on desktop: TestDesktop, x: CGFloat = 0) {
        model = sections
        super.init(frame: rect(x, 0, 300, 400))
        register(TableViewCell.self, forCellReuseIdentifier: "row")
        (dataSource, dragDelegate, dropDelegate, rowHeight, allowsMultipleSelection) = (self, self, self, 40, true)
        desktop.window.addSubview(self)
    }

    convenience init(_ letters: String, on desktop: TestDesktop, x: CGFloat = 0) {
        self.init(
            letters.split(separator: "|", omittingEmptySubsequences: false).map { $0.map(String.init) }, on: desktop,
            x: x)
    }

    var text: String { model.map { $0.joined() }.joined(separator: "|") }
    var shown: String { shownNames.joined() }

    subscript(index: Int, section: Int = 0) -> TableViewCell {
        cellForRow(at: row(index, section)) ?? TableViewCell(style: .default, reuseIdentifier: nil)
    }

    func placeholder(_ name: String, at path: IndexPath) -> TableViewDropPlaceholder {
        let placeholder = TableViewDropPlaceholder(insertionIndexPath: path, reuseIdentifier: "row", rowHeight: 40)
        placeholder.cellUpdateHandler = { $0.textLabel?.text = name }
        return placeholder
    }

    func take(_ coordinator: TableViewDropCoordinator) {
        guard let destination = coordinator.destinationIndexPath else { return }
        let sources = coordinator.items.compactMap(\.sourceIndexPath)
        guard coordinator.proposal.operation == .move else {
            for item in coordinator.items.map(\.dragItem) {
                let context = coordinator.drop(item, to: placeholder("_", at: destination))
                coordinator.session.keepOpen { [self] in
                    guard let text = try? await item.itemProvider.loadObject(ofClass: String.self) else { return }
                    context.commitInsertion { model[$0.section].insert(text, at: $0.row) }
                }
            }
            return
        }
        performBatchUpdates {
            let texts = sources.map { model[$0.section][$0.row] }
            for source in sources.sorted().reversed() { model[source.section].remove(at: source.row) }
            model[destination.section].insert(contentsOf: texts, at: destination.row)
            for (offset, source) in sources.enumerated() {
                moveRow(at: source, to: row(destination.row + offset, destination.section))
            }
        }
    }

    func numberOfSections(in tableView: TableView) -> Int { model.count }
    func tableView(_: TableView, numberOfRowsInSection section: Int) -> Int { model[section].count }
    func tableView(_: TableView, titleForHeaderInSection section: Int) -> String? { titles.dropFirst(section).first }

    func tableView(_: TableView, cellForRowAt path: IndexPath) -> TableViewCell {
        let cell = dequeueReusableCell(withIdentifier: "row", for: path)
        cell.textLabel?.text = model[path.section][path.row]
        cellCount += 1
        return cell
    }

    func tableView(_: TableView, itemsForBeginning session: any DragSession, at path: IndexPath) -> [DragItem] {
        log.add("items \(path.row)")
        return [.text(model[path.section][path.row])]
    }

    func tableView(_: TableView, itemsForAddingTo session: any DragSession, at path: IndexPath, point: CGPoint)
        -> [DragItem]
    { [.text(model[path.section][path.row])] }
    func tableView(_: TableView, dragSessionWillBegin session: any DragSession) { log.add("willBegin") }
    func tableView(_: TableView, dragSessionDidEnd session: any DragSession) { log.add("didEnd") }
    func tableView(_: TableView, dropSessionDidEnter session: any DropSession) { log.add("enter") }
    func tableView(_: TableView, dropSessionDidExit session: any DropSession) { log.add("exit") }
    func tableView(_: TableView, dropSessionDidEnd session: any DropSession) { log.add("end") }

    func tableView(
        _: TableView, dropSessionDidUpdate session: any DropSession, withDestinationIndexPath path: IndexPath?
    ) -> TableViewDropProposal {
        destinations.append(path)
        if let refused, refused == path { return TableViewDropProposal(operation: .cancel) }
        return TableViewDropProposal(
            operation: hasActiveDrag && session.allowsMoveOperation ? .move : .copy, intent: intent)
    }

    func tableView(_: TableView, performDropWith coordinator: TableViewDropCoordinator) {
        log.add("perform")
        self.coordinator = coordinator
        perform(coordinator)
    }
}

extension TestDesktop {
    func list(_ letters: String, x: CGFloat = 0) -> ReorderableList<String> { list(letters.map(String.init), x: x) }

    func list(_ items: [String], x: CGFloat = 0) -> ReorderableList<String> {
        let list = ReorderableList(items) { $0.textLabel?.text = $1 }
        (list.frame, list.rowHeight) = (rect(x, 0, 300, 400), 40)
        window.addSubview(list)
        return list
    }

    func foreign(_ texts: String...) async throws -> ForeignDrag {
        try await dragFromAnotherApp(texts.map(ItemProvider.init(object:)))
    }
}

extension ReorderableList<String> {
    var text: String { editor.items.joined() }
}

/// The middle of a row of 40 points, or a part of the way down it.
func inRow(_ index: Int, _ part: CGFloat = 0.5) -> CGPoint { point(150, (CGFloat(index) + part) * 40) }
