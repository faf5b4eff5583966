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
    var selection: [Int] { container.selection }

    /// An app that makes the moves itself may sort by a rank that it changes.
    var isSorted: Bool { container.isSorted && (container.store != nil || mover(true) == nil) }

    func setSelected(_ indices: [Int], to isSelected: Bool) { container.setSelected(indices, to: isSelected) }

    func storedIndices(of indices: [Int]) -> [Int?] { container.storedIndices(of: indices) }

    func checkRevision() -> Int { container.checkRevision() }

    func keepingAlive<Result>(_ body: () -> Result) -> Result {
        let kept = [Ref(widget), Ref(container.holder)]
        defer { withExtendedLifetime(kept) {} }
        guard let view = container as? ViewContainer else { return body() }
        return view.withQuietSelection(body)
    }

    func canTakeItems(from source: any HostedItems) -> Bool {
        guard let source = source as? StockItems, checkSetUp(), source.checkSetUp() else { return false }
        let staysInList = source === self
        guard mover(staysInList) == nil, let obstacle = container.obstacle(toMovingFrom: source.container) else {
            return true
        }
        complain("\(obstacle), and no handler \(staysInList ? "moves" : "transfers") its items")
        return false
    }

    /// Returns whether the rows can be told apart, and else tells the programmer why not.
    @discardableResult func checkSetUp() -> Bool {
        guard let fault = container.fault else { return true }
        complain(fault)
        return false
    }

    func perform(_ relocation: Relocation, from source: any HostedItems) throws(ReorderError) {
        guard let source = source as? StockItems else { return }
        guard let move = mover(relocation.staysInList) else {
            return try container.perform(relocation, from: source.container)
        }
        for (from, to) in relocation.singleMoves {
            let revisions = [checkRevision(), source.checkRevision()]
            let isHandled = move(source, from, to)
            // A handler that forgets to say so must not have its move made twice.
            guard !isHandled, revisions == [checkRevision(), source.checkRevision()] else { continue }
            if let obstacle = container.obstacle(toMovingFrom: source.container) {
                return complain("its handler has left a move to Tote, but \(obstacle)")
            }
            let single = Relocation(from: [from], to: [to], staysInList: relocation.staysInList)
            try container.perform(single, from: source.container)
        }
    }

    /// Each complaint is made once.
    private func complain(_ cause: String) {
        let isNew = complaints.insert(cause).inserted
        if isNew { tote_critical("A \(typeName(of: widget)) can't be reordered: \(cause).") }
    }
}
