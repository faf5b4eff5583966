import Testing
import ToteTesting

private typealias LetterOutline = DiffableDataSourceSectionSnapshot<String>

extension LetterOutline {
    /// In "a(b[c])", round brackets hold the children of an expanded item, and square ones those of a collapsed one.
    fileprivate init(letters text: String) {
        self.init()
        var parents: [String] = []
        var last = ""
        for letter in text.map(String.init) {
            switch letter {
            case "(", "[":
                parents.append(last)
                if letter == "(" { expand([last]) }
            case ")", "]":
                parents.removeLast()
            default:
                append([letter], to: parents.last)
                last = letter
            }
        }
    }

    fileprivate var bracketed: String {
        let parts = rootItems.map { item in
            let inner = snapshot(of: item).bracketed
            if inner.isEmpty { return item }
            return isExpanded(item) ? "\(item)(\(inner))" : "\(item)[\(inner)]"
        }
        return parts.joined()
    }
}

@Suite @MainActor struct DiffableCollectionTests {
    typealias Source = CollectionViewDiffableDataSource<String, String>

    let desktop = TestDesktop()
    let collection: CollectionView
    let source: Source
    let log = Log()

    init() {
        let layout = CollectionViewFlowLayout()
        layout.itemSize = CGSize(width: 300, height: 40)
        layout.minimumLineSpacing = 0
        collection = CollectionView(frame: rect(0, 0, 300, 600), collectionViewLayout: layout)
        let registration = CollectionView.CellRegistration<CollectionViewListCell, String> { cell, _, letter in
            cell.accessories = letter == "o" ? [.outlineDisclosure()] : []
            cell.accessibilityLabel = letter
        }
        source = Source(collectionView: collection) { collection, path, letter in
            collection.dequeueConfiguredReusableCell(using: registration, for: path, item: letter)
        }
        source.reorderingHandlers.canReorderItem = { $0 != "z" }
        source.reorderingHandlers.didReorder = { [log] transaction in
            for part in transaction.sectionTransactions {
                #expect(part.initialSnapshot.items.applying(part.difference) == part.finalSnapshot.items)
                log.add(part.sectionIdentifier + part.finalSnapshot.bracketed)
            }
            let replayed = transaction.initialSnapshot.itemIdentifiers.applying(transaction.difference)
            #expect(replayed == transaction.finalSnapshot.itemIdentifiers)
        }
        desktop.window.addSubview(collection)
    }

    private var shown: String { collection.shownNames.joined() }

    private func show(_ text: String) {
        source.apply(LetterSnapshot(text))
        collection.layoutIfNeeded()
    }

    private func show(_ text: String, in section: String) {
        source.apply(LetterOutline(letters: text), to: section)
        collection.layoutIfNeeded()
    }

    private func outline(_ section: String = "A") -> String { source.snapshot(for: section).bracketed }

    // MARK: Flat sections

    @Test func anItemIsDraggedToAnotherSectionWithNoDelegates() async throws {
        show("AabBcdCe")
        source.reorderingHandlers.willReorder = { [unowned source, log] _ in log.add(source.snapshot().text) }
        desktop.drag(collection, at: inRow(0)).move(to: collection, at: before(3)).drop()
        try await desktop.settle()
        #expect(log.take() == ["AabBcdCe", "Ab", "Bcad"] && shown == "bcade")
    }

    @Test func theDifferenceNamesTheItemThatTheUserMoved() {
        show("Aab")
        var removals: [CollectionDifference<String>.Change] = []
        source.reorderingHandlers.didReorder = { removals += $0.difference.removals }
        source.collectionView(collection, moveItemAt: row(0), to: row(1))
        source.collectionView(collection, moveItemAt: row(1), to: row(0))
        #expect(
            removals == [
                .remove(offset: 0, element: "a", associatedWith: 1),
                .remove(offset: 1, element: "a", associatedWith: 0),
            ])
    }

    @Test func aRefusedItemStays() async throws {
        show("Azab")
        desktop.drag(collection, at: inRow(0)).move(to: collection, at: before(2)).drop()
        try await desktop.settle()
        #expect(log.take() == [] && shown == "zab")
    }

    @Test func applyingTheInitialSnapshotTakesAMoveBack() async throws {
        show("AabBc")
        source.reorderingHandlers.didReorder = { [unowned source, log] in
            log.add($0.finalSnapshot.text)
            source.apply($0.initialSnapshot)
        }
        desktop.drag(collection, at: inRow(0)).move(to: collection, at: before(9)).drop()
        try await desktop.settle()
        #expect(log.take() == ["AbBca"] && source.snapshot().text == "AabBc" && shown == "abc")
    }

    // MARK: Outlines

    @Test func aSectionSnapshotShowsItsVisibleItems() {
        show("a(b[c]d)e", in: "A")
        show("f", in: "B")
        #expect(shown == "abdef" && source.snapshot().text == "AabdeBf")
        #expect(source.indexPath(for: "d") == row(2) && source.indexPath(for: "c") == nil)
        show("fc", in: "B")
        #expect(outline() == "a(bd)e" && shown == "abdefc")
    }

    @Test(arguments: [
        ("Aabde", "a(b[c]d)e"), ("Aabxdey", "a(b[c]xd)ey"), ("Abde", "b[c]de"), ("Aadeb", "a(d)eb[c]"),
        ("AabdeBc", "a(bd)e"), ("Bx", ""),
    ]) func aFlatSnapshotKeepsWhatItCanOfAnOutline(flat: String, expected: String) {
        show("a(b[c]d)e", in: "A")
        show(flat)
        #expect(outline() == expected && source.snapshot().text == flat && shown == flat.filter(\.isLowercase))
    }

    @Test func aParentIsDraggedIntoAnotherWithItsDescendants() async throws {
        show("a(b[c])d(ef)", in: "A")
        let drag = desktop.drag(collection, at: inRow(0))
        drag.move(to: collection, at: inRow(0, 0.8))
        #expect(outline() == "a(b[c])d(ef)" && source.snapshot().text == "Aabdef")
        let last = collection.rectForItem(at: try #require(source.indexPath(for: "f")))
        drag.move(to: collection, at: point(150, last.minY + 1)).drop()
        try await desktop.settle()
        #expect(log.take() == ["Ad(ea(b[c])f)"] && shown == "deabf")
    }

    @Test func aParentMovesToAFlatSectionWithItsChildrenButNeverIntoItself() {
        show("ABxy")
        show("a(bc)d", in: "A")
        source.collectionView(collection, moveItemAt: row(0), to: row(1))
        #expect(log.take() == [] && shown == "abcdxy")
        source.collectionView(collection, moveItemAt: row(0), to: row(1, 1))
        #expect(log.take() == ["Ad", "Bxa(bc)y"] && shown == "dxabcy")
    }

    @Test func aChildlessItemWithADisclosureLoadsItsChildren() throws {
        show("oa(b)", in: "A")
        source.sectionSnapshotHandlers.snapshotForExpandingParent = { _, _ in LetterOutline(letters: "x") }
        desktop.click(try #require(collection.cellForItem(at: row(0))))
        desktop.focus = collection
        desktop.type(.right)
        #expect(outline() == "o(x)a(b)" && shown == "oxab")
    }

    @Test func theHandlersLoadChildrenAndMayRefuse() throws {
        show("a[x]b(c)", in: "A")
        source.sectionSnapshotHandlers.willExpandItem = { [log] in log.add("expand \($0)") }
        source.sectionSnapshotHandlers.shouldCollapseItem = { $0 != "b" }
        source.sectionSnapshotHandlers.willCollapseItem = { [log] in log.add("collapse \($0)") }
        source.sectionSnapshotHandlers.snapshotForExpandingParent = { _, old in
            LetterOutline(letters: old.bracketed + "y")
        }
        desktop.click(try #require(collection.cellForItem(at: row(1))))
        desktop.focus = collection
        desktop.type(.left, .up, .right)
        #expect(shown == "axybc")
        desktop.type(.left)
        #expect(outline() == "a[xy]b(c)" && log.take() == ["expand a", "collapse a"])
    }
}
