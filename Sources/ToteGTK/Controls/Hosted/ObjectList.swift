import Tote
internal import ToteGTKSupport

/// A `GListModel`.
@MainActor struct ObjectList {
    /// Names an item by its object, which a model must not replace while anybody holds it.
    private struct Item: Hashable {
        let object: Ref

        static func == (left: Item, right: Item) -> Bool { left.object.pointer == right.object.pointer }

        func hash(into hasher: inout Hasher) { hasher.combine(object.pointer) }
    }

    let model: Ref
    private var list: OpaquePointer { cast(model.pointer) }

    init(_ model: Ref) { self.model = model }

    var count: Int { Int(g_list_model_get_n_items(list)) }

    /// The items by names that outlast a move: a string list makes a new object for a string that it is given back.
    var items: ItemSequence {
        guard isInstance(base.list, of: gtk_string_list_get_type()) else { return objects }
        return ItemSequence(count: count) { index in object(at: index).map(Self.string) ?? "" }
    }

    /// Where some of the items are in the base.
    func baseIndices(of indices: [Int]) -> [Int?] { base.objects.locate(indices.map(objects.mark)) }

    private var objects: ItemSequence {
        ItemSequence(count: count) { index in object(at: index).map(Item.init) }
    }

    func object(at index: Int) -> Ref? { g_list_model_get_item(list, guint(index)).map(Ref.init(taking:)) }

    // MARK: Models over models

    /// The model that the selections, filters and sorters lie over.
    var base: ObjectList { chain.last ?? self }

    /// Whether a sorter is at work anywhere on the way to the base.
    var isSorted: Bool {
        chain.contains { link in
            guard isInstance(link.list, of: gtk_sort_list_model_get_type()) else { return false }
            guard let sorter = gtk_sort_list_model_get_sorter(link.list) else { return false }
            return gtk_sorter_get_order(sorter) != GTK_SORTER_ORDER_NONE
        }
    }

    func liesOver(_ other: ObjectList) -> Bool { chain.contains { $0.list == other.list } }

    /// It ends at any model that makes other items than it is given, as a tree or a map does.
    private var chain: [ObjectList] {
        let passingTypes = [
            gtk_selection_model_get_type(), gtk_filter_list_model_get_type(), gtk_sort_list_model_get_type(),
            gtk_slice_list_model_get_type(),
        ]
        let links = sequence(first: self) { link in
            guard passingTypes.contains(where: { isInstance(link.list, of: $0) }) else { return nil }
            return objectProperty("model", of: link.list).map(ObjectList.init)
        }
        return Array(links)
    }

    // MARK: Editing

    var isEditable: Bool { isStore || isInstance(list, of: gtk_string_list_get_type()) }

    func canHoldItems(of other: ObjectList) -> Bool {
        guard isEditable, other.isEditable else { return false }
        let type = other.isStore ? g_list_model_get_item_type(other.list) : gtk_string_object_get_type()
        return g_type_is_a(type, isStore ? g_list_model_get_item_type(list) : gtk_string_object_get_type()) != 0
    }

    /// The indices are ascending.
    func remove(at indices: [Int]) -> [Ref] {
        let removed = indices.compactMap(object)
        for run in Relocation.runs(of: indices).reversed() { splice(run, with: []) }
        return removed
    }

    /// The indices are ascending, and are those that the objects have afterwards.
    func insert(_ objects: [Ref], at indices: [Int]) {
        var rest = objects[...]
        for run in Relocation.runs(of: indices) {
            splice(run.lowerBound..<run.lowerBound, with: Array(rest.prefix(run.count)))
            rest = rest.dropFirst(run.count)
        }
    }

    private var isStore: Bool { isInstance(list, of: g_list_store_get_type()) }

    private func splice(_ wanted: Range<Int>, with objects: [Ref]) {
        // The app's own handlers may have shortened the list between two splices.
        let start = guint(min(wanted.lowerBound, count))
        let removedCount = guint(min(wanted.upperBound, count)) - start
        guard isStore else {
            return withCStrings(objects.map(Self.string)) { gtk_string_list_splice(list, start, removedCount, $0) }
        }
        var pointers: [gpointer?] = objects.map(\.pointer)
        withExtendedLifetime(objects) {
            g_list_store_splice(list, start, removedCount, &pointers, guint(objects.count))
        }
    }

    private static func string(of object: Ref) -> String {
        String(cString: gtk_string_object_get_string(cast(object.pointer)))
    }
}
