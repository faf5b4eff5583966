import Foundation

extension TableClient: ListSizing {
    func makeLayout(for content: LayoutContent) -> any ListLayout { RowLayout(content) }

    var defaultSize: CGSize {
        let height = table.rowHeight > 0 ? table.rowHeight : TableView.standardRowHeight
        return CGSize(width: table.allocatedSize.width, height: height)
    }

    func sizes(in section: Int) -> ((IndexPath) -> CGSize)? {
        guard let delegate = table.delegate else { return nil }
        let givesHeights = table.isImplemented {
            _ = delegate.tableView(table, heightForRowAt: IndexPath(row: 0, section: section))
        }
        guard givesHeights else { return nil }
        return { [standard = defaultSize] path in
            let height = delegate.tableView(table, heightForRowAt: path)
            return height < 0 ? standard : CGSize(width: standard.width, height: height)
        }
    }

    func header(for section: Int) -> View? {
        table.delegate?.tableView(table, viewForHeaderInSection: section) ?? title(for: section).map(ListHeader.init)
    }

    func headerLength(for section: Int) -> CGFloat {
        let height = table.delegate?.tableView(table, heightForHeaderInSection: section) ?? TableView.automaticDimension
        if height >= 0 { return height }
        return title(for: section) == nil ? 0 : table.sectionHeaderHeight
    }

    private func title(for section: Int) -> String? {
        table.dataSource?.tableView(table, titleForHeaderInSection: section)
    }
}
