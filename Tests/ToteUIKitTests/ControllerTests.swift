import Testing
import TotePortedSwift6
import ToteTesting
import ToteUIKit

private final class Diarist: UIViewController {
    var events: [String] = []

    override func viewDidLoad() { events.append("load") }
    override func viewWillAppear(_ animated: Bool) { events.append("willAppear") }
    override func viewDidLayoutSubviews() { events.append("layout") }
    override func viewDidAppear(_ animated: Bool) { events.append("didAppear") }
    override func viewDidDisappear(_ animated: Bool) { events.append("didDisappear") }
}

/// It has no `moveRowAt`, and no heights.
private final class Letters: UITableViewController, UITableViewDragDelegate, UITableViewDropDelegate {
    var dropCount = 0

    override func viewDidLoad() {
        tableView.rowHeight = 30
        tableView.dragDelegate = self
        tableView.dropDelegate = self
    }

    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 3 }

    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        UITableViewCell(style: .default, reuseIdentifier: nil)
    }

    func tableView(_: UITableView, itemsForBeginning session: UIDragSession, at indexPath: IndexPath) -> [UIDragItem] {
        [UIDragItem(itemProvider: NSItemProvider(object: "letter"))]
    }

    func tableView(_: UITableView, dropSessionDidUpdate: UIDropSession, withDestinationIndexPath: IndexPath?)
        -> UITableViewDropProposal
    { UITableViewDropProposal(operation: .move, intent: .insertAtDestinationIndexPath) }

    func tableView(_: UITableView, performDropWith coordinator: UITableViewDropCoordinator) { dropCount += 1 }
}

private class Tiles: UICollectionViewController {
    override func viewDidLoad() { collectionView.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "a") }

    override func collectionView(_: UICollectionView, numberOfItemsInSection section: Int) -> Int { 1 }

    override func collectionView(_ view: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
        view.dequeueReusableCell(withReuseIdentifier: "a", for: path)
    }
}

private final class TilesWithoutSizes: Tiles, UICollectionViewDelegateFlowLayout {}

/// A subclass may have had these names before views did.
private final class Namesake: UILabel {
    var layer = 3
    var tag = "own"
    var font = false
}

@Suite @MainActor struct ControllerTests {
    let desktop = TestDesktop()

    @discardableResult func show<Controller: UIViewController>(_ controller: Controller) -> Controller {
        controller.view.frame = CGRect(x: 0, y: 0, width: 400, height: 400)
        desktop.window.addSubview(controller.view)
        desktop.finishAnimations()
        return controller
    }

    @Test func aControllerHearsOfItsViewsLifeInOrder() async throws {
        let controller = Diarist()
        #expect(!controller.isViewLoaded)
        let holder = UIView()
        holder.addSubview(controller.view)
        #expect(controller.events == ["load"])
        desktop.window.addSubview(holder)
        try await desktop.settle()
        holder.removeFromSuperview()
        #expect(controller.events == ["load", "willAppear", "layout", "didAppear", "didDisappear"])
    }

    @Test func aControllerLivesAsLongAsItsViewIsHeld() {
        weak let controller = show(TownsController())
        #expect(controller?.tableView.shownNames == ["Bergen", "Oslo", "Tromsø"])
        controller?.view.removeFromSuperview()
        #expect(controller == nil)
    }

    @Test func aTableControllerReordersTakesDropsAndAnswersItsButtons() async throws {
        let towns = show(TownsController(style: .plain))
        let table: UITableView = towns.tableView
        desktop.drag(table.visibleCells[0]).move(to: table).drop()
        try await desktop.settle()
        try await desktop.dragFromAnotherApp([NSItemProvider(object: "Alta")]).move(to: table).drop()
        try await desktop.settle()
        towns.navigationItem.leftBarButtonItem?.press()
        desktop.finishAnimations()
        #expect(table.shownNames == ["Bodø", "Oslo", "Tromsø", "Bergen", "Alta"])
        #expect(towns.navigationItem.title == "Towns")
    }

    @Test func theEditButtonTogglesEditing() {
        let towns = show(TownsController())
        towns.navigationItem.rightBarButtonItem?.press()
        #expect(towns.isEditing && towns.editButtonItem.title == "Done" && towns.tableView.isEditing)
        towns.isEditing = false
        #expect(towns.editButtonItem.title == "Edit" && !towns.tableView.isEditing)
    }

    @Test func methodsThatASubclassLeavesCountAsNotImplemented() {
        let letters = show(Letters())
        desktop.drag(letters.tableView.visibleCells[0]).move(to: letters.tableView).drop()
        #expect(letters.dropCount == 1)
        #expect(letters.tableView.rectForRow(at: [0, 1]).height == 30)
    }

    @Test func aControllersOwnManagerUndoesADropWithNothingFocused() async throws {
        let photo = show(PhotoController(caption: "Fjord"))
        let picture = NSItemProvider()
        picture.registerDataRepresentation(for: .png) { Data([0x89, 0x50, 0x4E, 0x47]) }
        let drag = try await desktop.dragFromAnotherApp([picture]).move(to: photo.imageView)
        #expect(photo.imageView.layer.borderWidth == 2)
        drag.drop()
        try await desktop.settle()
        #expect(photo.imageView.image != nil && photo.imageView.undoManager?.undoMenuItemTitle == "Undo Replace Photo")
        desktop.type(.letter("z"), control: true)
        #expect(photo.imageView.image == nil)
    }

    @Test func aCollectionControllerGivesSizesWithoutOverrideAndTakesPastes() async throws {
        let swatches = show(SwatchesController())
        #expect(swatches.collectionView.visibleCells.map(\.frame.height) == [70, 70, 70])
        #expect(swatches.collectionView.visibleCells[0].contentView.backgroundColor == .red)
        desktop.window.pasteboard.setObjects([UIColor.cyan])
        desktop.type(.letter("v"), control: true)
        try await desktop.wait { swatches.hues.count == 4 }
        #expect(IgnoredMethods.warnings(of: swatches, as: (any UICollectionViewDelegate.Type).self) == [])
    }

    @Test func aCollectionControllerWithoutSizesTakesTheLayouts() {
        let layout = UICollectionViewFlowLayout()
        layout.itemSize = CGSize(width: 33, height: 44)
        for kind in [Tiles.init(collectionViewLayout:), TilesWithoutSizes.init(collectionViewLayout:)] {
            #expect(show(kind(layout)).collectionView.visibleCells.map(\.frame.height) == [44])
        }
    }

    @Test func whatAControllerRegistersBeforeItsViewLoadsIsUndoneInTheWindow() {
        let controller = Diarist()
        controller.undoManager?.registerUndo(withTarget: controller) { $0.title = "Undone" }
        #expect(!controller.isViewLoaded)
        show(controller)
        desktop.type(.letter("z"), control: true)
        #expect(controller.title == "Undone")
    }

    @Test func aChildBelongsToOneParent() {
        let first = UIViewController()
        let second = UIViewController()
        let child = UIViewController()
        first.addChild(child)
        second.addChild(child)
        #expect(first.children.isEmpty && child.parent === second)
    }

    @Test func subviewsFollowTheirMasks() {
        let parent = UIView(frame: CGRect(x: 0, y: 0, width: 100, height: 100))
        let masks: [UIView.AutoresizingMask] = [
            [], [.flexibleWidth, .flexibleHeight], [.flexibleLeftMargin, .flexibleRightMargin, .flexibleTopMargin],
        ]
        for mask in masks {
            let view = UIView(frame: CGRect(x: 40, y: 40, width: 20, height: 20))
            view.autoresizingMask = mask
            parent.addSubview(view)
        }
        parent.frame.size = CGSize(width: 200, height: 300)
        #expect(parent.subviews[0].frame == CGRect(x: 40, y: 40, width: 20, height: 20))
        #expect(parent.subviews[1].frame == CGRect(x: 40, y: 40, width: 120, height: 220))
        #expect(parent.subviews[2].frame == CGRect(x: 90, y: 240, width: 20, height: 20))
    }

    @Test func theFrontSubviewIsTheOneThatIsHit() {
        let views = (1...3).map { tag in
            let view = UIView(frame: CGRect(x: 0, y: 0, width: 50, height: 50))
            view.tag = tag
            return view
        }
        let window = desktop.window
        window.addSubview(views[0])
        window.insertSubview(views[1], belowSubview: views[0])
        window.insertSubview(views[2], aboveSubview: views[1])
        #expect(window.subviews.map(\.tag) == [2, 3, 1])
        window.bringSubviewToFront(views[1])
        #expect(window.hitTest(CGPoint(x: 5, y: 5), with: nil) === window.viewWithTag(2))
    }

    @Test func layoutIsDoneOnceHoweverOftenItIsAskedFor() async throws {
        let controller = show(Diarist())
        try await desktop.settle()
        controller.events = []
        controller.view.setNeedsLayout()
        controller.view.setNeedsLayout()
        desktop.finishAnimations()
        controller.view.layoutIfNeeded()
        #expect(controller.events == ["layout"])
    }

    @Test func aLayersCornersCutTheContentOnlyWhenItMasks() {
        let view = UIView()
        view.layer.cornerRadius = 8
        view.layer.shadowOpacity = 0.5
        #expect(!view.clipsContent && view.layer.shownShadowColor?.alpha == 0.5)
        view.clipsToBounds = true
        #expect(view.clipsContent && view.layer.shownShadowColor == nil)
    }

    @Test func aSubclassKeepsItsOwnMembers() {
        let label = Namesake()
        #expect(label.layer == 3 && label.tag == "own" && !label.font)
    }

    @Test func aPasteDelegateChangesDroppedText() async throws {
        let field = UITextField(frame: CGRect(x: 0, y: 0, width: 300, height: 30))
        let shouter = Shouter()
        field.pasteDelegate = shouter
        desktop.window.addSubview(field)
        let items = ["one", "two"].map { NSItemProvider(object: $0) }
        try await desktop.dragFromAnotherApp(items).move(to: field).drop()
        try await desktop.settle()
        withExtendedLifetime(shouter) { #expect(field.text == "ONE, TWO") }
    }
}
