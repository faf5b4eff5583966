import Testing
import ToteAppPlatform
import ToteTestSupport
import ToteTesting

@testable import ToteApps

@Suite @MainActor struct GalleryHistoryTests {
    let scene: GalleryScene
    let other: GalleryGrid

    init() async throws {
        scene = try GalleryScene()
        other = try scene.open("B.gallery", x: 400)
        try await scene.fill("a", "b", "c")
    }

    var both: [[String]] { [scene.titles, other.gallery.titles] }

    func moveFirstTile() async throws {
        scene.grid.select([])
        scene.desktop.drag(scene.grid.visibleCells[0]).move(to: other).drop()
        try await scene.settle()
    }

    @Test func undoInOneGalleryLeavesAnotherAlone() {
        scene.gallery.delete(0)
        #expect(!other.gallery.undoManager.canUndo)
        scene.gallery.undoManager.undo()
        #expect(scene.titles == ["a.png", "b.png", "c.png"] && scene.grid.selectedIndices == [0])
    }

    @Test(arguments: [true, false]) func aMoveIsUndoneWholeAndOnceFromEitherEnd(atSource: Bool) async throws {
        scene.gallery.setNote("kept", at: 0)
        try await moveFirstTile()
        #expect(both == [["b.png", "c.png"], ["a.png"]] && other.gallery.entries[0].note == "kept")
        let history = atSource ? scene.gallery.undoManager : other.gallery.undoManager
        history.undo()
        #expect(both == [["a.png", "b.png", "c.png"], []])
        #expect(scene.gallery.undoManager.undoActionName == "Note" && !other.gallery.undoManager.canUndo)
        history.redo()
        #expect(both == [["b.png", "c.png"], ["a.png"]])
        #expect([scene.gallery, other.gallery].map(\.undoManager.undoActionName) == ["Move", "Move"])
    }

    @Test func aPictureThatMovesBackBringsItsLatestNote() async throws {
        try await moveFirstTile()
        other.gallery.setNote("later", at: 0)
        scene.gallery.undoManager.undo()
        #expect(scene.gallery.entries.map(\.note) == ["later", nil, nil])
    }

    @Test func aPictureThatCannotBeSavedWhereUndoPutsItStaysWhereItWasToo() async throws {
        try await moveFirstTile()
        #expect(await scene.gallery.save())
        try scene.gallery.folder.document.write("theirs".bytes)
        scene.gallery.undoManager.undo()
        try await eventually { scene.gallery.fault == .changedElsewhere && other.gallery.titles == ["a.png"] }
        #expect(try await other.gallery.save() && DocumentReading(of: other.gallery.folder).document.removed.isEmpty)
    }

    @Test func aStepOutlivesTheGalleryThatOnlyShowedMeanwhile() {
        let step = GalleryStep("Delete", in: [scene.gallery], shown: other.gallery)
        step.make(.remove([scene.gallery.entries[0].id]), in: scene.gallery)
        #expect(other.gallery.undoManager.undoActionName == "Delete")
        other.gallery.close()
        scene.gallery.undoManager.undo()
        #expect(scene.titles == ["a.png", "b.png", "c.png"])
    }

    @Test func aPictureThatIsCarriedTwiceMovesOnce() {
        let first = scene.gallery.entries[0]
        GalleryStep("Move", in: [scene.gallery]).make(
            .move([EntryRun(entries: [first, first], rank: 2)]), in: scene.gallery)
        #expect(scene.grid.shownNames == ["b.png", "c.png", "a.png"])
    }

    @Test func aMoveIntoAGalleryThatHasGoneCannotBeUndone() async throws {
        try await moveFirstTile()
        other.gallery.close()
        #expect(scene.gallery.undoManager.undoActionName == "Add")
    }

    @Test func aTileStaysWhenItsNewGalleryCannotBeSaved() async throws {
        #expect(await other.gallery.save())
        try other.gallery.folder.document.write("theirs".bytes)
        try await moveFirstTile()
        #expect(scene.titles == ["a.png", "b.png", "c.png"])
    }

    @Test func aTileFromAnotherWindowBringsItsNote() async throws {
        scene.gallery.setNote("kept", at: 0)
        scene.grid.select([])
        let carried = try await scene.desktop.drag(scene.grid.visibleCells[0]).dropInAnotherApp()
        other.collector.add(carried)
        try await scene.settle()
        #expect(
            other.gallery.entries.map(\.note) == ["kept"]
                && other.gallery.entries[0].url == scene.gallery.entries[0].url)
    }

    @Test(arguments: 1...20) func anyRunOfEditsIsReversedExactly(seed: Int) {
        var random = SeededRandom(seed)
        func makeEntries(_ count: Int) -> [GalleryEntry] {
            (0..<count).map { _ in GalleryEntry(url: nil, aspectRatio: 1, file: nil) }
        }
        var entries = makeEntries(12)
        var past: [(ids: [Int], reversal: GalleryEdit)] = []
        for _ in 0..<30 {
            let some = entries.filter { _ in random.below(3) == 0 }
            let rank = random.below(entries.count - some.count + 1)
            let edits: [GalleryEdit] = [
                .remove(Set(some.map(\.id))), .move([EntryRun(entries: some, rank: rank)]),
                .insert([EntryRun(entries: makeEntries(4), rank: rank)]),
            ]
            let before = entries.map(\.id)
            if let made = entries.make(edits[random.below(3)]) { past.append((before, made.reversal)) }
        }
        for (ids, reversal) in past.reversed() {
            _ = entries.make(reversal)
            #expect(entries.map(\.id) == ids)
        }
    }
}
