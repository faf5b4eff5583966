import Testing
import TotePortedSwift6
import ToteTesting
import ToteUIKit

@Suite @MainActor struct PortedLayoutTests {
    let desktop = TestDesktop(size: CGSize(width: 400, height: 600))

    func show(_ controller: UIViewController) {
        controller.view.frame = desktop.window.bounds
        desktop.window.addSubview(controller.view)
        desktop.advance(by: 0)
    }

    @Test func aCoverGoesFromAShelfIntoAList() throws {
        let store = StoreController()
        show(store)
        let cover = try #require(store.collectionView.cellForItem(at: IndexPath(item: 1, section: 0)))
        let row = try #require(store.collectionView.cellForItem(at: IndexPath(item: 0, section: 2)))
        let drag = desktop.drag(cover).move(to: row, at: CGPoint(x: 100, y: 4))
        desktop.finishAnimations()
        drag.drop()
        #expect(store.titles[0].prefix(2) == ["F0", "F2"])
        #expect(store.titles[2] == ["F1", "Atlas", "Primer"])
        desktop.finishAnimations()
        #expect(store.collectionView.cellForItem(at: IndexPath(item: 0, section: 2)) is UICollectionViewListCell)
    }

    @Test func aMasonryLayoutIsPreparedAgainAfterAMove() throws {
        let masonry = MasonryController()
        show(masonry)
        let cells = masonry.collectionView.visibleCells
        let drag = desktop.drag(cells[2]).move(to: cells[0])
        desktop.finishAnimations()
        drag.drop()
        desktop.finishAnimations()
        #expect(masonry.numbers.prefix(4) == [2, 0, 1, 3])
        #expect(masonry.collectionView.visibleCells[0].frame == CGRect(x: 5, y: 5, width: 190, height: 120))
    }
}
