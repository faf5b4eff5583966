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

/// An index path that is cheap to hash and compare.
struct Slot: Hashable, Comparable {
    var section: Int
    var item: Int

    init(_ section: Int, _ item: Int) { (self.section, self.item) = (section, item) }

    init(_ path: IndexPath) { self.init(path.section, path.item) }

    var path: IndexPath { IndexPath(item: item, section: section) }

    static func < (left: Slot, right: Slot) -> Bool { (left.section, left.item) < (right.section, right.item) }
}

/// Anything that takes room in a list. An item's slot is the data source's.
enum ListEntry: Hashable {
    case item(Slot)
    case placeholder(PlaceholderRecord)
    case header(Int)
    case gap

    var slot: Slot? { if case .item(let slot) = self { slot } else { nil } }
}

extension RandomAccessCollection where Index == Int {
    /// The first index whose element matches, given that all later ones match too.
    func partitionPoint(where matches: (Element) -> Bool) -> Int {
        var (low, high) = (startIndex, endIndex)
        while low < high {
            let middle = (low + high) / 2
            if matches(self[middle]) { high = middle } else { low = middle + 1 }
        }
        return low
    }
}
