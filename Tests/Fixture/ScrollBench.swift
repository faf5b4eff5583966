import ToteGTK
import ToteGTKSupport

/// Times the frames in which a drag scrolls a `ReorderableList` that has its default looks. Its peer is
/// desktop/baselines/list_view.c, which has the same rows and the same meter, and repeats what this one reports.
@MainActor final class ScrollBench {
    private static let rowCount = 1_000_000
    private static let frameCount = 240
    /// By then the scrolling has its full speed.
    private static let warmUpDistance: CGFloat = 600

    private let list: ReorderableList<String>
    private let changesModel: Bool
    private var busyAtStart: gint64?
    private var position: CGFloat = 0
    private var steps: [Int] = []
    private var changedRows: [Int] = []

    init(sizesRows: Bool, changes: Bool) {
        changesModel = changes
        let texts = (0..<Self.rowCount).map { row in
            let moreWords = sizesRows ? row % 5 * 2 : 0
            return "Row \(row)" + String(repeating: " and some more words", count: moreWords)
        }
        list = ReorderableList(texts) { cell, text in
            if sizesRows { cell.textLabel?.numberOfLines = 0 }
            cell.textLabel?.text = text
        }
        if sizesRows { list.rowHeight = TableView.automaticDimension }
        let clock: OpaquePointer = gtk_widget_get_frame_clock(show(list, width: 400, height: 600))
        BusyClock.start()
        connect(clock, "after-paint", after: true) { [self] _ in frameDidEnd() }
    }

    private func frameDidEnd() {
        // What the list scrolls to keep its rows still, as others are measured or inserted, is not seen.
        let step = list.contentOffset.y - list.scrollCorrection - position
        position += step
        guard step != 0, position > Self.warmUpDistance, steps.count < Self.frameCount else { return }
        if let busyAtStart {
            steps.append(Int(step))
            let seconds = Double(BusyClock.now - busyAtStart) / 1e6 / Double(Self.frameCount)
            if steps.count == Self.frameCount { report(["seconds": seconds, "steps": steps, "changes": changedRows]) }
        } else {
            busyAtStart = BusyClock.now
        }
        if changesModel { schedule { [self] in changeModel() } }
    }

    /// Insertions and removals alternate. Half of them are in sight, and the others anywhere below.
    private func changeModel() {
        let number = changedRows.count
        let top = list.indexPathsForVisibleRows?.first?.row ?? 0
        let isInSight = number % 4 < 2
        let row = isInSight ? top + 4 : 10000 + number * 104_729 % 900_000
        changedRows.append(row)
        if number.isMultiple(of: 2) {
            list.editor.insert(contentsOf: ["New row"], at: row)
        } else {
            list.editor.remove(atOffsets: [row])
        }
    }
}

/// Runs whenever the main loop is not waiting for events, so that work between frames counts too.
@MainActor private enum BusyClock {
    private static var waited: gint64 = 0
    /// Tote has one of its own, which must go on running.
    private static var usualPoll: GPollFunc = g_poll

    /// In microseconds.
    static var now: gint64 { g_get_monotonic_time() - waited }

    static func start() {
        usualPoll = g_main_context_get_poll_func(nil)
        g_main_context_set_poll_func(nil) { descriptors, count, timeout in
            let start = g_get_monotonic_time()
            let result = BusyClock.usualPoll(descriptors, count, timeout)
            BusyClock.waited += g_get_monotonic_time() - start
            return result
        }
    }
}
