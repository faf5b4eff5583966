import Foundation

extension IndexPath {
    /// The path of a table's row.
    public init(row: Int, section: Int) { self.init(indexes: [section, row]) }

    /// The path of a collection's item.
    public init(item: Int, section: Int) { self.init(indexes: [section, item]) }

    /// The section of a row or item.
    public var section: Int {
        get { self[0] }
        set { self[0] = newValue }
    }

    /// The row within its section.
    public var row: Int {
        get { self[1] }
        set { self[1] = newValue }
    }

    /// The item within its section.
    public var item: Int {
        get { self[1] }
        set { self[1] = newValue }
    }
}

extension Position {
    init(_ path: IndexPath) { self.init(path.section, path.item) }

    var path: IndexPath { IndexPath(item: item, section: section) }
}
