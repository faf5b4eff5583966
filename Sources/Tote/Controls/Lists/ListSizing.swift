import Foundation

/// What a list asks of an app in order to lay itself out.
@MainActor protocol ListSizing {
    func makeLayout(for content: LayoutContent) -> any ListLayout
    /// Whether the layout must be made anew when the list gets longer or shorter.
    var dependsOnLength: Bool { get }
    /// Whether the layout can follow a change to the items, and need not be made anew.
    var layoutFollowsEdits: Bool { get }
    /// Whether the layout must be made anew, now that the list has scrolled.
    func isLayoutOutdated(by bounds: CGRect) -> Bool
    /// Nil leaves the look to each cell's class.
    func rowLook(in section: Int) -> RowLook?

    /// The size of an item of which nothing is known.
    var defaultSize: CGSize { get }
    /// What stands for it where items size themselves.
    func estimatedSize(in section: Int) -> CGSize?
    /// Nil if every item has the default size. The section must have an item.
    func sizes(in section: Int) -> ((IndexPath) -> CGSize)?
    /// Whether an item that is on its way is likely to have the size of its neighbour.
    var sizesNewItemsLikeNeighbours: Bool { get }

    /// Which sides of a section's cells are measured, unless the app gives an item's size.
    func fitting(ofItemsIn section: Int) -> Fitting
    func fitting(ofItemAt position: Position) -> Fitting

    func supplement(ofKind kind: String, in section: Int) -> View?
    /// Along the list's axis. Nil leaves it to the layout, or to measuring.
    func supplementLength(ofKind kind: String, in section: Int) -> CGFloat?
    func fitting(ofSupplement kind: String, in section: Int) -> Fitting
}
