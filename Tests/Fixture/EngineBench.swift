import ToteGTK
import ToteGTKSupport

/// A table of numbered rows that takes any drop with a gap.
private final class Numbers: TableView, TableViewDataSource, TableViewDragDelegate, TableViewDropDelegate {
    private let count: Int

    init(_ count: Int, frame: CGRect = .zero) {
        self.count = count
        super.init(frame: frame)
        register(TableViewCell.self, forCellReuseIdentifier: "row")
        (dataSource, dragDelegate, dropDelegate, rowHeight, allowsMultipleSelection) = (self, self, self, 36, true)
    }

    func tableView(_: TableView, numberOfRowsInSection section: Int) -> Int { count }

    func tableView(_: TableView, cellForRowAt path: IndexPath) -> TableViewCell {
        let cell = dequeueReusableCell(withIdentifier: "row", for: path)
        cell.textLabel?.text = "Row \(path.row)"
        return cell
    }

    func tableView(_: TableView, itemsForBeginning session: any DragSession, at path: IndexPath) -> [DragItem] {
        let provider = ItemProvider()
        provider.registerDataRepresentation(for: .utf8PlainText) { fatalError("A lift must produce no data") }
        return [DragItem(itemProvider: provider)]
    }

    func tableView(
        _: TableView, dropSessionDidUpdate session: any DropSession, withDestinationIndexPath path: IndexPath?
    ) -> TableViewDropProposal {
        TableViewDropProposal(
            operation: session.allowsMoveOperation ? .move : .copy, intent: .insertAtDestinationIndexPath)
    }

    func tableView(_: TableView, performDropWith coordinator: TableViewDropCoordinator) {}
}

/// The median of several runs, in seconds.
@MainActor func median(runs: Int = 9, _ body: () -> Double) -> Double {
    (0..<runs).map { _ in body() }.sorted()[runs / 2]
}

@MainActor func seconds(_ body: () -> Void) -> Double { ContinuousClock().measure(body) / .seconds(1) }

@MainActor enum EngineBench {
    private static let liftedCount = 10000

    static func run() {
        var times: [String: [Double]] = [:]
        // A shared core's speed can halve for a second at a time, so the sizes take turns.
        for _ in 1...7 {
            for count in [1000, 1_000_000] {
                times["move over \(count) rows", default: []].append(move(overRows: count))
            }
            for count in [100, 10000] {
                times["move among \(count) targets", default: []].append(move(amongTargets: count))
            }
            times["lift table", default: []].append(liftAll(of: Numbers(liftedCount)))
            times["lift strings", default: []].append(liftAll(of: makeListOfStrings()))
        }
        report(times)
    }

    /// Shows a view in a real window, and drives the engine as that window's input would.
    static func inWindow(_ view: View, _ body: (Tote.Window) -> Double) -> Double {
        let widget = show(view, width: 700, height: 700)
        defer { gtk_window_destroy(cast(widget)) }
        while view.window == nil || view.frame.width == 0 || g_main_context_pending(nil) != 0 {
            g_main_context_iteration(nil, 1)
        }
        return view.window.map(body) ?? .nan
    }

    static func drag(from start: CGPoint, in window: Tote.Window) {
        window.engine.press(.pointer, at: start, in: window)
        window.engine.move(.pointer, to: start.adding(CGPoint(x: 5, y: 0)))
    }

    private static func moves(in window: Tote.Window) -> Double {
        defer { window.engine.cancel(.pointer) }
        return timeOfMove(in: window)
    }

    static func timeOfMove(in window: Tote.Window) -> Double {
        median {
            seconds {
                for step in 0..<1000 {
                    window.engine.move(.pointer, to: CGPoint(x: 100 + step * 37 % 400, y: 100 + step * 13 % 400))
                    _ = window.renderFrame()
                }
                precondition(window.engine.drag(for: .pointer)?.operation.isAccepted == true)
            } / 1000
        }
    }

    private static func move(overRows count: Int) -> Double {
        let table = Numbers(count)
        return inWindow(table) { window in
            drag(from: CGPoint(x: 50, y: 100), in: window)
            table.contentOffset.y = CGFloat(count / 2 * 36)
            return moves(in: window)
        }
    }

    private static func move(amongTargets count: Int) -> Double {
        let (board, side) = (View(), Int(Double(count).squareRoot()))
        let pitch = 600 / side
        for index in 0..<count {
            board.addSubview(
                View(frame: CGRect(x: index % side * pitch, y: index / side * pitch, width: pitch, height: pitch))
                    .dropDestination(for: String.self) { _, _ in true })
        }
        board.addSubview(View(frame: CGRect(x: 620, y: 80, width: 50, height: 50)).draggable("card"))
        return inWindow(board) { window in
            drag(from: CGPoint(x: 630, y: 100), in: window)
            return moves(in: window)
        }
    }

    private static func makeListOfStrings() -> TableView {
        ReorderableList((0..<liftedCount).map { "Row \($0)" }) { cell, text in cell.textLabel?.text = text }
    }

    private static func liftAll(of table: TableView) -> Double {
        inWindow(table) { window in
            _ = table.handle(Key(.letter("a"), control: true))
            let time = seconds { drag(from: CGPoint(x: 50, y: 100), in: window) }
            precondition(window.engine.drag(for: .pointer)?.items.count == liftedCount)
            window.engine.cancel(.pointer)
            return time
        }
    }
}
