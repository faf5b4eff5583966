import Testing
import ToteTesting

extension DiffableDataSourceSectionSnapshot<String> {
    init(lines: [String]) {
        self.init()
        var ancestors: [String] = []
        for line in lines {
            ancestors.removeLast(ancestors.count - line.depth)
            append([line.name], to: ancestors.last)
            ancestors.append(line.name)
        }
    }

    var lines: [String] { items.map { String(repeating: " ", count: level(of: $0)) + $0 } }
}

@Suite struct SectionSnapshotTests {
    typealias Snapshot = DiffableDataSourceSectionSnapshot<String>

    @Test func anItemShowsWhileAllItsAncestorsAreExpanded() {
        var snapshot = Snapshot(lines: ["A", " B", "  c", "d"])
        snapshot.expand(["B", "missing"])
        #expect(snapshot.visibleItems == ["A", "d"] && !snapshot.isVisible("c"))
        snapshot.expand(["A"])
        #expect(snapshot.isVisible("c") && snapshot.expandedItems == ["A", "B"])
        snapshot.collapse(["B"])
        #expect(snapshot.visualDescription() == "*+ A\n*  - B\n     - c\n*- d")
        #expect(snapshot.rootItems == ["A", "d"] && snapshot.index(of: "d") == 3 && snapshot.parent(of: "c") == "B")
    }

    @Test func aBranchIsCutOutAndPutBackWithItsExpansion() {
        var snapshot = Snapshot(lines: ["A", " B", "  c", "d"])
        snapshot.expand(["B"])
        let original = snapshot
        let branch = snapshot.snapshot(of: "B", includingParent: true)
        snapshot.delete(["B", "c"])
        #expect(!snapshot.contains("c"))
        snapshot.insert(branch, after: "d")
        snapshot.insert(["x"], before: "c")
        snapshot.insert(["y"], after: "A")
        #expect(snapshot.visibleItems == ["A", "y", "d", "B", "x", "c"])
        snapshot.replace(childrenOf: "B", using: Snapshot(lines: ["E", " c"]))
        #expect(snapshot.snapshot(of: "B").lines == ["E", " c"])
        #expect(original.lines == ["A", " B", "  c", "d"])
    }

    @Test func aMovesIndexIsTheFinalOne() {
        var snapshot = Snapshot(lines: ["a", "B", " c", "d", "e"])
        snapshot.move(["c", "B", "a"], to: nil, at: 1)
        #expect(snapshot.lines == ["d", "a", "B", " c", "e"])
    }
}
