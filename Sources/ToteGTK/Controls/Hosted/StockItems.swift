import Tote
internal import ToteGTKSupport

/// The items of a stock container, which the app's handlers move or else Tote does.
final class StockItems: HostedItems {
    /// Is given a source, an index there and an index here. Returns whether it has seen to the move.
    typealias Mover = @MainActor (_ source: StockItems, _ from: Int, _ to: Int) -> Bool

    let container: any StockContainer
    /// The app's way to move an item within the list, or else into it, if it has one now.
    var mover: @MainActor (_ staysInList: Bool) -> Mover? = { _ in nil }
    /// The public object that speaks for the list.
    weak var owner: AnyObject?
    private let widget: WidgetPointer
    private var complaints: Set<String> = []

    init(of widget: WidgetPointer, container: any StockContainer) {
        self.widget = widget
        self.container = container
    }

    var shown: ItemSequence { container.shown }
    var stored: ItemSequence { container.stored }
    var revision: Int { container.revision }
    var selection: [Int] { container.selection }

    /// An app that makes the moves itself may sort by a rank that it changes.
    var isSorted: Bool { container.isSorted && (container.store != nil || mover(true) == nil) }

    func setSelected(_ indices: [Int], to isSelected: Bool) { container.setSelected(indices, to: isSelected) }

    func retainBriefly() {
        schedule { [kept = Ref(widget)] in withExtendedLifetime(kept) {} }
    }

    func canTakeItems(from source: any HostedItems) -> Bool {
        guard let source = source as? StockItems else { return false }
        if let fault = container.fault { return complain(fault) }
        guard mover(source === self) == nil, let obstacle = container.obstacle(toMovingFrom: source.container) else {
            return true
        }
        return complain("\(obstacle), and no handler \(source === self ? "moves" : "transfers") its items")
    }

    func perform(_ relocation: Relocation, from source: any HostedItems) throws(ReorderError) {
        guard let source = source as? StockItems else { return }
        guard let move = mover(relocation.staysInList) else {
            return try container.perform(relocation, from: source.container)
        }
        for (from, to) in relocation.singleMoves {
            let revisions = [revision, source.revision]
            let isHandled = move(source, from, to)
            // A handler that forgets to say so must not have its move made twice.
            guard !isHandled, revisions == [revision, source.revision] else { continue }
            if let obstacle = container.obstacle(toMovingFrom: source.container) {
                complain("its handler has left a move to Tote, but \(obstacle)")
                return
            }
            let single = Relocation(from: [from], to: [to], staysInList: relocation.staysInList)
            try container.perform(single, from: source.container)
        }
    }

    /// Each complaint is made once. It returns false, for the caller's answer.
    @discardableResult func complain(_ cause: String) -> Bool {
        let isNew = complaints.insert(cause).inserted
        if isNew { tote_critical("A \(typeName(of: widget)) can't be reordered: \(cause).") }
        return false
    }
}
