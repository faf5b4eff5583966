import Tote
internal import ToteGTKSupport

/// Learns which position each row of a list, grid or column view shows. GTK tells that only to a factory.
@MainActor final class FactoryWatch {
    /// On each row, its `GtkListItem`. In a column view it is that of any watched cell.
    private static let itemOfRow = Attachment<WeakRef>("tote-list-item")

    private let holder: WidgetPointer
    private var connections: [Connection] = []
    /// Those that have been bound since the last look. A new row has no parent yet while it is bound.
    private var fresh: [UnsafeMutableRawPointer: WeakRef] = [:]
    /// For a factory that has no signals.
    private var question: RowQuestion?

    init(rowsOf holder: WidgetPointer) { self.holder = holder }

    isolated deinit {
        for connection in connections { connection.disconnect() }
    }

    var isWatching: Bool { !connections.isEmpty || question != nil }

    func watch(_ factory: UnsafeMutableRawPointer) {
        guard isInstance(factory, of: gtk_signal_list_item_factory_get_type()) else {
            question = RowQuestion()
            return
        }
        connections += [
            connect(factory, "bind") { [weak self] signal in
                if let item = signal.pointer(1) { self?.fresh[item] = WeakRef(item) }
            },
            connect(factory, "unbind") { [weak self] signal in
                if let item = signal.pointer(1) { self?.fresh[item] = nil }
            },
        ]
    }

    /// Nil for a child that is no row, or that shows no item.
    func position(of row: WidgetPointer) -> Int? {
        if let question { return question.position(of: row) }
        if !fresh.isEmpty { findRowsOfFreshItems() }
        guard let item = Self.itemOfRow[row]?.object else { return nil }
        let position = withExtendedLifetime(item) { gtk_list_item_get_position(cast(item.pointer)) }
        return position == GTK_INVALID_LIST_POSITION ? nil : Int(position)
    }

    private func findRowsOfFreshItems() {
        for (pointer, weak) in exchange(&fresh, with: [:]) {
            guard let item = weak.object, let content = gtk_list_item_get_child(cast(pointer)) else { continue }
            // Several views may share a factory.
            let row = withExtendedLifetime(item) { content.lineage.first { $0.parent == holder } }
            if let row { Self.itemOfRow[row] = weak }
        }
    }
}
