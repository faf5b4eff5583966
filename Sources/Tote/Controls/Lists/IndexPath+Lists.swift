import Foundation

extension IndexPath {
    /// Creates the index path of a row in a table.
    ///
    /// - Parameters:
    ///   - row: The index of the row within its section, counted from 0.
    ///   - section: The index of the section, counted from 0.
    public init(row: Int, section: Int) { self.init(indexes: [section, row]) }

    /// Creates the index path of an item in a collection.
    ///
    /// - Parameters:
    ///   - item: The index of the item within its section, counted from 0.
    ///   - section: The index of the section, counted from 0.
    public init(item: Int, section: Int) { self.init(indexes: [section, item]) }

    /// The index of the section, which is the first element of the path.
    public var section: Int {
        get { self[0] }
        set { self[0] = newValue }
    }

    /// The index of the row within its section, which is the second element of the path.
    public var row: Int {
        get { self[1] }
        set { self[1] = newValue }
    }

    /// The index of the item within its section. It is the same as `row`.
    public var item: Int {
        get { self[1] }
        set { self[1] = newValue }
    }
}

extension Position {
    init(_ path: IndexPath) { self.init(path.section, path.item) }

    var path: IndexPath { IndexPath(item: item, section: section) }
}
