import Testing
import TotePortedSwift6
import ToteTesting
import ToteUIKit

@Suite @MainActor struct PortedOutlineTests {
    let desktop = TestDesktop()

    @Test func aSidebarsFolderMovesWithItsNotesIntoOneThatSpringsOpen() {
        let sidebar = NotesSidebar()
        let list = sidebar.collectionView
        list.frame = CGRect(x: 0, y: 0, width: 300, height: 600)
        desktop.window.addSubview(list)
        #expect(list.shownOutline == ["Work", " Plan", " Budget", "Home", "Ideas"])

        let secondRow = list.visibleCells[1].center
        let drag = desktop.drag(list.visibleCells[0]).move(to: list, at: secondRow)
        desktop.advance(by: 1.5)
        drag.drop()
        desktop.finishAnimations()
        #expect(sidebar.expandedTitles == ["Home"])
        #expect(list.shownOutline == ["Home", " Recipes", " Work", "  Plan", "  Budget", "Ideas"])
    }
}
