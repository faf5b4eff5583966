import Foundation

extension ListCell {
    /// How far each level of an outline is indented.
    static let outlineIndentation: CGFloat = 20

    /// Counted from one. Nil outside an outline.
    package var outlineLevel: Int? { outlineRow.map { $0.depth + 1 } }

    /// Nil unless it is a parent in an outline.
    package var showsChildren: Bool? {
        guard let disclosure = outlineRow?.disclosure, disclosure != .leaf else { return nil }
        return disclosure == .expanded
    }

    /// Whether it would show a handle, if its item can be moved.
    var wantsHandle: Bool { shownAccessories.contains { $0.kind == .reorder } }

    var disclosureAccessory: CellAccessory? { allAccessories.first { $0.kind == .outlineDisclosure } }

    /// The point is in the cell's coordinates.
    func isHandle(at point: CGPoint) -> Bool { chrome?.handleFrame?.contains(point) == true }

    /// Whether a click opens or closes the cell's item, rather than selecting it.
    func isDisclosure(at point: CGPoint) -> Bool {
        guard let arrowFrame = chrome?.arrowFrame else { return false }
        switch disclosureAccessory?.disclosureStyle {
        case .header: return true
        case .automatic where row?.content?.configuration.isHeader == true: return true
        case .automatic, .cell, nil: return arrowFrame.contains(point)
        }
    }

    /// Brings the chrome up to date. A cell that has never needed any gets none.
    func updateChrome() {
        let old = chrome?.plan ?? CellChrome.Plan()
        let new = chromePlan
        guard new != old else { return }
        if chrome == nil {
            contentView.fillsSuperview = false
            chrome = CellChrome(cell: self)
        }
        chrome?.show(new)
        layOutAgain()
        if new.width != old.width { invalidateIntrinsicContentSize() }
    }

    func layOutAgain() {
        chrome?.layOut()
        row?.content?.layoutSubviews()
        // A cell that has no size yet is laid out when it gets one.
        if allocatedSize != .zero { layoutSubviews() }
    }

    private var shownAccessories: [CellAccessory] { allAccessories.filter { $0.shows(whileEditing: isBeingEdited) } }

    private var chromePlan: CellChrome.Plan {
        var plan = CellChrome.Plan()
        if let outlineRow {
            plan.indentation = CGFloat(outlineRow.depth) * Self.outlineIndentation
            plan.hasRoomForArrow = true
            plan.arrow = arrowGlyph
        } else if let row {
            plan.indentation = max(CGFloat(row.indentationLevel) * row.indentationWidth, 0)
        }
        plan.trailing = shownAccessories.sorted { $0.kind < $1.kind }.compactMap(trailingGlyph)
        return plan
    }

    private var forwardArrow: GlyphView.Shape { isMirrored ? .arrowLeft : .arrowRight }

    private var arrowGlyph: GlyphView.Glyph? {
        let accessory = disclosureAccessory ?? .outlineDisclosure()
        guard let showsChildren, accessory.shows(whileEditing: isBeingEdited) else { return nil }
        return GlyphView.Glyph(shape: showsChildren ? .arrowDown : forwardArrow, tint: accessory.options.tintColor)
    }

    private func trailingGlyph(of accessory: CellAccessory) -> GlyphView.Glyph? {
        let tint = accessory.options.tintColor
        switch accessory.kind {
        case .checkmark: return GlyphView.Glyph(shape: .checkmark, tint: tint)
        case .disclosureIndicator: return GlyphView.Glyph(shape: forwardArrow, tint: tint)
        case .reorder: return isItemMovable ? GlyphView.Glyph(shape: .handle, tint: tint) : nil
        case .outlineDisclosure: return nil
        }
    }
}

extension ListView {
    /// Takes a click on an outline's arrow or on a reorder handle, which selects nothing. Returns whether it was one.
    func clickChrome(at point: CGPoint) -> Bool {
        guard let (cell, pointInCell) = cellAndPoint(at: point) else { return false }
        if cell.isHandle(at: pointInCell) { return true }
        guard cell.isDisclosure(at: pointInCell) else { return false }
        if let action = cell.disclosureAccessory?.action { action() } else { outline.toggle(cell) }
        return true
    }

    func isHandle(at point: CGPoint) -> Bool {
        guard let (cell, pointInCell) = cellAndPoint(at: point) else { return false }
        return cell.isHandle(at: pointInCell)
    }

    private func cellAndPoint(at point: CGPoint) -> (ListCell, CGPoint)? {
        guard let id = cells.item(at: point), let cell = cells[.item(id)] as? ListCell else { return nil }
        return (cell, point.subtracting(cell.frame.origin))
    }
}
