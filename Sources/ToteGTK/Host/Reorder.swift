import Tote
internal import ToteGTKSupport

/// Makes one of GTK's own containers reorder, by pointer, touch and keyboard, with an animated gap and undo.
///
/// ```swift
/// @MainActor func reorder(listBox: OpaquePointer, store: OpaquePointer) throws {
///     try Reorder(widget: listBox, store: store)
/// }
///
/// @MainActor func reorder(listView: OpaquePointer, store: OpaquePointer, factory: OpaquePointer) throws {
///     try Reorder(widget: listView, store: store).watch(factory: factory)
/// }
/// ```
///
/// It takes a `GtkBox`, `GtkListBox`, `GtkFlowBox`, `GtkListView`, `GtkGridView` or `GtkColumnView`. It lives as long
/// as the widget does, without keeping that alive, and it leaves the rest of the window alone.
@MainActor public final class Reorder {
    /// What is wrong with a call.
    public struct Misuse: LocalizedError, CustomStringConvertible {
        /// The cause, as a sentence.
        public let description: String

        /// The same as ``description``.
        public var errorDescription: String? { description }
    }

    /// What there is until the widget goes.
    private struct Parts {
        let widget: WidgetPointer
        let items: StockItems
        let rows: StockRows
        let reorderer: Reorderer
        var connections: [Connection] = []
    }

    private static let ofWidget = Attachment<Reorder>("tote-reorder")
    /// Those that have a group.
    private static var grouped: [ObjectIdentifier: Unmanaged<Reorder>] = [:]

    /// Lists with the same group trade items. With none, a drag stays in its list.
    public var group: String? {
        didSet {
            parts?.reorderer.group = group
            Self.grouped[ObjectIdentifier(self)] = group == nil || parts == nil ? nil : .passUnretained(self)
        }
    }
    /// If it is set, only widgets with this style class lift their row, and they do so at once.
    public var handleClass: String? { didSet { parts?.rows.handleClass = handleClass } }
    /// Whether rows can be lifted and dropped.
    public var isEnabled = true { didSet { parts?.reorderer.isEnabled = isEnabled } }
    /// Whether each drop is a step in the window's undo manager, which Ctrl+Z drives.
    public var recordsUndo = true { didSet { parts?.reorderer.recordsUndo = recordsUndo } }

    /// Whether any of the list's rows is being dragged, from its first move until it has landed.
    public var isDragging: Bool { parts?.reorderer.isDragging == true }
    /// Called when ``isDragging`` has changed.
    public var onDraggingChange: (@MainActor () -> Void)? {
        didSet { parts?.reorderer.onDraggingChange = onDraggingChange }
    }

    /// Moves one item, for a model that Tote can't change. The item is to have the index `to` afterwards.
    ///
    /// The indices are those of the store, below any filter, or with no store those of the rows.
    /// It is called for each item of a drop, an undo and a redo. Return false to leave the move to Tote.
    public var onMove: (@MainActor (_ from: Int, _ to: Int) -> Bool)?
    /// Like ``onMove``, for an item that comes from another list of the group.
    public var onTransfer: (@MainActor (_ source: Reorder, _ from: Int, _ to: Int) -> Bool)?
    /// Called after each drop, undo and redo that has changed the list.
    public var onChange: (@MainActor () -> Void)? { didSet { parts?.reorderer.onChange = onChange } }
    /// Takes each drop's step, for an app that has a history of its own. The undo manager then gets none.
    public var onUndoStep: (@MainActor (ReorderStep) -> Void)? { didSet { parts?.reorderer.onStep = onUndoStep } }
    /// Takes the reason for a move that is declined, which is otherwise shown to the user.
    public var onError: (@MainActor (any Error) -> Void)? { didSet { parts?.reorderer.onError = onError } }

    /// Called before the closures above are looked at, for an owner that can't know when they should be set.
    package var willConsultHandlers: @MainActor () -> Void = {}
    private var parts: Parts?

    /// `store` is the `GListModel` that the rows show. Tote changes a `GListStore` or a `GtkStringList` by itself, also
    /// under a filter. With no store, it moves a box's children.
    @discardableResult
    public convenience init(widget: UnsafeMutableRawPointer, store: OpaquePointer? = nil) throws(Misuse) {
        MainLoop.requireMainThread("Reorder")
        Desktop.attach()
        try self.init(guestOf: widget, store: store.map(UnsafeMutableRawPointer.init))
    }

    /// The same, for a widget that is given as an opaque pointer.
    @discardableResult public convenience init(widget: OpaquePointer, store: OpaquePointer? = nil) throws(Misuse) {
        try self.init(widget: UnsafeMutableRawPointer(widget), store: store)
    }

    package init(guestOf object: UnsafeMutableRawPointer, store: UnsafeMutableRawPointer?) throws(Misuse) {
        let container = try Self.container(for: object, store: store)
        let widget: WidgetPointer = cast(object)
        let items = StockItems(of: widget, container: container)
        let rows = StockRows(of: widget, container: container)
        let reorderer = Reorderer(items: items, rows: rows, view: View.adoptingAsGuest(object))
        parts = Parts(widget: widget, items: items, rows: rows, reorderer: reorderer)
        Self.ofWidget[widget] = self
        items.owner = self
        items.mover = { [weak self] staysInList in self?.mover(staysInList: staysInList) }
        reorderer.hasPartnerElsewhere = { [weak self] in self?.hasPartnerElsewhere == true }
        parts?.connections = [
            whenDestroyed(widget) { [weak self] in self?.detach() },
            connect(widget, "map", after: true) { [weak self] _ in self?.didMap() },
        ]
        if gtk_widget_get_mapped(widget) != 0 { didMap() }
    }

    /// For a list, grid or column view: names the factory that makes its rows, or one column's cells.
    @discardableResult public func watch(factory: OpaquePointer) throws(Misuse) -> Self {
        guard let parts else { return self }
        guard let container = parts.items.container as? ViewContainer else {
            throw Misuse(description: "A \(typeName(of: parts.widget)) has no factory to watch.")
        }
        guard isInstance(factory, of: gtk_list_item_factory_get_type()) else {
            throw Misuse(description: "Only a GtkListItemFactory can be watched, not a \(typeName(of: factory)).")
        }
        container.watch(raw(factory))
        return self
    }

    /// Stops the reordering for good, and forgets its steps of undo.
    public func detach() {
        guard let parts = parts.take() else { return }
        Self.grouped[ObjectIdentifier(self)] = nil
        for connection in parts.connections { connection.disconnect() }
        parts.rows.stop()
        parts.reorderer.detach()
        Self.ofWidget[parts.widget] = nil
    }

    private static func container(for widget: UnsafeMutableRawPointer, store: UnsafeMutableRawPointer?) throws(Misuse)
        -> any StockContainer
    {
        if let store, !isInstance(store, of: g_list_model_get_type()) {
            throw Misuse(description: "The store must be a GListModel, not a \(typeName(of: store)).")
        }
        guard ofWidget[widget] == nil else {
            throw Misuse(description: "This \(typeName(of: widget)) is being reordered already.")
        }
        let model = store.map { ObjectList(Ref($0)) }
        if let children = ChildRows(cast(widget)) { return BoxContainer(children, store: model) }
        if let view = ViewContainer(cast(widget), store: model) { return view }
        let kinds = "GtkBox, GtkListBox, GtkFlowBox, GtkListView, GtkGridView or GtkColumnView"
        throw Misuse(description: "Only a \(kinds) can be reordered, not a \(typeName(of: widget)).")
    }

    private func mover(staysInList: Bool) -> StockItems.Mover? {
        willConsultHandlers()
        if staysInList, let onMove {
            return { _, from, to in onMove(from, to) }
        }
        guard !staysInList, let onTransfer else { return nil }
        return { source, from, to in
            guard let origin = source.owner as? Reorder else { return false }
            return onTransfer(origin, from, to)
        }
    }

    private var hasPartnerElsewhere: Bool {
        guard let group, let home = parts?.widget.native else { return false }
        return Self.grouped.values.contains { entry in
            let other = entry.takeUnretainedValue()
            guard other.group == group, let widget = other.parts?.widget else { return false }
            return gtk_widget_get_mapped(widget) != 0 && widget.native != home
        }
    }

    /// The app has until the next turn of the loop to finish setting up.
    private func didMap() {
        schedule { [weak self] in self?.checkSetUp() }
    }

    /// A view whose rows are unknown would never get as far as a lift, where other faults are found.
    private func checkSetUp() {
        if let items = parts?.items, items.container is ViewContainer { items.checkSetUp() }
    }
}
