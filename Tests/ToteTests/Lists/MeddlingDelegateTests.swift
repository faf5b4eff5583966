import Testing
import ToteTesting

/// A table whose delegates do something to it from inside one of their methods.
private final class Meddler: TableView, TableViewDataSource, TableViewDelegate, TableViewDragDelegate,
    TableViewDropDelegate
{
    enum Call { case height, cell, select, lift, update }

    var rows: [String]
    var meddling: [Call: (IndexPath) -> Void] = [:]
    var heightCount = 0
    let log = Log()

    init(_ rows: [String], on desktop: TestDesktop) {
        self.rows = rows
        super.init(frame: rect(0, 0, 300, 400))
        register(TableViewCell.self, forCellReuseIdentifier: "row")
        (dataSource, delegate, dragDelegate, dropDelegate, allowsMultipleSelection) = (self, self, self, self, true)
        desktop.window.addSubview(self)
    }

    func tableView(_: TableView, numberOfRowsInSection section: Int) -> Int { rows.count }

    func tableView(_: TableView, cellForRowAt path: IndexPath) -> TableViewCell {
        meddling[.cell]?(path)
        let cell = dequeueReusableCell(withIdentifier: "row", for: path)
        cell.textLabel?.text = rows[path.row]
        return cell
    }

    func tableView(_: TableView, heightForRowAt path: IndexPath) -> CGFloat {
        heightCount += 1
        meddling[.height]?(path)
        return rows[path.row] == "tall" ? 100 : 40
    }

    func tableView(_: TableView, didSelectRowAt path: IndexPath) {
        log.add("select \(path.row)")
        meddling[.select]?(path)
    }

    func tableView(_: TableView, performPrimaryActionForRowAt path: IndexPath) { log.add("open \(path.row)") }

    func tableView(_: TableView, itemsForBeginning session: any DragSession, at path: IndexPath) -> [DragItem] {
        meddling[.lift]?(path)
        return [.text(rows[path.row])]
    }

    func tableView(_: TableView, dropSessionDidUpdate: any DropSession, withDestinationIndexPath path: IndexPath?)
        -> TableViewDropProposal
    {
        if let path { meddling[.update]?(path) }
        return TableViewDropProposal(operation: .move, intent: .insertAtDestinationIndexPath)
    }

    func tableView(_: TableView, performDropWith coordinator: TableViewDropCoordinator) {
        let sources = coordinator.items.map { $0.sourceIndexPath?.row ?? -1 }
        log.add("\(sources) to \(coordinator.destinationIndexPath?.row ?? -1)")
    }
}

/// Shows how many items there are in a header, and adjusts the layout whenever it is asked for a size.
private final class Counting: TableViewDelegate, CollectionViewDelegate {
    var texts: () -> [String] = { [] }

    func tableView(_: TableView, heightForHeaderInSection section: Int) -> CGFloat { 20 }

    func tableView(_: TableView, viewForHeaderInSection section: Int) -> View? {
        let label = Label()
        label.text = "\(texts().count) items"
        return label
    }

    func collectionView(_: CollectionView, layout: CollectionViewLayout, sizeForItemAt path: IndexPath) -> CGSize {
        layout.sectionInset = .zero
        return CGSize(width: 50, height: 50)
    }
}

@Suite @MainActor struct MeddlingDelegateTests {
    let desktop = TestDesktop()

    @Test func aHeightThatLooksAtTheCellsLeavesTheListAsItIs() {
        let table = Meddler((0..<100).map(String.init), on: desktop)
        table.contentOffset.y = 810
        table.meddling[.height] = { [unowned table] _ in _ = table.visibleCells }
        table.rows.append("100")
        table.insertRows(at: [row(100)], with: .none)
        #expect(table.contentSize.height == 4040 && table.contentOffset.y == 810 && table.shownNames.first == "20")
    }

    @Test func aReloadOnSelectionSwallowsNeitherTheActionNorTheRestOfARange() {
        let table = Meddler(letters("ABCD"), on: desktop)
        table.selectRow(at: row(0), animated: false, scrollPosition: .none)
        table.meddling[.select] = { [unowned table] _ in table.reloadData() }
        table.click(at: inRow(2), shift: true)
        table.click(at: inRow(3), isPrimary: true)
        #expect(table.log.take() == ["select 1", "select 2", "select 3", "open 3"])
    }

    @Test(arguments: [true, false]) func aReloadInADragsCallbacksLosesNeitherItemsNorDestination(isInLift: Bool) {
        let table = Meddler(letters("ABCD"), on: desktop)
        table.selectLetters(at: [0, 1])
        table.meddling[isInLift ? .lift : .update] = { [unowned table] _ in table.reloadSections([0], with: .none) }
        #expect(desktop.drag(table, at: inRow(0)).move(to: table, at: before(3)).drop() == .move)
        #expect(table.log.take() == ["[0, 1] to 1"])
    }

    @Test func aKeyboardDragKeepsItsPlaceThroughAReload() {
        let table = Meddler(letters("ABCD"), on: desktop)
        desktop.focus = table
        desktop.type(.space, .down, .down)
        table.reloadData()
        desktop.type(.enter)
        #expect(table.log.take() == ["[0] to 2"])
    }

    @Test func aRowThatIsReloadedWhileAnotherIsFilledShowsItsNewText() {
        let table = Meddler(letters("ABC"), on: desktop)
        table.meddling[.cell] = { [unowned table] path in
            guard path.row == 2 else { return }
            table.rows[0] = "Z"
            table.reloadRows(at: [row(0)], with: .none)
        }
        table.layoutIfNeeded()
        #expect(table.shownNames == ["Z", "B", "C"])
    }

    @Test func aDropMeasuresNothingAndAnEmptyBatchMeasuresEverything() {
        let table = Meddler((0..<5000).map(String.init), on: desktop)
        let drag = desktop.drag(table, at: inRow(0)).move(to: table, at: before(3))
        table.heightCount = 0
        drag.drop()
        desktop.finishAnimations()
        #expect(table.heightCount < 100)
        table.performBatchUpdates { table.rows[4000] = "tall" }
        #expect(table.contentSize.height == 200_060)
    }

    @Test func rowsThatTheAppHasRemovedButNotAnnouncedAreNotAskedAbout() {
        let table = Meddler((0..<500).map(String.init), on: desktop)
        table.layoutIfNeeded()
        table.rows.removeLast()
        #expect(table.rectForRow(at: row(499)).minY == 19960)
    }

    @Test func aSizeThatAdjustsTheLayoutLetsTheListComeToRest() {
        let (grid, sizes) = (LetterGrid(letters("ABC")), Counting())
        (grid.frame, grid.delegate) = (rect(0, 0, 300, 400), sizes)
        desktop.window.addSubview(grid)
        grid.reloadData()
        desktop.advance(by: 0.1)
        #expect(!desktop.window.renderFrame() && grid.shownWord == "ABC")
        withExtendedLifetime(sizes) {}
    }

    @Test func settingItemsAsksForTheHeaderAgain() {
        let (list, headers) = (desktop.list("AB"), Counting())
        headers.texts = { [unowned list] in list.editor.items }
        list.delegate = headers
        list.layoutIfNeeded()
        list.editor.items = letters("ABC")
        list.layoutIfNeeded()
        #expect(list.shownViews.first?.spokenName == "3 items")
        withExtendedLifetime(headers) {}
    }
}
