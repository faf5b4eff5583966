import ToteTestSupport

/// An outline as an array of indented lines, which the property test takes for the truth.
struct PlainOutline {
    var lines: [String]
    var expanded: Set<String>

    var names: [String] { lines.map(\.name) }

    func index(of name: String) -> Int? { lines.firstIndex { $0.name == name } }

    func depth(of name: String) -> Int { index(of: name).map { lines[$0].depth } ?? 0 }

    func branch(of name: String) -> Range<Int> {
        guard let start = index(of: name) else { return 0..<0 }
        return start..<(lines[(start + 1)...].firstIndex { $0.depth <= lines[start].depth } ?? lines.count)
    }

    func hasChildren(_ name: String) -> Bool { branch(of: name).count > 1 }

    /// The nearest comes first.
    func ancestors(of name: String) -> [String] {
        var found: [String] = []
        var depth = depth(of: name)
        for line in lines.prefix(index(of: name) ?? 0).reversed() where line.depth < depth {
            found.append(line.name)
            depth = line.depth
        }
        return found
    }

    func children(of parent: String?) -> [String] { names.filter { ancestors(of: $0).first == parent } }

    /// From top to bottom, without those that are gone or inside another of them.
    func outermost(of chosen: [String]) -> [String] {
        names.filter { chosen.contains($0) && !ancestors(of: $0).contains(where: chosen.contains) }
    }

    func shown(folding folded: [String] = []) -> [String] {
        let open = expanded.subtracting(folded)
        return lines.filter { ancestors(of: $0.name).allSatisfy(open.contains) }
    }

    /// Returns the branches, each with its top at depth zero.
    mutating func remove(_ chosen: [String]) -> [String] {
        outermost(of: chosen).flatMap { name in
            let range = branch(of: name)
            let depth = depth(of: name)
            defer { lines.removeSubrange(range) }
            return lines[range].map { String($0.dropFirst(depth)) }
        }
    }

    mutating func insert(_ branches: [String], in parent: String?, at childIndex: Int) {
        let end = parent.map { branch(of: $0).upperBound } ?? lines.count
        let index = children(of: parent).dropFirst(childIndex).first.flatMap(index(of:)) ?? end
        let indentation = String(repeating: " ", count: parent.map { depth(of: $0) + 1 } ?? 0)
        lines.insert(contentsOf: branches.map { indentation + $0 }, at: index)
    }

    mutating func insertAnywhere(_ branches: [String], using random: inout SeededRandom) {
        let parent = random.below(3) == 0 ? nil : names.filter(\.isFolderName).randomElement(using: &random)
        insert(branches, in: parent, at: random.below(4))
    }
}
