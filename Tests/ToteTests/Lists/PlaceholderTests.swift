import Testing
import ToteTestSupport
import ToteTesting

@Suite @MainActor struct PlaceholderTests {
    let desktop = TestDesktop()

    /// Shows "ApqB".
    func pending(indices: [Int] = [1, 1]) async throws -> (Rows, [DropPlaceholderContext]) {
        let table = Rows("AB", on: desktop)
        table.perform = { _ in }
        try await desktop.foreign("p", "q").move(to: table).drop()
        let coordinator = try #require(table.coordinator)
        return (
            table,
            (0..<2).map {
                coordinator.drop(
                    coordinator.items[$0].dragItem, to: table.placeholder(["p", "q"][$0], at: row(indices[$0])))
            }
        )
    }

    @Test(arguments: [[1, 1], [1, 2]]) func aPlaceholderIsACellUnknownToTheDataSourceEvenWhenLate(
        indices: [Int]
    ) async throws {
        let (table, contexts) = try await pending(indices: indices)
        #expect(table.shown == "ApqB" && table.numberOfRows(inSection: 0) == 2)
        table.visibleCells[1].textLabel?.text = "stale"
        contexts[0].setNeedsCellUpdate()
        #expect(table.shown == "ApqB")
    }

    @Test func aPlaceholdersPreviewTakesTheGivenShapeAndProgressStillShows() async throws {
        let (table, held) = (Rows("AB", on: desktop), desktop.heldItem())
        var context: DropPlaceholderContext?
        table.perform = { coordinator in
            let placeholder = table.placeholder("p", at: row(0))
            placeholder.previewParametersProvider = { _ in DragPreviewParameters(textLineRects: [rect(6, 4, 8, 12)]) }
            context = coordinator.drop(coordinator.items[0].dragItem, to: placeholder)
            coordinator.session.loadObjects(ofClass: String.self) { _ in }
        }
        try await desktop.dragFromAnotherApp([held.provider]).move(to: table).drop()
        #expect(desktop.window.sprites.first?.visibleRect == rect(0, 0, 20, 20))
        desktop.advance(by: 0.6)
        #expect(desktop.shownProgress != nil && context != nil)
    }

    @Test(arguments: [([0, 1], [1, 2]), ([1, 0], [1, 1])]) func aCommitGetsTheCurrentIndex(
        order: [Int], expected: [Int]
    ) async throws {
        let (table, contexts) = try await pending()
        var indices: [Int] = []
        for index in order {
            #expect(
                contexts[index].commitInsertion {
                    indices.append($0.row)
                    table.model[0].insert(["P", "Q"][index], at: $0.row)
                })
        }
        #expect(indices == expected && table.text == "APQB" && table.shown == "APQB" && !table.hasUncommittedUpdates)
    }

    @Test func batchesKeepPlaceholdersAndReloadsDiscardThem() async throws {
        let (table, contexts) = try await pending()
        table.performBatchUpdates {
            table.model = [["x", "y", "B"]]
            table.deleteRows(at: [row(0)], with: .fade)
            table.insertRows(at: [row(0), row(1)], with: .fade)
        }
        #expect(table.shown == "pqxyB" && contexts[0].deletePlaceholder() && table.shown == "qxyB")
        table.reloadData()
        #expect(
            !contexts[1].commitInsertion { _ in Issue.record("The block ran") } && !contexts[1].deletePlaceholder()
                && table.shown == "xyB")
    }

    @Test func indicesTranslateBothWays() async throws {
        let (table, contexts) = try await pending()
        #expect(table.hasUncommittedUpdates && table.presentationIndexPath(forDataSourceIndexPath: row(1)) == row(3))
        #expect(
            (0..<5).map { table.dataSourceIndexPath(forPresentationIndexPath: row($0)) } == [
                row(0), nil, nil, row(1), nil,
            ])
        withExtendedLifetime(contexts) {}
    }

    @Test func placeholdersVanishOnFailureAndOnCancel() async throws {
        let (table, held) = (Rows("AB", on: desktop), (0..<3).map { _ in desktop.heldItem() })
        try await desktop.dragFromAnotherApp(held.map(\.provider)).move(to: table, at: inRow(1)).drop()
        #expect(table.shown == "A___B")
        held[0].fail()
        held[2].finish(with: "z")
        try await desktop.wait { table.shown == "A_zB" }
        table.coordinator?.session.progress.cancel()
        try await desktop.wait { table.shown == "AzB" }
    }

    @Test func batchesNestAndUseOldAndNewIndices() {
        let table = Rows("ABCD|E", on: desktop)
        let (moved, kept) = (table[3], table[0, 1])
        var isDone = false
        table.performBatchUpdates {
            table.model = [["E"], ["D", "x", "B", "C"], ["N"]]
            table.deleteRows(at: [row(0)], with: .fade)
            table.moveSection(1, toSection: 0)
            table.performBatchUpdates {
                table.moveRow(at: row(3), to: row(0, 1))
                table.insertRows(at: [row(1, 1)], with: .fade)
                table.insertSections([2], with: .fade)
            }
        } completion: {
            isDone = $0
        }
        #expect(table.shown == "EDxBCN" && table[0, 1] === moved && table[0] === kept && !isDone)
        desktop.finishAnimations()
        #expect(isDone)
    }

    @Test func anInconsistentBatchNamesTheSectionAndBothCounts() async {
        let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
            await MainActor.run {
                let table = Rows("A|BC", on: TestDesktop())
                _ = table.shown
                table.insertRows(at: [row(0, 1)], with: .fade)
            }
        }
        let message = Data(result?.standardErrorContent ?? []).text
        #expect(message.contains("Section 1 has 2 items after the update, but should have 3"))
    }

    @Test(arguments: [true, false])
    func aLateHandlerOfRemovalRunsOnlyIfThePlaceholderWasNotCommitted(isCommitted: Bool) async throws {
        let desktop = TestDesktop()
        let table = Rows("AB", on: desktop)
        var context: DropPlaceholderContext?
        table.perform = { [unowned table] in
            context = $0.drop($0.items[0].dragItem, to: table.placeholder("_", at: row(0)))
        }
        try await desktop.foreign("x").move(to: table).drop()
        try await desktop.settle()
        if isCommitted {
            context?.commitInsertion { table.model[0].insert("x", at: $0.row) }
        } else {
            context?.deletePlaceholder()
        }
        var didHear = false
        context?.onRemove = { didHear = true }
        #expect(didHear == !isCommitted)
    }

    @Test func aPlaceholderThatLosesItsSectionMayReadTheList() async throws {
        let (desktop, log) = (TestDesktop(), Log())
        let table = Rows("AB", on: desktop)
        var context: DropPlaceholderContext?
        table.perform = { [unowned table] in
            context = $0.drop($0.items[0].dragItem, to: table.placeholder("_", at: row(0)))
            context?.onRemove = { log.add("\(table.hasUncommittedUpdates)") }
        }
        try await desktop.foreign("x").move(to: table).drop()
        try await desktop.settle()
        table.reloadSections([0], with: .none)
        #expect(log.take() == ["false"] && context?.deletePlaceholder() == false)
    }
}
