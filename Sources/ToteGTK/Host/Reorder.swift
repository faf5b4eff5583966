import Tote
internal import ToteGTKSupport

/// An object that lets the user reorder one of GTK's own containers, by pointer, touch and keyboard.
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
/// It takes a `GtkBox`, `GtkListBox`, `GtkFlowBox`, `GtkListView`, `GtkGridView` or `GtkColumnView`. The rows make way
/// for the dragged one, and a drop can be undone. The rest of the window is left alone.
///
/// The object lives as long as the widget does, so you need not keep it. It does not keep the widget alive.
@MainActor public final class Reorder {
    /// The error for a call whose arguments can't work, such as a widget that is not a container.
    ///
    /// It may be used from any thread.
    public struct Misuse: LocalizedError, CustomStringConvertible {
        /// The cause, as a sentence.
        public let description: String

        /// The same text as ``description``.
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

    /// The name of a group of lists between which the user can move items. With nil, a drag stays in its own list.
    public var group: String? {
        didSet {
            parts?.reorderer.group = group
            Self.grouped[ObjectIdentifier(self)] = group == nil || parts == nil ? nil : .passUnretained(self)
        }
    }
    /// The CSS class of the widgets that serve as handles, or nil if a row can be dragged by any part.
    ///
    /// If it is set, only a press on a handle picks up a row, and it does so at once.
    public var handleClass: String? { didSet { parts?.rows.handleClass = handleClass } }
    /// Whether the user can pick up rows and drop them.
    public var isEnabled = true { didSet { parts?.reorderer.isEnabled = isEnabled } }
    /// Whether each drop is recorded in the window's undo manager, so that Ctrl+Z undoes it.
    public var recordsUndo = true { didSet { parts?.reorderer.recordsUndo = recordsUndo } }

    /// Whether any of the list's rows is being dragged, from its first move until it has landed.
    public var isDragging: Bool { parts?.reorderer.isDragging == true }
    /// A closure that is called on the main actor whenever ``isDragging`` has changed.
    public var onDraggingChange: (@MainActor () -> Void)? {
        didSet { parts?.reorderer.onDraggingChange = onDraggingChange }
    }

    /// A closure that moves one item within the list, for a model that Tote can't change.
    ///
    /// It is called on the main actor for each item of a drop, an undo or a redo. The item has the index `from`, and is
    /// to have the index `to` afterwards. The indices are those of the store, below any filter. If there is no store,
    /// they are those of the rows. Return false to leave the move to Tote.
    public var onMove: (@MainActor (_ from: Int, _ to: Int) -> Bool)?
    /// A closure that moves one item into this list from another list of the group.
    ///
    /// It is called like ``onMove``. The index `from` is in the list `source`, and `to` is in this one.
    public var onTransfer: (@MainActor (_ source: Reorder, _ from: Int, _ to: Int) -> Bool)?
    /// A closure that is called on the main actor after each drop, undo or redo that has changed the list.
    public var onChange: (@MainActor () -> Void)? { didSet { parts?.reorderer.onChange = onChange } }
    /// A closure that takes the undo step of each drop, for an app that keeps a history of its own.
    ///
    /// It is called on the main actor at the drop. While it is set, the undo manager gets no steps.
    public var onUndoStep: (@MainActor (ReorderStep) -> Void)? { didSet { parts?.reorderer.onStep = onUndoStep } }
    /// A closure that is called on the main actor with the reason why a move is declined, as in a sorted list.
    ///
    /// With nil, the reason goes to the nearest `onTransferError` handler, or else is shown to the user.
    public var onError: (@MainActor (any Error) -> Void)? { didSet { parts?.reorderer.onError = onError } }

    /// Called before the closures above are looked at, for an owner that can't know when they should be set.
    package var willConsultHandlers: @MainActor () -> Void = {}
    private var parts: Parts?

    /// Lets the user reorder a container.
    ///
    /// - Parameters:
    ///   - widget: A pointer to the container, which must be of one of the six kinds that can be reordered.
    ///   - store: A pointer to the `GListModel` that the rows show. Tote changes a `GListStore` or a `GtkStringList` by
    ///     itself, even under a filter. For any other model, set ``onMove``. With nil, Tote moves the children of a
    ///     box.
    /// - Throws: ``Misuse`` if the widget is of another kind or is being reordered already, or if `store` is not a
    ///   `GListModel`.
    @discardableResult
    public convenience init(widget: UnsafeMutableRawPointer, store: OpaquePointer? = nil) throws(Misuse) {
        MainLoop.requireMainThread("Reorder")
        Desktop.attach()
        try self.init(guestOf: widget, store: store.map(UnsafeMutableRawPointer.init))
    }

    /// Lets the user reorder a container that you have as an opaque pointer.
    ///
    /// - Parameters:
    ///   - widget: A pointer to the container, which must be of one of the six kinds that can be reordered.
    ///   - store: A pointer to the `GListModel` that the rows show. Tote changes a `GListStore` or a `GtkStringList` by
    ///     itself, even under a filter. For any other model, set ``onMove``. With nil, Tote moves the children of a
    ///     box.
    /// - Throws: ``Misuse`` if the widget is of another kind or is being reordered already, or if `store` is not a
    ///   `GListModel`.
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

    /// Names the factory that makes the rows of a list, grid or column view.
    ///
    /// Such a view tells only its factory which item a row shows. Call this before the view is put into a window, or
    /// the rows are bound a second time.
    ///
    /// - Parameter factory: A pointer to the view's `GtkListItemFactory`. For a column view, pass that of a column that
    ///   is always visible.
    /// - Returns: This object, so that calls can be chained.
    /// - Throws: ``Misuse`` if the container has no factory, as a box has none, or if `factory` is not a
    ///   `GtkListItemFactory`.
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

    /// Stops the reordering for good, and forgets its undo steps.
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
