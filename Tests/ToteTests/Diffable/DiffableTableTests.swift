import Testing
import ToteTesting

private final class MovingSource: DiffableTable.Source {
    var move: (IndexPath, IndexPath) -> Void = { _, _ in }

    override func tableView(_ tableView: TableView, moveRowAt source: IndexPath, to destination: IndexPath) {
        move(source, destination)
    }
}

@Suite @MainActor struct DiffableTableTests {
    let desktop = TestDesktop()
    let table: DiffableTable

    init() { table = DiffableTable(on: desktop) }

    private func select(_ letters: some Sequence<String>) {
        for letter in letters {
            table.selectRow(at: table.feed.indexPath(for: letter), animated: false, scrollPosition: .none)
        }
    }

    private func useMovingSource() -> MovingSource {
        let source = MovingSource(tableView: table, cellProvider: table.provider)
        table.feed = source
        table.apply("AabBcd")
        return source
    }

    @Test func itemsKeepTheirCellsOutOfDeletedSectionsAndIntoNewOnes() {
        table.apply("AabBcdCe")
        let cell = table.cellForRow(at: row(1))
        select(["b", "e"])
        table.apply("CeNxbyBda")
        #expect(table.shown == "exbyda" && table.selectedLetters == ["b", "e"])
        #expect(table.cellForRow(at: row(1, 1)) === cell)
    }

    /// The same seed gives the same snapshots.
    @Test(arguments: 1...20) func anySnapshotFollowsAnyOther(seed: UInt64) {
        var random = SplitMix(state: seed)
        for _ in 0..<25 {
            let selected = table.selectedLetters
            let texts = (0..<Int.random(in: 1...3, using: &random)).map { _ in random.snapshotText() }
            table.performBatchUpdates { for text in texts { table.feed.apply(LetterSnapshot(text)) } }
            let items = table.feed.snapshot().itemIdentifiers
            #expect(table.shownNames == items && table.selectedLetters == selected.intersection(items))
            select(items.shuffled(using: &random).prefix(1))
        }
    }

    @Test(arguments: [false, true]) func aDraggedRowIsFoundAfterAnApply(reloads: Bool) async throws {
        table.apply("Aabc")
        let drag = desktop.drag(table, at: inRow(0)).move(to: table, at: before(2))
        let synced = LetterSnapshot("BxaAbcy")
        let apply = { reloads ? table.feed.applySnapshotUsingReloadData(synced) : table.feed.apply(synced) }
        apply()
        drag.move(to: table, at: before(12)).drop()
        try await desktop.settle()
        #expect(table.feed.snapshot().text == "BxAbcya" && table.shown == "xbcya")
    }

    @Test func aCommitAppliesASnapshotAfterASyncHasMovedThePlaceholder() async throws {
        table.apply("Aab")
        let held = desktop.heldItem()
        try await desktop.dragFromAnotherApp([held.provider]).move(to: table, at: before(1)).drop()
        table.apply("NxAyab")
        #expect(table.shown == "xya_b")
        held.finish(with: "p")
        try await desktop.settle()
        #expect(table.shown == "xyapb" && !table.hasUncommittedUpdates)
    }

    @Test func anOverriddenMoveMayApplyTwice() async throws {
        let source = useMovingSource()
        source.move = { [unowned table] _, destination in
            table.put("a", at: destination)
            table.put("n", at: row(0))
        }
        select(["a"])
        desktop.drag(table, at: inRow(0)).move(to: table, at: before(12)).drop()
        try await desktop.settle()
        #expect(source.snapshot().text == "AnbBcda" && table.shown == "nbcda" && table.selectedLetters == ["a"])
    }

    @Test func aMoveThatTheAppDeclinesChangesNothing() async throws {
        let source = useMovingSource()
        desktop.drag(table, at: inRow(0)).move(to: table, at: before(12)).drop()
        try await desktop.settle()
        #expect(source.snapshot().text == "AabBcd" && table.shown == "abcd")
    }

    @Test func aCellProviderMayApplyTheNextPage() {
        table.onFill = { [unowned table] letter in
            guard letter == "b" else { return }
            table.put("x", at: row(0))
            table.put("y", at: row(0))
        }
        table.apply("Aabc")
        #expect(table.feed.snapshot().text == "Ayxabc")
        desktop.advance(by: 0)
        #expect(table.shown == "yxabc")
    }

    @Test func onlyMarkedItemsAreFilledAgainAndOnlyOnce() {
        table.apply("AabBc")
        select(["c"])
        let log = Log()
        table.onFill = { log.add($0) }
        var snapshot = table.feed.snapshot()
        snapshot.reconfigureItems(["a"])
        snapshot.moveItem("a", afterItem: "c")
        table.feed.apply(snapshot)
        #expect(table.shown == "bca" && log.take() == ["a"])
        table.feed.apply(table.feed.snapshot())
        #expect(table.shown == "bca" && log.take() == [])
        snapshot.reloadSections(["B"])
        table.feed.apply(snapshot)
        #expect(table.shown == "bca" && log.take().contains("c") && table.selectedLetters == ["c"])
    }

    @Test func aCompletionWaitsOnlyForAnAnimation() {
        desktop.animates = true
        let log = Log()
        table.feed.apply(LetterSnapshot("Aa"), animatingDifferences: false) { log.add("first") }
        table.feed.apply(LetterSnapshot("Aab")) { log.add("second") }
        #expect(log.take() == ["first"])
        desktop.finishAnimations()
        #expect(log.take() == ["second"])
    }

    @Test func theAsyncFormReturnsWithTheRowsInPlace() async {
        await table.feed.apply(LetterSnapshot("Aab"), animatingDifferences: false)
        #expect(table.shown == "ab" && table.feed.index(for: "A") == 0 && table.feed.itemIdentifier(for: row(2)) == nil)
    }

    @Test func aDataSourceThatWasReplacedLeavesTheTableAlone() {
        let former = table.feed
        _ = useMovingSource()
        former.apply(LetterSnapshot("Zz"))
        #expect(table.shown == "abcd" && former.snapshot().text == "Zz")
    }
}

private struct SplitMix: RandomNumberGenerator {
    var state: UInt64

    mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        let mixed = (state ^ (state >> 30)) &* 0xBF58_476D_1CE4_E5B9
        return (mixed ^ (mixed >> 27)) &* 0x94D0_49BB_1331_11EB
    }

    mutating func snapshotText() -> String {
        let sections = "ABCDE".shuffled(using: &self).prefix(.random(in: 1...4, using: &self))
        let items = "abcdefghijkl".shuffled(using: &self).prefix(.random(in: 0...12, using: &self))
        let rest = Array(sections.dropFirst()) + items
        return String(sections.prefix(1)) + String(rest.shuffled(using: &self))
    }
}
