import Foundation

extension TableClient: ListSizing {
    /// A smaller estimate would have hundreds of cells made for one screen, before any of them is measured.
    private static let smallestEstimate: CGFloat = 16

    func makeLayout(for content: LayoutContent) -> any ListLayout { RowLayout(content) }

    var dependsOnLength: Bool { false }

    var layoutFollowsEdits: Bool { true }

    func isLayoutOutdated(by bounds: CGRect) -> Bool { false }

    func rowLook(in section: Int) -> RowLook? { RowLook(hasSeparator: table.hasSeparators) }

    // MARK: Rows

    var defaultSize: CGSize {
        guard measuresCells else {
            return size(ofHeight: table.rowHeight > 0 ? table.rowHeight : TableView.standardRowHeight)
        }
        return estimatedSize(table.estimatedRowHeight) ?? size(ofHeight: TableView.standardRowHeight)
    }

    func estimatedSize(in section: Int) -> CGSize? { measuresCells ? defaultSize : nil }

    func sizes(in section: Int) -> ((IndexPath) -> CGSize)? {
        guard let delegate = table.delegate else { return nil }
        let first = IndexPath(row: 0, section: section)
        let givesHeights = table.isImplemented { _ = delegate.tableView(table, heightForRowAt: first) }
        let givesEstimates =
            measuresCells && table.isImplemented { _ = delegate.tableView(table, estimatedHeightForRowAt: first) }
        guard givesHeights || givesEstimates else { return nil }
        return { [standard = defaultSize] path in
            let height = givesHeights ? delegate.tableView(table, heightForRowAt: path) : TableView.automaticDimension
            if height >= 0 { return CGSize(width: standard.width, height: height) }
            guard givesEstimates else { return standard }
            return estimatedSize(delegate.tableView(table, estimatedHeightForRowAt: path)) ?? standard
        }
    }

    var sizesNewItemsLikeNeighbours: Bool { true }

    private var measuresCells: Bool { table.measuresRows || (table.chosenRowHeight == nil && delegateGivesEstimates) }

    /// It can be learnt only by asking about a row.
    private var delegateGivesEstimates: Bool {
        if let known = table.delegateGivesEstimates { return known }
        guard let delegate = table.delegate, let section = counts.firstIndex(where: { $0 > 0 }) else { return false }
        // The delegate may ask the table for a size in its turn.
        table.delegateGivesEstimates = false
        let first = IndexPath(row: 0, section: section)
        let isImplemented = table.isImplemented { _ = delegate.tableView(table, estimatedHeightForRowAt: first) }
        table.delegateGivesEstimates = isImplemented
        return isImplemented
    }

    func fitting(ofItemsIn section: Int) -> Fitting { measuresCells ? .height : .fixed }

    func fitting(ofItemAt position: Position) -> Fitting {
        guard measuresCells else { return .fixed }
        let given = table.delegate?.tableView(table, heightForRowAt: position.path) ?? TableView.automaticDimension
        return given < 0 ? .height : .fixed
    }

    private func size(ofHeight height: CGFloat) -> CGSize { CGSize(width: table.allocatedSize.width, height: height) }

    private func estimatedSize(_ height: CGFloat) -> CGSize? {
        height > 0 ? size(ofHeight: max(height, Self.smallestEstimate)) : nil
    }

    // MARK: Headers and footers

    func supplement(ofKind kind: String, in section: Int) -> View? {
        let custom =
            kind == SupplementKind.header
            ? table.delegate?.tableView(table, viewForHeaderInSection: section)
            : table.delegate?.tableView(table, viewForFooterInSection: section)
        return custom ?? title(ofKind: kind, in: section).map(ListHeader.init)
    }

    func supplementLength(ofKind kind: String, in section: Int) -> CGFloat? {
        let isHeader = kind == SupplementKind.header
        let given =
            isHeader
            ? table.delegate?.tableView(table, heightForHeaderInSection: section)
            : table.delegate?.tableView(table, heightForFooterInSection: section)
        if let given, given >= 0 { return given }
        let height = isHeader ? table.sectionHeaderHeight : table.sectionFooterHeight
        let isHeightChosen = height != TableView.standardTitleHeight
        let hasTitle = title(ofKind: kind, in: section) != nil
        guard hasTitle || (isHeightChosen && supplement(ofKind: kind, in: section) != nil) else { return 0 }
        return height >= 0 ? height : TableView.standardTitleHeight
    }

    func fitting(ofSupplement kind: String, in section: Int) -> Fitting { .fixed }

    private func title(ofKind kind: String, in section: Int) -> String? {
        kind == SupplementKind.header
            ? table.dataSource?.tableView(table, titleForHeaderInSection: section)
            : table.dataSource?.tableView(table, titleForFooterInSection: section)
    }
}
