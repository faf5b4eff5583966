import GTKSupport
import ToteGTK
import ToteTesting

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
@MainActor private func median(runs: Int = 9, _ body: () -> Double) -> Double {
    (0..<runs).map { _ in body() }.sorted()[runs / 2]
}

@MainActor private func seconds(_ body: () -> Void) -> Double { ContinuousClock().measure(body) / .seconds(1) }

@MainActor enum EngineBench {
    static func run() {
        report([
            "move over 1000 rows": move(overRows: 1000), "move over 1000000 rows": move(overRows: 1_000_000),
            "move among 100 targets": move(amongTargets: 100), "move among 10000 targets": move(amongTargets: 10000),
            "lift 10000": lift(10000),
        ])
    }

    private static func moves(_ drag: TestDrag, on desktop: TestDesktop) -> Double {
        median {
            seconds {
                for step in 0..<1000 {
                    drag.move(to: desktop.window, at: CGPoint(x: 100 + step * 37 % 400, y: 100 + step * 13 % 400))
                    desktop.advance(by: 0)
                }
            } / 1000
        }
    }

    private static func move(overRows count: Int) -> Double {
        let (desktop, table) = (TestDesktop(), Numbers(count, frame: CGRect(x: 0, y: 0, width: 600, height: 600)))
        desktop.window.addSubview(table)
        let drag = desktop.drag(table)
        table.contentOffset.y = CGFloat(count / 2 * 36)
        return moves(drag, on: desktop)
    }

    private static func move(amongTargets count: Int) -> Double {
        let (desktop, side) = (TestDesktop(), Int(Double(count).squareRoot()))
        for index in 0..<count {
            let pitch = 600 / side
            desktop.window.addSubview(
                View(frame: CGRect(x: index % side * pitch, y: index / side * pitch, width: pitch, height: pitch))
                    .dropDestination(for: String.self) { _, _ in true })
        }
        let card = View(frame: CGRect(x: 700, y: 0, width: 50, height: 50)).draggable("card")
        desktop.window.addSubview(card)
        return moves(desktop.drag(card), on: desktop)
    }

    private static func lift(_ count: Int) -> Double {
        median {
            let (desktop, table) = (TestDesktop(), Numbers(count, frame: CGRect(x: 0, y: 0, width: 600, height: 600)))
            desktop.window.addSubview(table)
            desktop.focus = table
            desktop.type(.letter("a"), control: true)
            return seconds { precondition(desktop.drag(table).session?.items.count == count) }
        }
    }
}

/// Reports the mean time from the start of a frame to the end of its painting, while a drag scrolls the table.
@MainActor final class ScrollBench {
    private let table = Numbers(1_000_000)
    private var (start, frames): (gint64, [gint64]) = (0, [])

    init() {
        let clock: OpaquePointer = gtk_widget_get_frame_clock(show(table, width: 400, height: 600))
        connect(clock, "before-paint") { [self] _ in start = g_get_monotonic_time() }
        connect(clock, "after-paint", after: true) { [self] _ in
            guard table.contentOffset.y > 600, frames.count < 240 else { return }
            frames.append(g_get_monotonic_time() - start)
            if frames.count == 240 {
                report(["seconds": Double(frames.sorted()[120]) / 1e6, "step": (table.contentOffset.y - 600) / 240])
            }
        }
    }
}
