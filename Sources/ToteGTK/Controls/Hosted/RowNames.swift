import Tote
internal import ToteGTKSupport

/// Names the items of a box that has no model, which are its rows. It keeps none of them alive.
///
/// Many apps build all their rows anew at each change, so a new row takes over the name of a vanished one that said
/// the same.
@MainActor final class RowNames {
    private struct Name {
        let number: Int
        /// What the row said when it was first seen.
        let text: String
    }

    private static let serials = Attachment<Int>("tote-row")
    private static let names = Attachment<Name>("tote-row-name")
    private static var serialCount = 0

    /// Those of the latest look that found any row.
    private var known: [Name] = []

    /// Tells the very widget from all others. An address could come back as another row's.
    static func serial(of row: WidgetPointer) -> Int {
        if let known = serials[row] { return known }
        serialCount += 1
        serials[row] = serialCount
        return serialCount
    }

    func items(of rows: [WidgetPointer]) -> ItemSequence {
        let strangers = rows.filter { Self.names[$0] == nil }
        if !strangers.isEmpty { name(strangers, among: rows) }
        let current = rows.compactMap { Self.names[$0] }
        if !current.isEmpty { known = current }
        return ItemSequence(count: current.count) { current[$0].number }
    }

    private func name(_ strangers: [WidgetPointer], among rows: [WidgetPointer]) {
        let present = Set(rows.compactMap { Self.names[$0]?.number })
        let vanished = Dictionary(grouping: known.filter { !present.contains($0.number) }, by: \.text)
        for (text, alike) in Dictionary(grouping: strangers, by: Self.text) {
            // Among rows that say the same, or nothing, a guess could move the wrong one.
            let isClear = !text.isEmpty && alike.count == 1 && vanished[text]?.count == 1
            let former = isClear ? vanished[text]?.first : nil
            for row in alike { Self.names[row] = former ?? Name(number: Self.serial(of: row), text: text) }
        }
    }

    private static func text(in widget: WidgetPointer) -> String {
        if isInstance(widget, of: gtk_label_get_type()) { return String(cString: gtk_label_get_text(cast(widget))) }
        return widget.children.map(text).filter { !$0.isEmpty }.joined(separator: "\n")
    }
}
