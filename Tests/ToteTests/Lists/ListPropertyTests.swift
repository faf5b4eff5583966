import Testing
import ToteTestSupport
import ToteTesting

/// Plays random drags, model changes and commits against a plain array, in which a placeholder is "_" and a number.
@MainActor private struct Game {
    let desktop = TestDesktop(size: CGSize(width: 400, height: 4000))
    let list: ReorderableList<String>
    var expected = (0..<6).map { "r\($0)" }
    var held: [String: HeldItem] = [:]
    var random: SeededRandom
    var serial = 0

    init(seed: Int) {
        (random, list) = (SeededRandom(seed), desktop.list(expected))
        list.frame.size.height = 4000
    }

    var real: [String] { expected.filter { !$0.hasPrefix("_") } }

    mutating func name(_ prefix: String) -> String {
        serial += 1
        return prefix + String(serial)
    }

    /// A new row goes after the placeholders at its index.
    func position(ofReal index: Int) -> Int {
        index < real.count ? expected.firstIndex(of: real[index]) ?? 0 : expected.count
    }

    mutating func changeModel() {
        if random.below(2) == 0, !real.isEmpty {
            let index = random.below(real.count)
            expected.remove(at: position(ofReal: index))
            list.editor.remove(atOffsets: [index])
        } else {
            let (index, new) = (random.below(real.count + 1), name("n"))
            expected.insert(new, at: position(ofReal: index))
            list.editor.insert(contentsOf: [new], at: index)
        }
    }

    mutating func reorder() {
        guard !real.isEmpty else { return }
        let chosen = Set((0...random.below(3)).map { _ in random.below(real.count) }).sorted()
        list.selectRow(at: nil, animated: false, scrollPosition: .none)
        for index in chosen { list.selectRow(at: row(index), animated: false, scrollPosition: .none) }
        let (names, drag) = (chosen.map { real[$0] }, desktop.drag(list, at: inRow(position(ofReal: chosen[0]))))
        if random.below(2) == 0 { changeModel() }
        let boundary = random.below(real.count + 1)
        drag.move(to: list, at: inRow(position(ofReal: boundary), 0.01))
        guard random.below(5) > 0 else { return drag.cancel() }
        let (moved, index) = (names.filter(real.contains), real.prefix(boundary).count { !names.contains($0) })
        var order = real.filter { !names.contains($0) }
        order.insert(contentsOf: moved, at: index)
        if order != real {
            expected.removeAll(where: names.contains)
            expected.insert(contentsOf: moved, at: position(ofReal: index))
        }
        drag.drop()
    }

    mutating func bringItems() async throws {
        let (names, boundary) = ((0...random.below(3)).map { _ in name("_") }, random.below(real.count + 1))
        for name in names { held[name] = desktop.heldItem() }
        let at = position(ofReal: boundary)
        try await desktop.dragFromAnotherApp(names.compactMap { held[$0]?.provider }).move(
            to: list, at: inRow(at, 0.01)
        ).drop()
        expected.insert(contentsOf: names, at: at)
    }

    mutating func endLoad() {
        let waiting = expected.indices.filter { expected[$0].hasPrefix("_") }
        guard let index = waiting.randomElement(using: &random), let item = held.removeValue(forKey: expected[index])
        else { return }
        if random.below(4) == 0 {
            item.fail()
            expected.remove(at: index)
        } else {
            expected[index] = name("c")
            item.finish(with: expected[index])
        }
    }
}

@Suite @MainActor struct ListPropertyTests {
    @Test(arguments: 1...12) func noItemIsEverLostDoubledOrMisplaced(seed: Int) async throws {
        var game = Game(seed: seed)
        for step in 0..<50 {
            switch game.random.below(6) {
            case 0: game.changeModel()
            case 1, 2: game.reorder()
            case 3: try await game.bringItems()
            default: game.endLoad()
            }
            let (list, shown) = (game.list, game.expected.map { $0.hasPrefix("_") ? "Receiving…" : $0 })
            game.desktop.finishAnimations()
            try await game.desktop.wait {
                list.editor.items.count == game.real.count && list.shownNames.count == shown.count
            }
            try #require(list.editor.items == game.real && list.shownNames == shown, "seed \(seed), step \(step)")
        }
    }
}
