import Testing
import ToteTesting
import ToteUIKit

private class NoteCell: UITableViewCell {
    var selections: [Bool] = []

    override func setSelected(_ selected: Bool, animated: Bool) {
        super.setSelected(selected, animated: animated)
        selections.append(selected)
    }
}

/// It sizes its rows through the delegate alone, and its second row can't be selected.
private class NotesController: UITableViewController {
    var notes = ["One", "Two\nlines\nand more", "Three"]
    var displayed: [Int] = []

    override func viewDidLoad() {
        tableView.register(NoteCell.self, forCellReuseIdentifier: "note")
        tableView.separatorStyle = .none
        tableView.sectionHeaderHeight = 50
        tableView.allowsMultipleSelection = true
    }

    override func tableView(_: UITableView, numberOfRowsInSection section: Int) -> Int { notes.count }

    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let cell = tableView.dequeueReusableCell(withIdentifier: "note", for: indexPath)
        cell.textLabel?.numberOfLines = 0
        cell.textLabel?.text = notes[indexPath.row]
        return cell
    }

    override func tableView(_: UITableView, heightForRowAt _: IndexPath) -> CGFloat { UITableView.automaticDimension }

    override func tableView(_: UITableView, estimatedHeightForRowAt _: IndexPath) -> CGFloat { 80 }

    override func tableView(_: UITableView, viewForHeaderInSection _: Int) -> UIView? { UIStackView() }

    override func tableView(_: UITableView, editingStyleForRowAt _: IndexPath) -> UITableViewCell.EditingStyle { .none }

    override func tableView(_: UITableView, shouldIndentWhileEditingRowAt _: IndexPath) -> Bool { false }

    override func tableView(_: UITableView, willDisplay _: UITableViewCell, forRowAt indexPath: IndexPath) {
        displayed.append(indexPath.row)
    }

    override func tableView(_: UITableView, willSelectRowAt indexPath: IndexPath) -> IndexPath? {
        indexPath.row == 1 ? nil : indexPath
    }
}

@Suite @MainActor struct PortedTableTests {
    let desktop = TestDesktop()
    private let notes = NotesController(style: .insetGrouped)

    init() {
        notes.view.frame = desktop.window.bounds
        desktop.window.addSubview(notes.view)
    }

    @Test func theDelegatesEstimateIsEnoughForRowsToSizeThemselves() {
        let frames = notes.tableView.visibleCells.map(\.frame)
        #expect(frames[0].minY == 50)
        #expect(frames[0].height == 44 && frames[1].height > 60 && frames[2].height == 44)
    }

    @Test func theDelegateHearsOfEachCellThatIsFilled() {
        let cell = notes.tableView.visibleCells[2]
        notes.notes[2] = "New"
        notes.tableView.reconfigureRows(at: [IndexPath(row: 2, section: 0)])
        #expect(notes.tableView.visibleCells[2] === cell && cell.textLabel?.text == "New")
        #expect(notes.displayed == [0, 1, 2, 2])
    }

    @Test func aRefusedRowIsLeftOutOfEverySelection() {
        let cells = notes.tableView.visibleCells
        desktop.click(cells[0])
        desktop.click(cells[1])
        #expect(notes.tableView.indexPathsForSelectedRows?.map(\.row) == [0])
        desktop.click(cells[2], shift: true)
        #expect(notes.tableView.indexPathsForSelectedRows?.map(\.row) == [0, 2])
        desktop.click(cells[2])
        desktop.type(.letter("a"), control: true)
        #expect(notes.tableView.visibleCells.map(\.isSelected) == [true, false, true])
        #expect((cells[0] as? NoteCell)?.selections == [true, false, true])
    }

    @Test func separatorsComeAndGo() {
        #expect(notes.tableView.visibleCells.allSatisfy { !$0.hasSeparator })
        notes.tableView.separatorStyle = .singleLine
        #expect(notes.tableView.visibleCells.allSatisfy { $0.hasSeparator })
    }

    @Test func aCellNeedsNoFrame() {
        #expect(UICollectionViewCell().frame == .zero && UITableViewCell().frame == .zero)
    }
}
