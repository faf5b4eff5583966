import ToteTesting

/// An element whose name is its id. A capital makes it a folder, which can have children.
struct Twig: Reorderable, Equatable {
    let id: String
    var note = ""
    var children: [Twig]?

    init(_ id: String, children: [Twig] = []) {
        self.id = id
        self.children = id.isFolderName ? children : nil
    }
}

extension String {
    var isFolderName: Bool { first?.isUppercase == true }

    /// Of a line of an outline, in which each leading space is a level.
    var depth: Int { prefix { $0 == " " }.count }
    var name: String { String(dropFirst(depth)) }
}

extension [Twig] {
    init(lines: [String]) {
        var rest = lines[...]
        func siblings(at depth: Int) -> [Twig] {
            var twigs: [Twig] = []
            while let line = rest.first, line.depth == depth {
                rest.removeFirst()
                twigs.append(Twig(line.name, children: siblings(at: depth + 1)))
            }
            return twigs
        }
        self = siblings(at: 0)
    }

    var lines: [String] { flatMap { [$0.id] + ($0.children ?? []).lines.map { " " + $0 } } }
}

extension TestDesktop {
    /// All expanded, with rows of 40 points.
    func outline(_ lines: String...) -> ReorderableOutline<Twig> { outline([Twig](lines: lines)) }

    func outline(_ twigs: [Twig]) -> ReorderableOutline<Twig> {
        let outline = ReorderableOutline(twigs, children: \.children) { $0.textLabel?.text = $1.id + $1.note }
        outline.editor.expandAll()
        outline.frame = rect(0, 0, 300, window.frame.height)
        outline.rowHeight = 40
        outline.accessibilityLabel = "Outline"
        window.addSubview(outline)
        return outline
    }
}

extension ReorderableOutline<Twig> {
    var lines: [String] { editor.items.lines }
}

/// Just inside the top of a row, and some levels to the right of where `inRow` presses.
func above(_ row: Int, levels: Int = 0) -> CGPoint { inRow(row, 0.1).adding(point(CGFloat(levels) * 20, 0)) }
