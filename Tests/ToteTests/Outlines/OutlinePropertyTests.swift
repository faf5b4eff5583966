import Testing
import ToteTestSupport
import ToteTesting

/// Plays random drags, syncs and undos against a plain outline.
@MainActor private struct Game {
    /// A parent, and a final index among its children.
    struct Place {
        var parent: String?
        var index: Int
    }

    let desktop = TestDesktop(size: CGSize(width: 400, height: 4000))
    let subject: any OutlineSubject
    let inward: Int
    var random: SeededRandom
    var model = PlainOutline(lines: ["A", " b", " C", "  d", "  E", "F", " g", "h", "I"], expanded: ["A", "C", "F"])
    /// What the drag has lifted, and those of them that it can still move.
    var lifted: [String] = []
    var carried: [String] = []
    /// The trees that undo and redo must bring back. A sync makes them unknown.
    var past: [[String]] = []
    var future: [[String]] = []
    var serial = 0

    init(_ kind: OutlineKind, seed: Int) {
        random = SeededRandom(seed)
        subject = kind.make(on: desktop)
        subject.list.isRightToLeft = seed % 2 == 0
        inward = seed % 2 == 0 ? -1 : 1
        subject.show(model)
    }

    var list: ListView { subject.list }
    var rows: [String] { model.shown(folding: lifted).map(\.name) }

    func point(inRow row: Int, _ part: CGFloat, levels: Int = 0) -> CGPoint {
        CGPoint(x: 150 + 20 * CGFloat(levels * inward), y: (CGFloat(row) + part) * subject.rowHeight)
    }

    // MARK: What the app does

    mutating func change() {
        let name = model.names.randomElement(using: &random) ?? ""
        switch random.below(6) {
        case 0 where model.lines.count - model.branch(of: name).count > 4:
            _ = model.remove([name])
        case 0, 1:
            serial += 1
            model.insertAnywhere([(random.below(2) == 0 ? "N" : "n") + "\(serial)"], using: &random)
        case 2, 3:
            model.insertAnywhere(model.remove([name]), using: &random)
        default:
            if name.isFolderName { model.expanded.formSymmetricDifference([name]) }
        }
        if subject.lines != model.lines { forgetHistory() }
        subject.show(model)
        desktop.advance(by: 0)
        carried = carried.filter(subject.movesHiddenItems ? model.names.contains : rows.contains)
    }

    mutating func forgetHistory() {
        past = []
        future = []
    }

    // MARK: What the user does

    /// Selects some rows, and returns one of them.
    mutating func chooseRows() -> Int {
        let chosen = (0...random.below(3)).map { _ in random.below(rows.count) }
        subject.select(rows: chosen)
        let names = chosen.map { rows[$0] }
        carried = model.outermost(of: names)
        return chosen[0]
    }

    mutating func dragByHand() {
        let pressed = chooseRows()
        let lineage = [rows[pressed]] + model.ancestors(of: rows[pressed])
        let grabbedDepth = model.depth(of: lineage.first(where: carried.contains) ?? "")
        let drag = desktop.drag(list, at: point(inRow: pressed, 0.5), with: random.below(2) == 0 ? .pointer : .finger)
        lifted = carried
        drag.move(to: list, at: point(inRow: rows.count + 40, 0.5))
        for _ in 0..<random.below(3) { change() }
        let sprung = random.below(3) == 0 ? hoverOnClosedParent(with: drag) : nil
        let place = aim(drag, grabbedDepth: grabbedDepth)
        let isCancelled = random.below(6) == 0
        if isCancelled { drag.cancel() } else { drag.drop() }
        let isMade = !isCancelled && !carried.isEmpty
        let lineageOfDrop = place.parent.map { [$0] + model.ancestors(of: $0) } ?? []
        if isMade { move(to: place) }
        if let sprung, !isMade || !lineageOfDrop.contains(sprung) { model.expanded.remove(sprung) }
    }

    mutating func hoverOnClosedParent(with drag: TestDrag) -> String? {
        let closed = rows.filter { model.hasChildren($0) && !model.expanded.contains($0) && !lifted.contains($0) }
        guard let name = closed.randomElement(using: &random), let row = rows.firstIndex(of: name) else { return nil }
        drag.move(to: list, at: point(inRow: row, 0.5))
        desktop.advance(by: 1.1)
        model.expanded.insert(name)
        return name
    }

    mutating func aim(_ drag: TestDrag, grabbedDepth: Int) -> Place {
        let row = random.below(rows.count + 1)
        if row < rows.count, rows[row].isFolderName, !carried.contains(rows[row]), random.below(2) == 0 {
            drag.move(to: list, at: point(inRow: row, 0.5))
            return Place(parent: rows[row], index: .max)
        }
        let levels = random.below(7) - 3
        drag.move(to: list, at: point(inRow: row, 0.1, levels: levels))
        return place(beforeRow: row, wantedDepth: grabbedDepth + levels)
    }

    func place(beforeRow row: Int, wantedDepth: Int) -> Place {
        guard let above = rows[..<row].last(where: { !carried.contains($0) }) else { return Place(index: 0) }
        let below = rows[row...].first { !carried.contains($0) }
        let isOpen = model.expanded.contains(above) && !lifted.contains(above)
        let takesFirstChild = subject.opensEmptyParents && !model.hasChildren(above)
        let goesUnder = above.isFolderName && (isOpen || takesFirstChild)
        let deepest = model.depth(of: above) + (goesUnder ? 1 : 0)
        let depth = max(min(wantedDepth, deepest), below.map(model.depth) ?? 0)
        let lineage = [above] + model.ancestors(of: above)
        let parent = lineage.first { model.depth(of: $0) == depth - 1 }
        let siblings = model.children(of: parent).filter { !carried.contains($0) }
        return Place(parent: parent, index: below.flatMap(siblings.firstIndex) ?? siblings.count)
    }

    /// The drop must go where the last announcement said.
    mutating func dragByKeyboard() throws {
        _ = chooseRows()
        desktop.focus = list
        desktop.type(.space)
        lifted = carried
        for _ in 0..<random.below(3) { change() }
        desktop.type(.down)
        for _ in 0..<random.below(9) {
            let isOnRow = desktop.announcements.last?.hasPrefix("Over") == true
            let keys: [TestKey] = [.up, .up, .down, .down] + (isOnRow ? [] : [.left, .right, .right])
            desktop.type(keys[random.below(keys.count)])
        }
        guard !carried.isEmpty, random.below(6) > 0 else { return desktop.type(.escape) }
        let words = try #require(desktop.announcements.last).split { $0 == " " || $0 == "," }.map(String.init)
        desktop.type(.enter)
        if words[0] == "Over" { return move(to: Place(parent: words[1], index: .max)) }
        let parent = words[0] == "In" ? words[1] : nil
        move(to: Place(parent: parent, index: try #require(Int(words[words.count - 3])) - 1))
        #expect(Int(words[words.count - 1]) == model.children(of: parent).count)
    }

    mutating func move(to place: Place) {
        let before = model.lines
        if let parent = place.parent, subject.opensEmptyParents, !model.hasChildren(parent) {
            model.expanded.insert(parent)
        }
        model.insert(model.remove(carried), in: place.parent, at: place.index)
        guard model.lines != before else { return }
        past.append(before)
        future = []
    }

    mutating func undoOrRedo() {
        guard let manager = list.undoManager, subject.hasUndo else { return }
        if random.below(2) == 0, let next = future.popLast() {
            manager.redo()
            past.append(exchange(&model.lines, with: next))
        } else if let previous = past.popLast() {
            manager.undo()
            future.append(exchange(&model.lines, with: previous))
        } else if manager.canUndo {
            // Where a step from before a sync puts its items is the editor's choice, but none may come or go.
            manager.undo()
            #expect(subject.lines.map(\.name).sorted() == model.names.sorted())
            model.lines = subject.lines
            forgetHistory()
        }
    }
}

@Suite @MainActor struct OutlinePropertyTests {
    @Test(arguments: OutlineKind.allCases, 1...6) func everyItemEndsUpWhereItWasAimed(kind: OutlineKind, seed: Int)
        throws
    {
        var game = Game(kind, seed: seed)
        for step in 0..<50 {
            switch game.random.below(8) {
            case 0: game.change()
            case 1, 2: game.undoOrRedo()
            case 3, 4: try game.dragByKeyboard()
            default: game.dragByHand()
            }
            game.lifted = []
            game.desktop.finishAnimations()
            try #require(game.subject.lines == game.model.lines, "step \(step)")
            try #require(game.list.shownOutline == game.model.shown(), "step \(step)")
        }
    }
}
