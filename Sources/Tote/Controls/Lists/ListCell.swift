import Foundation

/// What the cells of tables and collections share.
open class ListCell: View {
    /// A cell's part in a drag.
    public enum DragState: Int, Sendable {
        /// It is not being dragged.
        case none
        /// It is being lifted.
        case lifting
        /// Its item is in a drag.
        case dragging
    }

    /// Holds the content. For a widget, add `View.of(widget)` with `fillsSuperview` set.
    public let contentView = View()
    /// The name that the cell was dequeued by.
    public internal(set) var reuseIdentifier: String?
    /// Whether its item is selected.
    open var isSelected = false { didSet { if isSelected != oldValue { backing?.viewDidChange(.state) } } }
    /// Whether a drag would drop into it.
    open var isHighlighted = false { didSet { if isHighlighted != oldValue { backing?.viewDidChange(.state) } } }
    /// Its part in a drag.
    public private(set) var dragState = DragState.none

    /// Whether it is the one cell of its list that the keyboard reaches.
    package internal(set) var isCurrent = false {
        didSet { if isCurrent != oldValue { backing?.viewDidChange(.state) } }
    }
    /// Nil outside an outline.
    var outlineRow: OutlineRow?
    /// Whether it is drawn as a row of a list, although it is in a collection.
    package internal(set) var isInRows = false
    /// Whether a preview is flying to its place.
    var isAwaitingLanding = false { didSet { if isAwaitingLanding != oldValue { alpha = restingAlpha } } }

    package override init(frame: CGRect) {
        super.init(frame: frame)
        contentView.fillsSuperview = true
        addSubview(contentView)
    }

    /// Called before the cell shows another item.
    open func prepareForReuse() {}

    /// Called when the cell has stopped showing its item: the time to cancel its loads.
    open func didEndDisplaying() {}

    /// Called when ``dragState`` has changed. It fades a cell that is being dragged.
    open func dragStateDidChange(_ dragState: DragState) { alpha = restingAlpha }

    func setDragState(_ state: DragState) {
        guard state != dragState else { return }
        dragState = state
        dragStateDidChange(state)
    }

    var restingAlpha: CGFloat {
        if isAwaitingLanding { return Self.awaitingAlpha }
        return dragState == .dragging ? Self.dimmedAlpha : 1
    }
}

/// The title above a section.
package final class ListHeader: View {
    init(title: String) {
        super.init()
        label.text = title
        addSubview(label)
    }

    private let label = Label()

    package override func layoutSubviews() {
        label.frame = CGRect(x: 14, y: 8, width: max(frame.width - 28, 0), height: max(frame.height - 8, 0))
    }
}

/// Shows where a drop would go.
package final class ListGapView: View {}
