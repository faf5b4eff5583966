import Foundation

/// What the cells of tables and collections share.
open class ListCell: CollectionReusableView {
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

    /// Makes an empty cell.
    public required init(frame: CGRect = .zero) {
        super.init(frame: frame)
        contentView.fillsSuperview = true
        addSubview(contentView)
    }

    /// Called before the cell shows another item.
    open override func prepareForReuse() {}

    /// Called when the cell's list starts or stops editing. An override must call `super`.
    open func setEditing(_ editing: Bool, animated: Bool) { isBeingEdited = editing }

    /// The size that the subviews of the ``contentView`` that fill it need, beside any indentation and accessories.
    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        let whole = super.sizeThatFits(size)
        guard let chrome else { return whole }
        let content = contentView.sizeThatFits(CGSize(width: contentWidth(within: size.width), height: size.height))
        return CGSize(
            width: max(whole.width, content.width + chrome.plan.width), height: max(whole.height, content.height))
    }

    /// Called when the cell has stopped showing its item: the time to cancel its loads.
    open func didEndDisplaying() {}

    /// Called when ``dragState`` has changed. It fades a cell that is being dragged.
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
