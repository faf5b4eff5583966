import Foundation

/// What a list asks of an app: a table's or a collection's delegates, in one spelling.
@MainActor protocol ListClient: ListSizing {
    var sectionCount: Int { get }
    /// The section must exist.
    func count(in section: Int) -> Int
    func cell(at path: IndexPath) -> ListCell
    /// The data source, if it can name its items.
    var modelAssociation: (any DataSourceModelAssociation)? { get }

    func willDisplay(_ cell: ListCell, at path: IndexPath)
    /// What the user selects in place of an item. Nil if the app refuses.
    func pathToSelect(for path: IndexPath) -> IndexPath?
    func didChangeSelection(of path: IndexPath, isSelected: Bool)
    func performPrimaryAction(at path: IndexPath)
    func shouldSpringLoad(_ path: IndexPath, _ context: SpringLoadedInteractionContext) -> Bool

    var dataSource: AnyObject? { get }
    var hasDelegate: Bool { get }
    func canEditItem(at path: IndexPath) -> Bool
    func canMoveItem(at path: IndexPath) -> Bool
    func moveItem(at source: IndexPath, to target: IndexPath)
    func targetForMove(from source: IndexPath, current: IndexPath, proposed: IndexPath) -> IndexPath

    var hasDragDelegate: Bool { get }
    func itemsForBeginning(_ session: any DragSession, at path: IndexPath) -> [DragItem]
    func itemsForAdding(to session: any DragSession, at path: IndexPath, point: CGPoint) -> [DragItem]
    func dragPreviewParameters(at path: IndexPath) -> DragPreviewParameters?
    func dragWillBegin(_ session: any DragSession)
    func dragDidEnd(_ session: any DragSession)
    func dragDidTransferItems(_ session: any DragSession)
    func allowsMove(_ session: any DragSession) -> Bool
    func isRestricted(_ session: any DragSession) -> Bool

    var dropStyle: ListDropStyle { get }
    var hasDropDelegate: Bool { get }
    func canHandle(_ session: any DropSession) -> Bool
    func dropDidEnter(_ session: any DropSession)
    func proposal(for session: any DropSession, at path: IndexPath?) -> ListDropProposal
    func dropDidExit(_ session: any DropSession)
    func dropDidEnd(_ session: any DropSession)
    func perform(_ drop: ListDrop)
    func dropPreviewParameters(at path: IndexPath) -> DragPreviewParameters?
}

extension ListClient {
    /// Of the sections' items.
    var counts: [Int] { (0..<sectionCount).map(count(in:)) }

    /// Zero for a section that the model does not have.
    func presentCount(in section: Int) -> Int { section < sectionCount ? count(in: section) : 0 }
}

/// Where tables and collections differ under a drag.
struct ListDropStyle {
    /// How long the pointer must rest before cells make way.
    var reorderingPause: TimeInterval = 0
    /// Whether an item that is being reordered keeps its size in flight, although it is no row.
    var keepsPreviewSize = false
    /// Whether a proposal may leave it to the drag's place if the drop goes beside an item or into it.
    var hasAutomaticIntent = false
}
