import Testing
import TotePortedSwift6
import ToteTesting
import ToteUIKit

private final class Offer: UIDragInteractionDelegate {
    func dragInteraction(_ interaction: UIDragInteraction, itemsForBeginning session: UIDragSession) -> [UIDragItem] {
        [UIDragItem(itemProvider: NSItemProvider(object: Person(name: "Ada", age: 36)))]
    }
}

@Suite @MainActor struct PortedTests {
    let desktop = TestDesktop()

    func add<Added: UIView>(_ view: Added, x: CGFloat, _ interactions: any UIInteraction...) -> Added {
        view.frame = CGRect(x: x, y: 0, width: 300, height: 200)
        view.isUserInteractionEnabled = true
        interactions.forEach(view.addInteraction)
        desktop.window.addSubview(view)
        return view
    }

    @Test func helloWorldAndPlaces() async throws {
        let hello = HelloDelegate()
        let places = PlacesDelegate()
        hello.install(in: desktop.window)
        places.install(in: desktop.window)
        for target in [hello.label, places.tableView.visibleCells[1]] {
            desktop.drag(hello.square).move(to: target).drop()
            try await desktop.settle()
        }
        desktop.drag(places.tableView.visibleCells[0]).move(to: places.tableView).drop()
        #expect(
            hello.label.text == "Hello World"
                && places.tableView.shownNames == ["Hello World", "Brno", "Ostrava", "Prague"])
    }

    @Test func person() async throws {
        let offer = Offer()
        let delegate = PersonDelegate()
        desktop.drag(add(UIView(), x: 0, UIDragInteraction(delegate: offer))).move(
            to: add(UIView(), x: 400, UIDropInteraction(delegate: delegate))
        ).drop()
        try await desktop.settle()
        #expect(delegate.shown == "Ada")
        withExtendedLifetime(offer) {}
    }

    @Test func imageViews() async throws {
        let delegate = ImageDelegate()
        let source = add(UIImageView(), x: 0, UIDragInteraction(delegate: delegate))
        let target = add(UIImageView(), x: 400, UIDropInteraction(delegate: delegate))
        #expect(desktop.drag(source).session == nil)
        source.image = UIImage(data: Data("<svg xmlns='http://www.w3.org/2000/svg'/>".utf8), contentType: .svg)
        #expect(desktop.drag(source).move(to: target).drop() == .move)
        try await desktop.settle()
        #expect(target.image == source.image)
        withExtendedLifetime(delegate) {}
    }

    @Test func gallery() async throws {
        let delegate = GalleryDelegate()
        let grid = add(UICollectionView(frame: .zero, collectionViewLayout: UICollectionViewFlowLayout()), x: 0)
        grid.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "Cell")
        grid.dataSource = delegate
        grid.delegate = delegate
        grid.dragDelegate = delegate
        grid.dropDelegate = delegate
        try await desktop.dragFromAnotherApp(formats: [
            "text/uri-list": Data("https://a.example\nhttps://b.example".utf8)
        ]).move(to: grid).drop()
        try await desktop.settle()
        desktop.drag(grid.visibleCells[0]).move(to: grid.visibleCells[1]).drop()
        #expect(delegate.urls.map { $0.host() } == ["b.example", "a.example"])
    }

    @Test func text() async throws {
        let delegate = ReplacingTextDelegate()
        let source = add(UITextView(), x: 0)
        let target = add(UITextField(), x: 400)
        source.text = "word"
        source.textDragDelegate = delegate
        target.text = "old"
        target.textDropDelegate = delegate
        source.selectedTextRange = source.textRange(from: source.beginningOfDocument, to: source.endOfDocument)
        desktop.drag(source, at: CGPoint(x: 5, y: 5)).move(to: target).drop()
        try await desktop.settle()
        #expect(target.text == "WORD")
        withExtendedLifetime(delegate) {}
    }
}
