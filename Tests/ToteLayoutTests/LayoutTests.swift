import Foundation
import Testing
import ToteLayout
import ToteTestSupport

enum LayoutKind: CaseIterable {
    case rows, flow, columns
}

/// One section of items of mixed sizes, which counts how often it is asked.
private final class Tiles {
    static let choices = [(100, 40), (50, 90), (200, 60), (120, 300), (80, 80)].map { CGSize(width: $0, height: $1) }

    var sizes: [CGSize]
    var questions = 0

    init(count: Int) { sizes = (0..<count).map { Self.choices[$0 * $0 % 7 % 5] } }

    func layout(_ kind: LayoutKind) -> any ListLayout {
        let content = LayoutContent(size: CGSize(width: 500, height: 600), counts: [sizes.count]) { kind, _ in
            kind == SupplementKind.header ? 30 : nil
        } sizes: { _ in
            .each { index in
                self.questions += 1
                return self.sizes[index]
            }
        }
        let insets = EdgeInsets(top: 5, left: 6, bottom: 7, right: 8)
        switch kind {
        case .rows: return RowLayout(content)
        case .flow: return FlowLayout(content, insets: insets, lineSpacing: 10, itemSpacing: 4)
        case .columns: return ColumnLayout(content, insets: insets, preferredColumnWidth: 120, spacing: 10)
        }
    }

    func insert(at index: Int) -> LayoutEdit {
        sizes.insert(Self.choices[index % 5], at: index)
        return .insert(Position(0, index))
    }

    func edit(_ random: inout SeededRandom) -> [LayoutEdit] {
        let index = random.below(sizes.count)
        let length = random.below(4) == 0 ? 90 : 1
        guard !sizes.isEmpty, random.below(2) == 0 else {
            let start = random.below(sizes.count + 1)
            return (0..<length).map { insert(at: start + $0) }
        }
        return (0..<min(length, sizes.count - index)).map { _ in
            sizes.remove(at: index)
            return .remove(Position(0, index))
        }
    }
}

private func window(at y: CGFloat) -> CGRect { CGRect(x: 0, y: y, width: 500, height: 600) }

@Suite struct LayoutTests {
    @Test(arguments: LayoutKind.allCases, [3, 700])
    func afterAnyEditsItemsLieWhereAFreshLayoutPutsThem(kind: LayoutKind, count: Int) throws {
        var random = SeededRandom(count)
        let tiles = Tiles(count: count)
        var layout = tiles.layout(kind)
        for step in 0..<60 {
            layout.apply((0...random.below(2)).flatMap { _ in tiles.edit(&random) })
            var fresh = tiles.layout(kind)
            let rect = window(at: CGFloat(random.below(Int(fresh.contentSize(gap: nil).height))))
            let shown = layout.frames(in: rect, gap: nil)
            let expected = fresh.frames(in: rect, gap: nil)
            try #require(shown.map(\.frame) == expected.map(\.frame) && shown.map(\.part) == expected.map(\.part))
            guard step % 5 == 0, !tiles.sizes.isEmpty else { continue }
            let last = Position(0, tiles.sizes.count - 1)
            try #require(layout.frame(at: last) == fresh.frame(at: last), "step \(step)")
            try #require(layout.contentSize(gap: nil) == fresh.contentSize(gap: nil), "step \(step)")
        }
    }

    @Test(arguments: LayoutKind.allCases) func aRectangleHoldsJustTheItemsThatReachIntoIt(kind: LayoutKind) {
        var layout = Tiles(count: 200).layout(kind)
        let frames = (0..<200).map { layout.frame(at: Position(0, $0)) }
        for y in stride(from: 40.0, to: 9000, by: 130) {
            let found = layout.frames(in: window(at: y), gap: nil).map(\.frame)
            #expect(found == frames.filter { $0.maxY > y && $0.minY < y + 600 })
        }
    }

    @Test(arguments: LayoutKind.allCases, [0, 25_000])
    func oneInsertionAsksForFewSizesHoweverLongTheListIs(kind: LayoutKind, index: Int) {
        let tiles = Tiles(count: 50_000)
        var layout = tiles.layout(kind)
        let viewport = window(at: layout.frame(at: Position(0, 25_000)).minY)
        tiles.questions = 0
        layout.apply([tiles.insert(at: index)])
        #expect(!layout.frames(in: viewport, gap: nil).isEmpty && tiles.questions < 500)
    }

    @Test(arguments: LayoutKind.allCases) func scrollingBackToAFarChangeShowsNoOverlapAndMissesNoItem(kind: LayoutKind)
    {
        let tiles = Tiles(count: 6000)
        var layout = tiles.layout(kind)
        layout.apply([tiles.insert(at: 0)])
        for y in stride(from: layout.contentSize(gap: nil).height - 1200, to: 100, by: -2000) {
            let parts = layout.frames(in: window(at: y), gap: nil)
            let overlaps = parts.contains { one in
                parts.contains { $0.part != one.part && $0.frame.insetBy(dx: 1, dy: 1).intersects(one.frame) }
            }
            #expect(!parts.isEmpty && !overlaps)
        }
        var fresh = tiles.layout(kind)
        #expect((0...6000).allSatisfy { layout.frame(at: Position(0, $0)) == fresh.frame(at: Position(0, $0)) })
    }

    @Test(arguments: [(0, 5), (5, 1), (2, 2)]) func rowsAroundAGapLieAsTheyWillAfterTheMove(source: Int, boundary: Int)
    {
        let tiles = Tiles(count: 8)
        var layout = tiles.layout(.rows)
        let size = layout.frame(at: Position(0, source)).size
        let gap = Gap(position: Position(0, boundary), size: size, source: Position(0, source))
        let opened = layout.frames(in: window(at: 0), gap: gap).map(\.frame)
        tiles.sizes.insert(tiles.sizes.remove(at: source), at: boundary > source ? boundary - 1 : boundary)
        var moved = tiles.layout(.rows)
        #expect(opened == moved.frames(in: window(at: 0), gap: nil).map(\.frame))
    }

    @Test func autoScrollWaitsThenRunsAlongEitherAxis() {
        let viewport = CGRect(x: 0, y: 0, width: 400, height: 400)
        let point = CGPoint(x: 0, y: 200)
        #expect(AutoScroll.depth(of: point, in: viewport, along: .vertical) == 0)
        var spell = AutoScroll(depth: AutoScroll.depth(of: point, in: viewport, along: .horizontal), now: 0)
        #expect(spell.step(at: 0.1) == nil && spell.step(at: 0.16) == -11)
        spell = spell.moved(toDepth: 1, now: 0.2)
        #expect(spell.step(at: 0.3) == nil && spell.step(at: 0.36) == 11)
    }
}
