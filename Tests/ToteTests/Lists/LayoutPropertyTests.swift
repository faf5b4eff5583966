import Testing
import ToteTestSupport
import ToteTesting

enum Arrangement: CaseIterable {
    case rows, flow, sidewaysFlow, evenFlow, measuredFlow, strip, columns, justified
    case listAndGrid, mosaicAndChips, sidewaysCompositional, written, sidewaysWritten

    /// Nil for a table.
    @MainActor var layout: CollectionViewLayout? {
        switch self {
        case .rows: nil
        case .flow, .evenFlow, .sidewaysFlow, .measuredFlow: flow
        case .strip: CollectionViewStripLayout()
        case .columns: columns
        case .justified: CollectionViewJustifiedLayout(preferredRowHeight: 80, spacing: 4)
        case .listAndGrid: listAndGrid
        case .mosaicAndChips:
            CollectionViewCompositionalLayout { index, _ in index == 1 ? .chips() : .mosaic().titled() }
        case .sidewaysCompositional: sidewaysCompositional
        case .written, .sidewaysWritten: lanes
        }
    }

    /// Whether a tile that is dropped gets the very corner that its gap had. A written layout is only asked afterwards.
    var foretellsFrames: Bool { self != .written && self != .sidewaysWritten }

    var hasShelves: Bool { [.listAndGrid, .mosaicAndChips, .sidewaysCompositional].contains(self) }

    @MainActor private var flow: CollectionViewLayout {
        let layout = CollectionViewFlowLayout()
        layout.itemSize = CGSize(width: 90, height: 70)
        layout.sectionInset = EdgeInsets(top: 4, left: 6, bottom: 8, right: 10)
        layout.headerReferenceSize = CGSize(width: 30, height: 30)
        layout.footerReferenceSize = CGSize(width: 20, height: 20)
        if self == .sidewaysFlow { layout.scrollDirection = .horizontal }
        if self == .measuredFlow { layout.estimatedItemSize = CollectionViewFlowLayout.automaticSize }
        return layout
    }

    @MainActor private var columns: CollectionViewLayout {
        let layout = CollectionViewColumnLayout()
        layout.preferredColumnWidth = 120
        return layout
    }

    @MainActor private var listAndGrid: CollectionViewLayout {
        var list = CollectionLayoutListConfiguration(appearance: .insetGrouped)
        list.headerMode = .supplementary
        return CollectionViewCompositionalLayout { index, environment in
            switch index % 3 {
            case 0: .shelf().titled()
            case 1: .list(using: list, layoutEnvironment: environment)
            default: .grid(columns: 3).titled().titled(footer)
            }
        }
    }

    @MainActor private var sidewaysCompositional: CollectionViewLayout {
        let item = CollectionLayoutItem(layoutSize: layoutSize(.fractionalWidth(1), .fractionalHeight(0.25)))
        let size = layoutSize(.absolute(90), .fractionalHeight(1))
        let grid = CollectionLayoutSection(group: .vertical(layoutSize: size, subitems: [item]))
        let configuration = CollectionViewCompositionalLayoutConfiguration()
        configuration.scrollDirection = .horizontal
        configuration.interSectionSpacing = 12
        return CollectionViewCompositionalLayout(
            sectionProvider: { index, _ in index == 1 ? .shelf() : grid }, configuration: configuration)
    }

    @MainActor private var lanes: CollectionViewLayout {
        let layout = LanesLayout()
        layout.isSideways = self == .sidewaysWritten
        return layout
    }
}

/// Plays random drags, keys, changes and scrolls in one layout.
@MainActor private struct Game {
    /// How far outside the list a cell may be alive.
    static let overscan: CGFloat = 49

    let desktop = TestDesktop()
    let arrangement: Arrangement
    let tiles: Tiles
    var random: SeededRandom
    var lastTile = 1000
    /// What has happened, for a failure's message.
    var story: [String] = []

    init(_ arrangement: Arrangement, seed: Int) {
        self.arrangement = arrangement
        random = SeededRandom(seed)
        let counts = [[9, 1, 40, 0, 5], [2, 12, 0, 7]][seed / 2 % 2]
        tiles = Tiles(counts: counts, layout: arrangement.layout, on: desktop)
        tiles.usesOwnSizes = arrangement != .evenFlow
        list.isRightToLeft = seed % 2 == 1
        if seed % 3 == 0, arrangement.foretellsFrames {
            tiles.collection?.contentInset = EdgeInsets(top: 7, left: 9, bottom: 11, right: 13)
        }
    }

    var list: ListView { tiles.list }
    var comment: Comment { "after \(story.count) steps, lastly \(story.suffix(4))" }

    mutating func play() async throws {
        switch random.below(8) {
        case 0: change()
        case 1, 2: scroll()
        case 3: try await bringTile()
        case 4: try moveByKeyboard()
        default: try reorder()
        }
        desktop.finishAnimations()
        try checkAtRest()
    }

    // MARK: What the app does

    mutating func change(sparing spared: Int? = nil) {
        let section = random.below(tiles.sections.count)
        let place = row(random.below(tiles.sections[section].count + 1), section)
        let chosen = tiles.paths.filter { tiles[$0] != spared }.randomElement(using: &random)
        lastTile += 1
        switch (random.below(6), chosen) {
        case (0...2, _) where !tiles.awaited.isEmpty:
            story.append("deliver")
            tiles.deliver(lastTile)
        case (0...1, let path?):
            story.append("remove \(path)")
            tiles.remove(at: path)
        case (2, let path?) where path.section != section:
            story.append("move \(path) to \(place)")
            tiles.move(from: path, to: place)
        case (3, _):
            story.append("move section \(section) to the start")
            tiles.moveSection(section, to: 0)
        default:
            story.append("insert \(place)")
            tiles.insert(lastTile, at: place)
        }
    }

    // MARK: What the user does

    mutating func scroll() {
        let distance = CGFloat(random.below(900) - 400)
        story.append("scroll \(distance)")
        if list.scrollSideways(at: somewhere(), by: distance) { return }
        let isBackward = list.scrollAxis == .horizontal && list.isRightToLeft == true
        _ = list.scroll(by: isBackward ? -distance : distance)
    }

    mutating func reorder() throws {
        guard let (tile, cell) = chooseTile() else { return }
        story.append("drag \(tile)")
        let drag = desktop.drag(cell)
        // It may rest at an edge, and scroll.
        drag.move(to: list, at: somewhere(margin: 2))
        desktop.advance(by: 0.3)
        try checkShownViews()
        if random.below(3) == 0 { change(sparing: tile) }
        drag.move(to: list, at: somewhere())
        desktop.finishAnimations()
        guard random.below(6) > 0 else {
            let before = tiles.sections
            drag.cancel()
            return try #require(tiles.sections == before, comment)
        }
        try checkLanding(of: tile) { drag.drop() }
    }

    mutating func moveByKeyboard() throws {
        guard let (tile, cell) = chooseTile() else { return }
        desktop.click(cell)
        desktop.focus = list
        desktop.type(.space)
        for _ in 0...random.below(6) {
            let key = [TestKey.up, .down, .down, .left, .right, .right, .home, .end][random.below(8)]
            story.append("\(key) with \(tile)")
            desktop.type(key)
            desktop.finishAnimations()
            try #require(tiles.cell(of: tile) != nil, "The gap is out of sight \(comment)")
        }
        try checkLanding(of: tile) { desktop.type(.space) }
    }

    mutating func bringTile() async throws {
        let drag = try await desktop.dragFromAnotherApp([ItemProvider(object: "new")])
        story.append("bring a tile")
        drag.move(to: list, at: somewhere())
        desktop.finishAnimations()
        try checkShownViews()
        let before = shownOrder
        try #require(drag.drop() == .copy, comment)
        desktop.finishAnimations()
        try checkOrder(follows: before)
    }

    /// By default it is clear of the edges that scroll.
    mutating func somewhere(margin: Int = 75) -> CGPoint {
        let x = margin + random.below(400 - 2 * margin)
        let y = margin + random.below(400 - 2 * margin)
        return list.contentOffset.adding(CGPoint(x: x, y: y))
    }

    mutating func chooseTile() -> (Int, ListCell)? {
        let reachable = list.shownCells.filter { list.bounds.insetBy(dx: 9, dy: 9).contains($0.center) }
        guard let cell = reachable.randomElement(using: &random), let tile = cell.accessibilityLabel.flatMap(Int.init)
        else { return nil }
        return (tile, cell)
    }

    // MARK: What must hold

    /// The cells and the gap.
    var shownItems: [View] {
        list.layoutIfNeeded()
        return list.shownViews.filter { ($0 is ListCell || $0 is ListGapView) && $0.frame.intersects(list.bounds) }
    }

    var shownOrder: [String] { shownItems.map { $0 is ListGapView ? "…" : $0.accessibilityLabel ?? "" } }

    func checkLanding(of tile: Int, by drop: () -> Void) throws {
        try checkShownViews()
        let others = tiles.sections.map { $0.filter { $0 != tile } }
        let order = shownOrder
        let gap = tiles.cell(of: tile)?.frame
        // A grid does not flow anew for a place that has been left far behind, until the drop.
        let isHomeInView = tiles.path(of: tile).map(tiles.frame)?.intersects(list.bounds) == true
        // A shelf that has lost its last tile closes only at the drop.
        let isLastOfItsSection = tiles.sections.contains([tile]) && arrangement.hasShelves
        drop()
        desktop.finishAnimations()
        try #require(tiles.sections.map { $0.filter { $0 != tile } } == others, comment)
        let path = try #require(tiles.path(of: tile), comment)
        try checkOrder(follows: order)
        guard let gap, isHomeInView, !isLastOfItsSection, arrangement.foretellsFrames else { return }
        let landed = tiles.frame(at: path)
        try #require(landed.intersects(gap), "\(tile) lies at \(landed), not \(gap), \(comment)")
    }

    /// Whatever showed before and shows now has the same order.
    func checkOrder(follows before: [String]) throws {
        let after = shownOrder
        let common = Set(before).intersection(after).filter { name in
            before.count { $0 == name } == 1 && after.count { $0 == name } == 1
                && (name != "…" || tiles.awaited.count == 1)
        }
        try #require(before.filter(common.contains) == after.filter(common.contains), comment)
    }

    func checkShownViews() throws {
        let titles = list.shownViews.filter { $0 is TitleView }
        let frames = (shownItems + titles).map(\.frame)
        for (index, frame) in frames.enumerated() {
            let overlapping = frames[..<index].filter { $0.insetBy(dx: 0.6, dy: 0.6).intersects(frame) }
            try #require(overlapping.isEmpty, "\(frame) overlaps \(comment)")
        }
        // The cell with the focus and the one that is dragged may be anywhere.
        let nearby = list.bounds.insetBy(dx: -Self.overscan, dy: -Self.overscan)
        try #require(list.shownViews.count { $0 is ListCell && !$0.frame.intersects(nearby) } <= 2, comment)
    }

    func checkAtRest() throws {
        try checkShownViews()
        let inView = tiles.paths.filter { tiles.frame(at: $0).intersects(list.bounds) }
        let cells = list.shownCells.filter { $0.accessibilityLabel != "…" }
        try #require(cells.map(\.accessibilityLabel) == inView.map { "\(tiles[$0])" }, comment)
        try #require(cells.map(\.frame) == inView.map(tiles.frame), comment)
        guard let layout = tiles.collection?.collectionViewLayout else { return }
        layout.invalidateLayout()
        let afresh = list.shownCells.filter { $0.accessibilityLabel != "…" }.map(\.frame)
        try #require(afresh == cells.map(\.frame) && afresh == inView.map(tiles.frame), comment)
    }
}

@Suite @MainActor struct LayoutPropertyTests {
    @Test(arguments: Arrangement.allCases, 1...4)
    func tilesNeverOverlapAndLandWhereTheirGapWas(arrangement: Arrangement, seed: Int) async throws {
        var game = Game(arrangement, seed: seed)
        for _ in 0..<30 { try await game.play() }
    }
}
