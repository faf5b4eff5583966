import Foundation
import Testing
import ToteLayout
import ToteTestSupport

@Suite struct RelocationTests {
    private func apply(_ relocation: Relocation, to items: [Int]) -> [Int] {
        var result = items.indices.filter { !relocation.from.contains($0) }.map { items[$0] }
        for (from, to) in zip(relocation.from, relocation.to) { result.insert(items[from], at: to) }
        return result
    }

    @Test func singleMovesComeToTheSameAsTheWhole() {
        var random = SeededRandom(15)
        for _ in 1...300 {
            let items = Array(0..<Int.random(in: 1...12, using: &random))
            let count = Int.random(in: 1...items.count, using: &random)
            let pick = { items.shuffled(using: &random).prefix(count).sorted() }
            let relocation = Relocation(from: pick(), to: pick(), staysInList: true)
            var stepped = items
            for (from, to) in relocation.singleMoves { stepped.insert(stepped.remove(at: from), at: to) }
            #expect(stepped == apply(relocation, to: items))
        }
    }

    @Test func singleMovesToAnotherListCountWhatHasLeftAlready() {
        let moves = Relocation(from: [1, 4, 5], before: 2, staysInList: false).singleMoves
        #expect(moves.map(\.from) == [1, 3, 3])
        #expect(moves.map(\.to) == [2, 3, 4])
    }

    @Test func itemsGatherBeforeABoundaryAndScatterAgain() {
        let gathering = Relocation(from: [0, 2, 5], before: 4, staysInList: true)
        #expect(apply(gathering, to: [0, 1, 2, 3, 4, 5]) == [1, 3, 0, 2, 5, 4])
        let scattering = Relocation(from: gathering.to, beforeEach: [0, 1, 6], staysInList: true)
        #expect(scattering.to == gathering.from)
        #expect(Relocation(from: [2, 3], before: 4, staysInList: true).changesNothing)
    }
}

@Suite struct ItemSequenceTests {
    private func letters(_ text: String) -> ItemSequence {
        let all = Array(text)
        return ItemSequence(count: all.count) { all[$0] }
    }

    @Test func itemsAreFoundWhereverTheyHaveGoneAndTwinsAreToldApart() {
        let marks = [0, 1, 2, 4].map(letters("abaxz").mark)
        #expect(letters("baya").locate(marks) == [1, 0, 3, nil])
        #expect(letters("").locate(marks) == [nil, nil, nil, nil])
    }

    @Test func anItemThatHasMovedALittleIsFoundWithoutReadingTheRest() {
        var reads = 0
        let shifted = ItemSequence(count: 1_000_000) {
            reads += 1
            return $0 - 3
        }
        #expect(shifted.locate(ItemSequence.Mark(500_000, at: 500_000)) == 500_003)
        #expect(reads < 10)
    }
}

@Suite struct PlacedRowsTests {
    private let room = CGRect(x: 0, y: 0, width: 300, height: 200)

    /// Rows that are 10 apart.
    private func file(_ heights: [CGFloat], from first: Int = 0) -> PlacedRows {
        var top: CGFloat = 0
        let frames = heights.map { height in
            defer { top += height + 10 }
            return CGRect(x: 0, y: top, width: 300, height: height)
        }
        return PlacedRows(frames: frames, firstIndex: first, in: room, flow: RowFlow(axis: .vertical))
    }

    /// Three to a line.
    private func grid(_ count: Int, from first: Int = 0, isRightToLeft: Bool = false) -> PlacedRows {
        let frames = (0..<count).map { tile in
            CGRect(x: (isRightToLeft ? 2 - tile % 3 : tile % 3) * 100, y: tile / 3 * 50, width: 100, height: 50)
        }
        let flow = RowFlow(axis: .vertical, wraps: true, isRightToLeft: isRightToLeft)
        return PlacedRows(frames: frames, firstIndex: first, in: room, flow: flow)
    }

    private func open(
        _ rows: PlacedRows, before boundary: Int, vacated: Int?, length: CGFloat = 40, canGrow: Bool = true
    )
        -> PlacedRows.Parting
    {
        let size = CGSize(width: length, height: length)
        return rows.parting(for: PlacedRows.Opening(boundary: boundary, vacated: vacated, size: size), canGrow: canGrow)
    }

    @Test func theRowsBetweenAPlaceAndItsGapMoveByTheCarriedRowsLength() {
        let rows = file([20, 40, 30, 20])
        let down = open(rows, before: 3, vacated: 1)
        #expect(down.offsets.map(\.y) == [0, 0, -50, 0])
        #expect(down.gap == CGRect(x: 0, y: 70, width: 300, height: 40))
        let up = open(rows, before: 0, vacated: 1)
        #expect(up.offsets[0].y == 50 && up.offsets[2...].allSatisfy { $0 == .zero })
        #expect(up.gap?.minY == 0)
        #expect(open(rows, before: 1, vacated: 1).offsets.allSatisfy { $0 == .zero })
    }

    @Test func aRowThatHasScrolledOutOfSightStillLeavesRoom() {
        let rows = file([40, 40, 40], from: 500)
        #expect(open(rows, before: 502, vacated: 3).offsets.map(\.y) == [-50, -50, 0])
        #expect(open(rows, before: 500, vacated: 3).gap?.minY == -50)
        #expect(open(rows, before: 501, vacated: 900).offsets.map(\.y) == [0, 50, 50])
    }

    @Test func aListGrowsForAStrangerOrElseMovesBackToShowItsGap() {
        let rows = file([40, 40, 40, 40])
        #expect(open(rows, before: 4, vacated: nil).growth == 50)
        let full = open(rows, before: 4, vacated: nil, canGrow: false)
        #expect(full.gap?.maxY == room.maxY)
        #expect(full.offsets.allSatisfy { $0.y == -40 })
        #expect(open(file([]), before: 0, vacated: nil).gap == CGRect(x: 0, y: 0, width: 300, height: 40))
    }

    @Test func theGapIsAlwaysUnderThePointer() {
        let rows = file([20, 60, 30, 20, 50])
        for vacated in rows.indices {
            let length = rows.frame(at: vacated)?.height ?? 0
            for y in stride(from: CGFloat(0), to: 220, by: 3) {
                let boundary = rows.boundary(at: CGPoint(x: 5, y: y), vacated: vacated)
                let gap = open(rows, before: boundary, vacated: vacated, length: length).gap ?? .null
                // It is never further than a part of the row that it is passing.
                #expect(Axis.vertical.distance(from: gap, to: CGPoint(x: 5, y: y)) <= 45)
            }
        }
    }

    @Test(arguments: [false, true]) func tilesTakeEachOthersPlacesInReadingOrder(isRightToLeft: Bool) {
        let tiles = grid(5, isRightToLeft: isRightToLeft)
        let forward: CGFloat = isRightToLeft ? -100 : 100
        let overFourth = tiles.frame(at: 3)?.midpoint ?? .zero
        #expect(tiles.boundary(at: overFourth, vacated: 1) == 4)
        let parting = open(tiles, before: 4, vacated: 1)
        #expect(Array(parting.offsets[2...]) == [CGPoint(x: -forward, y: 0), CGPoint(x: 2 * forward, y: -50), .zero])
        #expect(parting.gap == tiles.frame(at: 3))
        #expect(tiles.step(toward: .down) == 3)
        #expect(tiles.step(toward: .right) == (isRightToLeft ? -1 : 1))
    }

    @Test func aGridGuessesThePlacesBeyondItsPlacedTiles() {
        #expect(open(grid(2), before: 2, vacated: nil).gap?.origin == CGPoint(x: 200, y: 0))
        #expect(open(grid(3), before: 3, vacated: nil).gap?.origin == CGPoint(x: 0, y: 50))
        #expect(open(grid(6), before: 0, vacated: nil).growth == 50)
        #expect(open(grid(6, from: 30), before: 32, vacated: 0).offsets[0] == CGPoint(x: 200, y: -50))
    }

    @Test func aRowOfColumnsRunsFromTheRightInARightToLeftLanguage() {
        let frames = [200, 100, 0].map { CGRect(x: $0, y: 0, width: 100, height: 200) }
        let rows = PlacedRows(
            frames: frames, firstIndex: 0, in: room, flow: RowFlow(axis: .horizontal, isRightToLeft: true))
        #expect(rows.boundary(at: CGPoint(x: 150, y: 20), vacated: 0) == 2)
        #expect(open(rows, before: 2, vacated: 0, length: 100).offsets[1] == CGPoint(x: 100, y: 0))
        #expect(rows.step(toward: .left) == 1)
        #expect(rows.step(toward: .down) == 0)
    }
}
