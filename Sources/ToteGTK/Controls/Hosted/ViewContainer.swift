import Tote
internal import ToteGTKSupport

/// A `GtkListView`, a `GtkGridView` or a `GtkColumnView`, which has rows only for the items near its viewport.
final class ViewContainer: StockContainer {
    let holder: WidgetPointer
    let store: ObjectList?
    private var revision = 0
    private let widget: WidgetPointer
    private let factories: FactoryWatch
    /// Every frame of a drag asks for them several times.
    private var knownItems: ItemSequence?
    private var modelChoice: Connection?
    private var modelChanges: Connection?

    init?(_ widget: WidgetPointer, store: ObjectList?) {
        // A column view keeps its rows in a list view.
        let isTable = isInstance(widget, of: gtk_column_view_get_type())
        let candidates = isTable ? widget.children : [widget]
        guard let holder = candidates.first(where: { isInstance($0, of: gtk_list_base_get_type()) }) else { return nil }
        self.widget = widget
        self.holder = holder
        self.store = store
        factories = FactoryWatch(rowsOf: holder)
        modelChoice = connect(widget, "notify::model") { [weak self] _ in self?.followModel() }
        followModel()
    }

    isolated deinit {
        modelChoice?.disconnect()
        modelChanges?.disconnect()
    }

    var wraps: Bool { isInstance(holder, of: gtk_grid_view_get_type()) }
    var axis: Axis { holder.orientation }
    var canGrow: Bool { false }
    var isSorted: Bool { model?.isSorted == true }
    var shown: ItemSequence {
        let items = knownItems ?? model?.items ?? ItemSequence(count: 0) { $0 }
        knownItems = items
        return items
    }

    var stored: ItemSequence { store?.base.items ?? shown }

    func storedIndices(of indices: [Int]) -> [Int?] {
        guard store != nil, let model else { return indices }
        return model.baseIndices(of: indices)
    }

    /// A single selection passes through a neighbour when its item is moved, which the app need not hear of.
    func withQuietSelection<Result>(_ body: () -> Result) -> Result {
        guard let selection = model?.model else { return body() }
        g_object_freeze_notify(cast(selection.pointer))
        defer { g_object_thaw_notify(cast(selection.pointer)) }
        return body()
    }

    func checkRevision() -> Int { revision }

    /// The view's `GtkSelectionModel`.
    private var model: ObjectList? { objectProperty("model", of: widget).map(ObjectList.init) }

    private func followModel() {
        modelDidChange()
        modelChanges.take()?.disconnect()
        guard let model else { return }
        modelChanges = connect(model.model.pointer, "items-changed") { [weak self] _ in self?.modelDidChange() }
    }

    private func modelDidChange() {
        revision += 1
        knownItems = nil
    }

    // MARK: Rows

    func watch(_ factory: UnsafeMutableRawPointer) {
        factories.watch(factory)
        // A view that is in a window has bound its rows already and told nobody, so it is made to do that again.
        guard gtk_widget_get_root(widget) != nil, let model else { return }
        setModel(nil)
        setModel(model)
    }

    private func setModel(_ model: ObjectList?) {
        var value = GValue()
        g_value_set_object(g_value_init(&value, gtk_selection_model_get_type()), model?.model.pointer)
        g_object_set_property(cast(widget), "model", &value)
        g_value_unset(&value)
    }

    var placedRows: [(index: Int, widget: WidgetPointer)] {
        let rows = holder.shownChildren.compactMap { row in
            factories.position(of: row).map { (index: $0, widget: row) }
        }
        // Until the next layout, rows that GTK has only just made count as shown too, wherever they belong.
        let placed = rows.filter { gtk_widget_get_width($0.widget) > 0 }.sorted { $0.index < $1.index }
        guard let first = placed.first else { return [] }
        return placed.enumerated().prefix { $0.element.index == first.index + $0.offset }.map(\.element)
    }

    var otherChildren: [WidgetPointer] {
        holder.shownChildren.filter { strcmp(gtk_widget_get_css_name($0), "header") == 0 }
    }

    func index(ofRow child: WidgetPointer) -> Int? { factories.position(of: child) }

    var fault: String? {
        guard factories.isWatching else { return "no factory is watched, so its rows are unknown. Call watch_factory" }
        guard let store, let model, !model.liesOver(store.base) else { return nil }
        return """
            its model does not show the store's own items, as a filter or a sorter would. Name no store, and make the \
            moves in a handler
            """
    }

    func grow(by length: CGFloat) {}

    func reveal(rowAt index: Int) {
        gtk_widget_activate_action_variant(holder, "list.scroll-to-item", g_variant_new_uint32(guint32(index)))
    }

    // MARK: Selecting and moving

    var selection: [Int] {
        guard let model else { return [] }
        let selected = gtk_selection_model_get_selection(cast(model.model.pointer))
        defer { gtk_bitset_unref(selected) }
        var indices: [Int] = []
        var iterator = GtkBitsetIter()
        var index: guint = 0
        var hasMore = gtk_bitset_iter_init_first(&iterator, selected, &index)
        while hasMore != 0 {
            indices.append(Int(index))
            hasMore = gtk_bitset_iter_next(&iterator, &index)
        }
        return indices
    }

    func setSelected(_ indices: [Int], to isSelected: Bool) {
        guard let model, !indices.isEmpty else { return }
        let selection: OpaquePointer = cast(model.model.pointer)
        // A single selection knows no other call.
        if indices.count == 1, isSelected {
            gtk_selection_model_select_item(selection, guint(indices[0]), 0)
            return
        }
        let (changed, none) = (gtk_bitset_new_empty(), gtk_bitset_new_empty())
        for index in indices { gtk_bitset_add(changed, guint(index)) }
        gtk_selection_model_set_selection(selection, isSelected ? changed : none, changed)
        for set in [changed, none] { gtk_bitset_unref(set) }
    }

    func obstacle(toMovingFrom source: any StockContainer) -> String? {
        store == nil ? "it has no store" : obstacle(toMovingBetweenStoresFrom: source)
    }

    func perform(_ relocation: Relocation, from source: any StockContainer) {
        guard let target = store?.base, let origin = source.store?.base else { return }
        target.insert(origin.remove(at: relocation.from), at: relocation.to)
    }
}
