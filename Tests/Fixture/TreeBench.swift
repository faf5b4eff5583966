import ToteGTK
import ToteGTKSupport

private struct Node: Reorderable {
    let id: Int
    var children: [Node] = []

    /// A tree of `count` nodes with ten children to a parent, numbered from `first`.
    static func forest(_ count: Int, from first: Int = 0) -> [Node] {
        let share = (count + 9) / 10
        return stride(from: 0, to: count, by: max(share, 1)).map { start in
            let size = min(share, count - start)
            return Node(id: first + start, children: forest(size - 1, from: first + start + 1))
        }
    }
}

/// Times a pointer move in self-sizing rows and in an outline, and checks that they scroll and reorder with few cells.
@MainActor enum TreeBench {
    private enum Kind: String, CaseIterable {
        case selfSizing = "self-sizing"
        case outline
    }

    private static let screensToScroll = 50

    static func run() {
        var figures: [String: [Double]] = [:]
        // A shared core's speed can halve for a second at a time, so the sizes take turns.
        for _ in 1...5 {
            for kind in Kind.allCases {
                for count in [1000, 1_000_000] {
                    for (name, figure) in measure(kind, among: count) {
                        figures["\(kind.rawValue) \(name) \(count)", default: []].append(figure)
                    }
                }
            }
        }
        report(figures)
    }

    private static func measure(_ kind: Kind, among count: Int) -> [String: Double] {
        let table = makeTable(kind, count: count)
        var figures: [String: Double] = [:]
        _ = EngineBench.inWindow(table) { window in
            table.scrollToRow(at: IndexPath(row: count / 2, section: 0), at: .top, animated: false)
            for _ in 0..<screensToScroll {
                table.contentOffset.y += 100
                table.layoutIfNeeded()
            }
            let leaf = firstLeaf(in: table)
            let name = leaf.textLabel?.text
            let place = table.indexPath(for: leaf)
            EngineBench.drag(from: leaf.convert(leaf.bounds.midpoint, to: nil), in: window)
            figures["move"] = EngineBench.timeOfMove(in: window)
            window.engine.move(.pointer, to: CGPoint(x: 350, y: 600))
            figures["drop"] = seconds {
                window.engine.release(.pointer)
                table.layoutIfNeeded()
            }
            precondition(place.flatMap(table.cellForRow)?.textLabel?.text != name, "The drop must have moved the row")
            figures["cells"] = Double(table.subviews.count)
            return 0
        }
        return figures
    }

    /// A row without children, so that the drag takes as much in a large tree as in a small one.
    private static func firstLeaf(in table: TableView) -> TableViewCell {
        guard let leaf = table.visibleCells.dropFirst().first(where: { $0.textLabel?.text?.hasPrefix("Row") == true })
        else { fatalError("No row without children shows") }
        return leaf
    }

    private static func makeTable(_ kind: Kind, count: Int) -> TableView {
        switch kind {
        case .selfSizing:
            let list = ReorderableList((0..<count).map { Node(id: $0) }) { cell, node in
                cell.textLabel?.numberOfLines = 0
                cell.textLabel?.text =
                    "Row \(node.id)" + String(repeating: " and some more words", count: node.id % 5 * 4)
            }
            list.rowHeight = TableView.automaticDimension
            return list
        case .outline:
            let outline = ReorderableOutline(Node.forest(count), children: \.children) { cell, node in
                cell.textLabel?.text = "\(outlineName(of: node)) \(node.id)"
            }
            outline.editor.expandAll()
            precondition(outline.numberOfRows(inSection: 0) == count)
            return outline
        }
    }

    private static func outlineName(of node: Node) -> String { node.children.isEmpty ? "Row" : "Folder" }
}
