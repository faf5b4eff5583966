import Tote
internal import ToteGTKSupport

/// What differs between the containers whose children are their rows, and the views that recycle theirs.
@MainActor protocol StockContainer: HostedModel {
    /// The parent of the rows.
    var holder: WidgetPointer { get }
    var wraps: Bool { get }
    /// The way that its lines follow each other.
    var axis: Axis { get }
    var canGrow: Bool { get }
    /// The model that the app has named, if any.
    var store: ObjectList? { get }
    /// The rows that GTK has placed, each with its index among the shown items, in order.
    var placedRows: [(index: Int, widget: WidgetPointer)] { get }
    /// Those that show between the rows, such as headers.
    var otherChildren: [WidgetPointer] { get }
    /// Nil for a child that is no row.
    func index(ofRow child: WidgetPointer) -> Int?
    /// What the programmer must change before rows can be told apart.
    var fault: String? { get }
    /// What keeps Tote from moving items here from a container by itself.
    func obstacle(toMovingFrom source: any StockContainer) -> String?
    func perform(_ relocation: Relocation, from source: any StockContainer) throws(ReorderError)
    /// Makes it longer than its rows need, or ends that if `length` is zero.
    func grow(by length: CGFloat)
    func reveal(rowAt index: Int)
}

extension StockContainer {
    /// For when both have a store.
    func obstacle(toMovingBetweenStoresFrom source: any StockContainer) -> String? {
        guard let target = store?.base, let origin = source.store?.base else {
            return "one list has a store and the other has none"
        }
        for model in [origin, target] where !model.isEditable {
            return "Tote can't change a \(typeName(of: model.model.pointer)), only a GListStore or a GtkStringList"
        }
        if source !== self, target.model.pointer == origin.model.pointer { return "the two lists show one store" }
        return target.canHoldItems(of: origin) ? nil : "the two stores hold items of different types"
    }
}
