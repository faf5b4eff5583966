import Foundation

/// The base class of the cells of tables and collections.
///
/// A list reuses its cells, so one cell shows many items in turn. This class belongs to the main actor.
open class ListCell: CollectionReusableView {
    /// The part that a cell plays in a drag.
    ///
    /// Values of this type may be used from any thread.
    public enum DragState: Int, Sendable {
        /// The cell's item is not being dragged.
        case none
        /// The cell is rising from the list, and the drag has not started to move.
        case lifting
        /// The cell's item is in a drag that is under way.
        case dragging
    }

    /// The view to which you add the cell's content.
    ///
    /// To show a GTK widget, add `View.of(widget)` with `fillsSuperview` set.
    public let contentView = View()
    /// Whether the cell's item is selected. The list sets this, so change the selection through the list.
    open var isSelected = false { didSet { if isSelected != oldValue { backing?.viewDidChange(.state) } } }
    /// Whether a drag is over the cell and would drop into its item. The list sets this.
    open var isHighlighted = false { didSet { if isHighlighted != oldValue { backing?.viewDidChange(.state) } } }
    /// The part that the cell plays in a drag at the moment.
    public private(set) var dragState = DragState.none

    /// Whether it is the one cell of its list that the keyboard reaches.
    package internal(set) var isCurrent = false {
        didSet { if isCurrent != oldValue { backing?.viewDidChange(.state) } }
    }
    /// Nil outside an outline.
    var outlineRow: OutlineRow? {
        didSet {
            guard outlineRow != oldValue else { return }
            updateChrome()
            backing?.viewDidChange(.state)
        }
    }
    /// How it is drawn in a list section of a collection. Nil elsewhere.
    package internal(set) var rowLook: RowLook? {
        didSet { if rowLook != oldValue { backing?.viewDidChange(.state) } }
    }
    /// Whether a preview is flying to its place.
    var isAwaitingLanding = false { didSet { if isAwaitingLanding != oldValue { alpha = restingAlpha } } }

    /// Whether its list runs from right to left.
    package internal(set) var isMirrored = false {
        didSet {
            guard isMirrored != oldValue else { return }
            updateChrome()
            layOutAgain()
            backing?.viewDidChange(.state)
        }
    }
    private(set) var isBeingEdited = false { didSet { if isBeingEdited != oldValue { updateChrome() } } }
    /// Whether an interactive movement holds it above the others.
    package internal(set) var isHeld = false { didSet { if isHeld != oldValue { backing?.viewDidChange(.state) } } }
    /// It is known only for a cell that wants a handle.
    var isItemMovable = false { didSet { if isItemMovable != oldValue { updateChrome() } } }
    // A plain cell has neither of these.
    var row: RowSettings?
    var chrome: CellChrome?

    /// Creates an empty cell.
    ///
    /// - Parameter frame: The initial frame. The list replaces it when it places the cell.
    public required init(frame: CGRect = .zero) {
        super.init(frame: frame)
        contentView.fillsSuperview = true
        addSubview(contentView)
    }

    /// Resets the cell before it is used again.
    ///
    /// The list calls this when it dequeues a cell that has been used before. The default does nothing.
    open override func prepareForReuse() {}

    /// Puts the cell into or out of editing mode.
    ///
    /// The list calls this when the mode changes for the cell. An override must call `super`.
    ///
    /// - Parameters:
    ///   - editing: Whether the cell is in editing mode from here on.
    ///   - animated: Whether an override should animate its own changes.
    open func setEditing(_ editing: Bool, animated: Bool) { isBeingEdited = editing }

    /// Returns the size that the cell's content needs, together with any indentation and accessories.
    ///
    /// The content is those subviews of the ``contentView`` that have `fillsSuperview` set.
    ///
    /// - Parameter size: The room that is available to the whole cell, in points.
    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        let whole = super.sizeThatFits(size)
        guard let chrome else { return whole }
        let content = contentView.sizeThatFits(CGSize(width: contentWidth(within: size.width), height: size.height))
        return CGSize(
            width: max(whole.width, content.width + chrome.plan.width), height: max(whole.height, content.height))
    }

    /// Tells the cell that it has stopped showing its item.
    ///
    /// Override it to cancel any loads for that item. The default does nothing.
    open func didEndDisplaying() {}

    /// Tells the cell that its ``dragState`` has changed. The default fades the cell while its item is being dragged.
    ///
    /// - Parameter dragState: The state that the cell has changed to.
    open func dragStateDidChange(_ dragState: DragState) { alpha = restingAlpha }

    /// The labels that Tote has made, which follow the list's direction.
    package var standardLabels: [Label] { row?.content?.labels ?? [] }

    /// Whether they show at the moment or not.
    var allAccessories: [CellAccessory] { [] }

    var emptyContent: ListContentConfiguration { .cell() }

    func contentWidth(within width: CGFloat) -> CGFloat { max(width - (chrome?.plan.width ?? 0), 0) }

    /// The chrome is placed here, since a subclass need not pass `layoutSubviews` on.
    override func fitSubviews() {
        super.fitSubviews()
        chrome?.layOut()
    }

    func showSelected(_ selected: Bool) { isSelected = selected }

    func showHighlighted(_ highlighted: Bool) { isHighlighted = highlighted }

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
