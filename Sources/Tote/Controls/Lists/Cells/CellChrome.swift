import Foundation

/// What a cell shows around its content: the indentation, an outline's arrow and the accessories.
@MainActor final class CellChrome {
    struct Plan: Equatable {
        var indentation: CGFloat = 0
        /// A leaf of an outline keeps the arrow's room, so that it lines up with its siblings.
        var hasRoomForArrow = false
        var arrow: GlyphView.Glyph?
        /// In reading order.
        var trailing: [GlyphView.Glyph] = []

        var leadingWidth: CGFloat { indentation + (hasRoomForArrow ? CellChrome.arrowRoom : 0) }
        var trailingWidth: CGFloat { trailing.reduce(0) { $0 + $1.slotWidth } }
        var width: CGFloat { leadingWidth + trailingWidth }
    }

    private nonisolated static let arrowRoom: CGFloat = 22
    /// It reaches into the content's margin, so that a finger can hit it.
    private static let arrowTarget: CGFloat = 34

    private unowned let cell: ListCell
    private(set) var plan = Plan()
    private var arrow: GlyphView?
    /// Those beyond the plan's are hidden, and wait for the cell's next item.
    private var trailing: [GlyphView] = []

    init(cell: ListCell) { self.cell = cell }

    /// In the cell's coordinates, like ``handleFrame``.
    var arrowFrame: CGRect? { plan.arrow == nil ? nil : arrow?.assignedFrame }

    var handleFrame: CGRect? {
        plan.trailing.firstIndex { $0.shape == .handle }.map { trailing[$0].assignedFrame }
    }

    func show(_ new: Plan) {
        plan = new
        if arrow == nil { arrow = plan.arrow.map(addView) }
        trailing += plan.trailing.dropFirst(trailing.count).map(addView)
        if let arrow { show(plan.arrow, in: arrow) }
        for (index, view) in trailing.enumerated() { show(plan.trailing.dropFirst(index).first, in: view) }
    }

    func layOut() {
        let contentWidth = max(cell.allocatedSize.width - plan.width, 0)
        cell.contentView.frame = slot(at: plan.leadingWidth, width: contentWidth)
        arrow?.frame = slot(at: plan.indentation, width: Self.arrowTarget)
        var start = cell.allocatedSize.width - plan.trailingWidth
        for (glyph, view) in zip(plan.trailing, trailing) {
            view.frame = slot(at: start, width: glyph.slotWidth)
            start += glyph.slotWidth
        }
    }

    private func slot(at start: CGFloat, width: CGFloat) -> CGRect {
        let size = cell.allocatedSize
        let x = cell.isMirrored ? size.width - start - width : start
        return CGRect(x: x, y: 0, width: width, height: size.height)
    }

    private func addView(for glyph: GlyphView.Glyph) -> GlyphView {
        let view = GlyphView(glyph)
        cell.addSubview(view)
        return view
    }

    private func show(_ glyph: GlyphView.Glyph?, in view: GlyphView) {
        view.isHidden = glyph == nil
        if let glyph { view.glyph = glyph }
    }
}

extension GlyphView.Glyph {
    /// A handle is as wide as a finger.
    fileprivate var slotWidth: CGFloat { shape == .handle ? 44 : 32 }
}
