import Foundation
internal import ToteBase

// What a `Reorderer` needs from a list that the toolkit lays out and that the app has made.

/// The list's items and their selection.
@MainActor package protocol HostedModel: AnyObject {
    /// The items that have a row, in their order on screen. Every other index here counts these.
    var shown: ItemSequence { get }
    /// The items where they are kept, which a filter or a sorter may lie over. A `Relocation` counts these.
    var stored: ItemSequence { get }
    /// Where some of the shown items are among the stored ones.
    func storedIndices(of indices: [Int]) -> [Int?]
    /// Looks for changes of ``shown``, and returns a number that is another after each.
    func checkRevision() -> Int
    /// Whether a sorter decides the order, whatever is moved.
    var isSorted: Bool { get }
    /// Ascending.
    var selection: [Int] { get }
    func setSelected(_ indices: [Int], to isSelected: Bool)
}

/// A model whose items can be moved.
@MainActor package protocol HostedItems: HostedModel {
    /// Whether items could be moved here from a list, which may be this one. If not, the programmer is told why.
    func canTakeItems(from source: any HostedItems) -> Bool
    /// If it throws, nothing has changed.
    func perform(_ relocation: Relocation, from source: any HostedItems) throws(ReorderError)
    /// Keeps the toolkit's list alive until `body` returns, whatever the app's handlers do to it.
    func keepingAlive<Result>(_ body: () -> Result) -> Result
}

/// The list's rows on screen. Points and frames are in its view.
@MainActor package protocol HostedRows: AnyObject {
    /// Where the toolkit has put the rows in and near the viewport, without their offsets.
    var placedRows: PlacedRows { get }
    /// Whether ``grow(by:)`` does anything.
    var canGrow: Bool { get }
    /// The row that has the keyboard focus, or holds the widget that has.
    var focusedIndex: Int? { get }
    /// Whether the container has the focus in place of its rows, so that the arrows must choose one.
    var choosesRowsByKeys: Bool { get }
    /// Nil where a press must not lift anything.
    func grip(at point: CGPoint) -> RowGrip?
    /// A view to make a placed row's preview of. Its accessibility label is the row's name.
    func portrait(ofRowAt index: Int) -> View?
    /// Has `action` run after each of the toolkit's layouts, until it returns false. Meanwhile the rows are Tote's.
    func followLayouts(_ action: @escaping @MainActor () -> Bool)
    /// Only for that action. There is a pose for each of the placed rows.
    func present(_ poses: [RowPose])
    /// Makes the container longer than its rows need, from the next layout on.
    func grow(by length: CGFloat)
    /// Keeps the scroll position through the next layout, whichever rows come and go.
    func holdScrollPosition()
    /// Scrolls as little as will show a row.
    func reveal(rowAt index: Int)
    func focus(rowAt index: Int)
    /// Gives the container the focus, if nothing in its rows can take that. Returns whether it has.
    func focusInPlaceOfRows() -> Bool
}

/// Where a press has come down on a row.
package struct RowGrip {
    package let index: Int
    /// A handle lifts its row at once.
    package let isHandle: Bool

    package init(index: Int, isHandle: Bool) {
        self.index = index
        self.isHandle = isHandle
    }
}

/// How a row shows in one frame.
package struct RowPose {
    package var offset = CGPoint.zero
    package var alpha: CGFloat = 1
}

/// Why a list has not taken a move.
package struct ReorderError: LocalizedError {
    package let errorDescription: String?

    package static var sorted: ReorderError {
        ReorderError(errorDescription: tr("This list is sorted, so its order can’t be changed by dragging."))
    }
}
