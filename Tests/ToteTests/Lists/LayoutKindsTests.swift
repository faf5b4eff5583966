import Testing
import ToteTesting

private final class PagesLayout: CollectionViewFlowLayout {
    override func prepare() {
        scrollDirection = .horizontal
        itemSize = collectionView?.bounds.size ?? .zero
    }
}

/// Each list is 400 points square.
@Suite @MainActor struct LayoutKindsTests {
    let desktop = TestDesktop()

    func tiles(_ counts: [Int], in sections: CollectionLayoutSection...) -> Tiles {
        Tiles(counts: counts, layout: CollectionViewCompositionalLayout { index, _ in sections[index] }, on: desktop)
    }

    @Test func aSidewaysFlowFillsColumnsAfterItsHeader() {
        let layout = CollectionViewFlowLayout()
        layout.scrollDirection = .horizontal
        layout.itemSize = CGSize(width: 100, height: 195)
        layout.headerReferenceSize = CGSize(width: 30, height: 0)
        let tiles = Tiles(counts: [20], layout: layout, on: desktop)
        tiles.usesOwnSizes = false
        #expect(
            tiles.paths.prefix(3).map(tiles.frame) == [
                rect(30, 0, 100, 195), rect(30, 205, 100, 195), rect(140, 0, 100, 195),
            ])
        #expect(tiles.frame(ofKind: header, in: 0) == rect(0, 0, 30, 400))
        #expect(tiles.list.contentSize == CGSize(width: 1120, height: 400))
    }

    @Test func justifiedRowsFillTheWidthAndKeepEachShape() {
        let layout = CollectionViewJustifiedLayout(preferredRowHeight: 80, spacing: 4)
        let tiles = Tiles(counts: [30], layout: layout, on: desktop)
        let rows = Dictionary(grouping: tiles.paths.map(tiles.frame), by: \.minY).sorted { $0.key < $1.key }
        #expect(rows.count > 4)
        for (_, frames) in rows.dropLast() { #expect(frames.first?.minX == 0 && frames.last?.maxX == 400) }
        for path in tiles.paths {
            let shape = Tiles.size(of: tiles[path])
            let frame = tiles.frame(at: path)
            #expect(abs(frame.width - frame.height * shape.width / shape.height) < 3)
        }
    }

    @Test(arguments: [false, true]) func nestedGroupsMakeAMosaic(isRightToLeft: Bool) {
        let tiles = tiles([4], in: .mosaic())
        tiles.list.isRightToLeft = isRightToLeft
        let large: CGFloat = isRightToLeft ? 122 : 2
        let small: CGFloat = isRightToLeft ? 0 : 280
        #expect(
            tiles.paths.map(tiles.frame) == [
                rect(large, 2, 276, 156), rect(small, 0, 120, 80), rect(small, 80, 120, 80), rect(large, 162, 276, 156),
            ])
    }

    @Test func aPinnedHeaderStaysUntilTheNextPushesItOut() {
        let grid = CollectionLayoutSection.grid(columns: 2).titled(isPinned: true).titled(footer)
        let tiles = tiles([8, 20], in: grid, grid)
        #expect(tiles.frame(ofKind: footer, in: 0) == rect(0, 350, 400, 30))
        tiles.list.contentOffset.y = 200
        #expect(tiles.frame(ofKind: header, in: 0) == rect(0, 0, 400, 30))
        tiles.list.contentOffset.y = 500
        #expect(tiles.frame(ofKind: header, in: 0) == nil)
        #expect(tiles.frame(ofKind: header, in: 1) == rect(0, 0, 400, 30))
    }

    @Test func theKeysKeepTheFocusClearOfPinnedHeadersAndFooters() throws {
        let layout = CollectionViewFlowLayout()
        layout.scrollDirection = .horizontal
        layout.itemSize = CGSize(width: 100, height: 400)
        layout.headerReferenceSize = CGSize(width: 30, height: 0)
        layout.footerReferenceSize = CGSize(width: 20, height: 0)
        layout.sectionHeadersPinToVisibleBounds = true
        layout.sectionFootersPinToVisibleBounds = true
        let tiles = Tiles(counts: [20], layout: layout, on: desktop)
        tiles.usesOwnSizes = false
        desktop.click(try #require(tiles.cell(of: 0)))
        for _ in 0..<8 { desktop.type(.right) }
        #expect(tiles.list.convert(tiles.frame(at: row(8)), to: nil).maxX == 380)
        for _ in 0..<5 { desktop.type(.left) }
        #expect(tiles.list.convert(tiles.frame(at: row(3)), to: nil).minX == 30)
    }

    @Test func pagesFollowTheWidthOfTheirList() {
        let tiles = Tiles(counts: [3], layout: PagesLayout(), on: desktop)
        tiles.usesOwnSizes = false
        #expect(tiles.frame(at: row(0)).width == 400)
        tiles.list.frame.size.width = 250
        #expect(tiles.frame(at: row(0)).width == 250)
    }

    @Test func aListsHeaderIsMeasured() {
        var list = CollectionLayoutListConfiguration(appearance: .plain)
        list.headerMode = .supplementary
        let tiles = Tiles(counts: [2], layout: CollectionViewCompositionalLayout.list(using: list), on: desktop)
        #expect(tiles.frame(ofKind: header, in: 0) == rect(0, 0, 400, 36))
        #expect(tiles.frame(at: row(0)) == rect(0, 36, 400, 60))
    }

    @Test(arguments: [false, true]) func aDragAtTheEndOfAShelfScrollsThatShelfAlone(isRightToLeft: Bool) throws {
        let tiles = tiles([12, 12], in: .shelf(), .shelf())
        tiles.list.isRightToLeft = isRightToLeft
        let otherShelf = tiles.frame(at: row(0, 1))
        let drag = desktop.drag(try #require(tiles.cell(of: 0)))
        drag.move(to: tiles.list, at: point(isRightToLeft ? 2 : 398, 50))
        desktop.advance(by: 3)
        drag.drop()
        #expect(tiles.sections[0] == Array(1...11) + [0])
        #expect(tiles.frame(at: row(0, 1)) == otherShelf)
    }

    @Test func aShelfWithPagesComesToRestAtAGroup() {
        let tiles = tiles([12], in: .shelf(.groupPaging))
        #expect(tiles.list.scrollSideways(at: point(200, 50), by: 40))
        desktop.advance(by: 1)
        #expect(tiles.frame(at: row(1)).minX == 0)
    }

    @Test func anEmptyShelfOpensForATile() throws {
        let tiles = tiles([2, 0, 2], in: .shelf(), .shelf().titled(), .shelf().titled())
        let drag = desktop.drag(try #require(tiles.cell(of: 0))).move(to: tiles.list, at: point(100, 120))
        desktop.finishAnimations()
        drag.drop()
        #expect(tiles.sections == [[1], [0], [200, 201]])
    }
}
