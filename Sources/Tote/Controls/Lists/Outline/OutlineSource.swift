import Foundation

/// A data source that makes sections of its list outlines, once it is the list's `outline.source`.
///
/// A node is right only until the next change, so the list keeps keys.
@MainActor protocol OutlineSource: AnyObject {
    /// Its rows are the section's items. Nil if the section is no outline, or does not exist.
    func outlineTree(in section: Int) -> OutlineTree?
    func outlineKey(of item: OutlineItem) -> AnyHashable
    /// It may be hidden. Nil if it is gone.
    func outlineItem(for key: AnyHashable) -> OutlineItem?
    /// Asked only about an item that has no children.
    func canHaveChildren(_ item: OutlineItem) -> Bool
    /// Whether an item that has no children may get some when it is expanded, and so has a disclosure arrow.
    func mayLoadChildren(_ item: OutlineItem) -> Bool
    /// Whether a drag's items can be dropped on an item that can't have children.
    func takes(_ dragItems: [DragItem], onto item: OutlineItem) -> Bool
    /// Changes the tree, and tells the list which rows have come or gone.
    func setExpanded(_ isExpanded: Bool, _ item: OutlineItem, cause: ExpansionCause)
}

extension OutlineSource {
    func mayLoadChildren(_ item: OutlineItem) -> Bool { canHaveChildren(item) }

    func takes(_ dragItems: [DragItem], onto item: OutlineItem) -> Bool { false }
}

/// A node of one of a list's outlines.
struct OutlineItem: Equatable {
    var section: Int
    var node: OutlineTree.Node
}

enum ExpansionCause {
    /// A click, a key or a spring. The app hears of it, and may refuse.
    case user
    /// A dragged parent folds its children away, or gets them back. The app is not asked.
    case folding
}

/// The place in an outline where a drop goes, given as a parent and an index among its children.
///
/// Values of this type may be used from any thread.
public struct OutlineDestination: Equatable, Sendable {
    /// The index of the section that holds the outline.
    public let section: Int
    /// The row of the parent, counted before any item has left its place. It is nil for a drop among the roots.
    public let parentIndexPath: IndexPath?
    /// The index that the first dropped item gets among the parent's children.
    ///
    /// For a move, this is the final index. Remove all the moved items, and then insert them here without adjusting it.
    /// A drop into a row goes after that row's last child.
    public let childIndex: Int
}

extension TableViewDropCoordinator {
    /// The parent and the index that the items go to, or nil if the drop is not in an outline.
    public var outlineDestination: OutlineDestination? { (self as? TableDrop)?.drop.outlineDestination }
}

extension CollectionViewDropCoordinator {
    /// The parent and the index that the items go to, or nil if the drop is not in an outline.
    public var outlineDestination: OutlineDestination? { (self as? CollectionDrop)?.drop.outlineDestination }
}

extension ListCell {
    /// Zero outside an outline.
    package var outlineDepth: Int { outlineRow?.depth ?? 0 }
}
