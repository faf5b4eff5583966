import Testing
import ToteTestSupport
import ToteTesting

/// Plays random drags, model changes and commits against a plain array.
@MainActor private struct Game {
    struct Line: Equatable {
        let serial: Int
        /// Nil for a placeholder.
        var value: String?
    }

    let desktop = TestDesktop(size: CGSize(width: 400, height: 6000))
    let kind: ListKind
    let list: any LetterList
    /// Whether the values come from an alphabet of three.
    let hasEqualValues: Bool
    var lines: [Line] = []
    var held: [Int: HeldItem] = [:]
    var random: SeededRandom
    var serial = 0
    /// Which of several equal values a new array has kept is a matter of opinion. A drop then need only keep them all.
    var isOrderCertain = true

    init(_ kind: ListKind, seed: Int) {
        (self.kind, random, hasEqualValues) = (kind, SeededRandom(seed), seed % 2 == 0)
        list = kind.make([], on: desktop)
        lines = (0..<6).map { _ in newLine() }
        list.letters = values
        // A binding writes every change back.
        if let editor = (list as? ReorderableList<String>)?.editor, seed % 3 == 0 {
            editor.onChange = { [unowned editor] in editor.items = $0 }
        }
    }

    var items: [Line] { lines.filter { $0.value != nil } }
    var values: [String] { lines.compactMap(\.value) }
    var names: [String] { lines.map { $0.value ?? "Receiving…" } }

    mutating func newLine() -> Line {
        serial += 1
        return Line(serial: serial, value: hasEqualValues ? letters("abc")[random.below(3)] : "v\(serial)")
    }

    /// A new item goes after the placeholders at its index.
    func shownIndex(of index: Int) -> Int {
        index < items.count ? lines.firstIndex(of: items[index]) ?? 0 : lines.count
    }

    // MARK: What the app does

    mutating func change() async throws {
        switch random.below(7) {
        case 0: insert()
        case 1: remove()
        case 2: reload()
        case 3: try replace()
        default: try await endLoad()
        }
    }

    mutating func insert() {
        let (index, line) = (random.below(items.count + 1), newLine())
        lines.insert(line, at: shownIndex(of: index))
        list.insertLetter(line.value ?? "", at: index)
    }

    mutating func remove() {
        guard !items.isEmpty else { return }
        let index = random.below(items.count)
        lines.remove(at: shownIndex(of: index))
        list.removeLetter(at: index)
    }

    mutating func reload() {
        list.reloadData()
        if kind != .reorderable { discardPlaceholders() }
    }

    mutating func replace() throws {
        var new = items
        if random.below(2) == 0, !new.isEmpty { new.remove(at: random.below(new.count)) }
        if random.below(2) == 0 { new.insert(newLine(), at: random.below(new.count + 1)) }
        if random.below(3) == 0 { new.shuffle(using: &random) }
        list.letters = new.compactMap(\.value)
        if kind != .reorderable { discardPlaceholders() }
        try placePlaceholders(among: new)
        if hasEqualValues { isOrderCertain = false }
    }

    mutating func endLoad() async throws {
        let waiting = lines.indices.filter { lines[$0].value == nil }
        guard let index = waiting.randomElement(using: &random),
            let item = held.removeValue(forKey: lines[index].serial)
        else { return }
        if random.below(4) == 0 {
            item.fail()
            lines.remove(at: index)
        } else {
            lines[index].value = newLine().value
            item.finish(with: lines[index].value ?? "")
        }
        let (list, count, lineCount) = (list, items.count, lines.count)
        try await desktop.wait { list.letters.count == count && list.shownNames.count == lineCount }
    }

    /// A reload ends an index-based list's placeholders.
    mutating func discardPlaceholders() {
        lines = items
        for item in exchange(&held, with: [:]).values { item.fail() }
    }

    /// Which items count as moved, and so where the placeholders stay, is the list's choice. None may go, though.
    mutating func placePlaceholders(among items: [Line]) throws {
        var placeholders = lines.filter { $0.value == nil }[...]
        var items = items[...]
        lines = try (0..<placeholders.count + items.count).map { index in
            let isItem = list.dataSourceIndexPath(forPresentationIndexPath: row(index)) != nil
            let next = isItem ? items.popFirst() : placeholders.popFirst()
            return try #require(next)
        }
    }

    // MARK: What the user does

    mutating func reorder() async throws {
        guard !items.isEmpty else { return }
        let chosen = Set((0...random.below(3)).map { _ in random.below(items.count) }).sorted()
        list.selectLetters(at: chosen)
        var carried = chosen.map { items[$0] }
        let drag = desktop.drag(list, at: inRow(shownIndex(of: chosen[0])), with: .finger)
        isOrderCertain = true
        for _ in 0..<random.below(3) { try await change() }
        // An index-based list refuses the move if a reload has taken an item that it can't account for.
        let mayRefuse = kind != .reorderable && (hasEqualValues || !carried.allSatisfy(items.contains))
        if random.below(3) == 0, !items.isEmpty { tap(with: drag, adding: &carried, mayRefuse: mayRefuse) }
        let boundary = random.below(items.count + 1)
        drag.move(to: list, at: before(shownIndex(of: boundary)))
        guard random.below(6) > 0 else { return drag.cancel() }
        let operation = drag.drop()
        if !isOrderCertain { return try acceptAnyOrder() }
        if operation == .cancel, mayRefuse { return }
        move(carried.filter(items.contains), to: boundary)
    }

    mutating func tap(with drag: TestDrag, adding carried: inout [Line], mayRefuse: Bool) {
        let index = random.below(items.count)
        drag.move(to: desktop.window, at: point(390, 9))
        let wasAdded = desktop.tap(list, at: inRow(shownIndex(of: index)))
        if isOrderCertain { #expect(wasAdded == !carried.contains(items[index]) || (mayRefuse && !wasAdded)) }
        if wasAdded { carried.append(items[index]) }
    }

    mutating func move(_ moved: [Line], to boundary: Int) {
        let index = items.prefix(boundary).count { !moved.contains($0) }
        var order = items.filter { !moved.contains($0) }
        order.insert(contentsOf: moved, at: index)
        // The editor announces no move that changes nothing, so its items stay ahead of any placeholders there.
        if kind == .reorderable, order == items { return }
        lines.removeAll(where: moved.contains)
        lines.insert(contentsOf: moved, at: shownIndex(of: index))
    }

    mutating func acceptAnyOrder() throws {
        try #require(list.letters.sorted() == values.sorted())
        try placePlaceholders(among: zip(items, list.letters).map { Line(serial: $0.serial, value: $1) })
    }

    mutating func bringItems() async throws {
        let new = (0...random.below(3)).map { _ in Line(serial: newLine().serial) }
        for line in new { held[line.serial] = desktop.heldItem() }
        let drag = try await desktop.dragFromAnotherApp(new.compactMap { held[$0.serial]?.provider })
        let index = shownIndex(of: random.below(items.count + 1))
        drag.move(to: list, at: before(index)).drop()
        lines.insert(contentsOf: new, at: index)
    }
}

@Suite @MainActor struct ListPropertyTests {
    @Test(arguments: ListKind.allCases, 1...8) func noItemIsEverLostDoubledOrMisplaced(kind: ListKind, seed: Int)
        async throws
    {
        var game = Game(kind, seed: seed)
        for step in 0..<60 {
            switch game.random.below(6) {
            case 0, 1: try await game.change()
            case 2: try await game.bringItems()
            default: try await game.reorder()
            }
            game.desktop.finishAnimations()
            try #require(game.list.letters == game.values && game.list.shownNames == game.names, "step \(step)")
        }
        guard kind == .reorderable, !game.hasEqualValues, let manager = game.list.undoManager else { return }
        while manager.canUndo {
            manager.undo()
            let letters = game.list.letters
            try #require(
                Set(letters).count == letters.count && game.list.shownNames.filter(letters.contains) == letters)
        }
    }
}
