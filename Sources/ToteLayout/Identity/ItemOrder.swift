/// The identities of every section's items, in the order shown, and the way from each identity to its place.
///
/// Items that have never been parted are one run of serial numbers, so a million of them take little room.
struct ItemOrder {
    struct Counts: TreeSum {
        var shown: Int
        /// Without placeholders.
        var items: Int

        static var zero: Counts { Counts(shown: 0, items: 0) }

        static func + (left: Counts, right: Counts) -> Counts {
            Counts(shown: left.shown + right.shown, items: left.items + right.items)
        }
    }

    /// Where an item or a placeholder stands.
    struct Place {
        let section: SectionID
        /// What is ahead of it in its section.
        let ahead: Counts
        let id: ItemID
        let isPlaceholder: Bool
    }

    private struct Run: Summable {
        var serials: Range<Int>
        var isPlaceholder = false

        var sum: Counts { Counts(shown: serials.count, items: isPlaceholder ? 0 : serials.count) }
    }

    private typealias Node = SumTree<Run>.Node

    private struct Address {
        let serials: Range<Int>
        let section: SectionID
        let node: Node
    }

    /// No run crosses from one page of serial numbers to the next, so an identity's page says where to look for it.
    private static let pageSize = 256

    private var runs: [SectionID: SumTree<Run>] = [:]
    private var addressesByPage: [Int: [Address]] = [:]
    private var nextSerial = 0

    func counts(in section: SectionID) -> Counts { runs[section]?.total ?? .zero }

    func place(of id: ItemID) -> Place? {
        guard
            let address = addressesByPage[id.serial / Self.pageSize]?.first(where: { $0.serials.contains(id.serial) }),
            let tree = runs[address.section]
        else { return nil }
        let offset = id.serial - address.serials.lowerBound
        return place(offset, in: tree[address.node], after: tree.sum(before: address.node), section: address.section)
    }

    /// The place that has `index` of the counted kind ahead of it, and is of that kind.
    func place(at index: Int, counting count: (Counts) -> Int, in section: SectionID) -> Place? {
        guard index >= 0, let tree = runs[section], let (node, before) = tree.find(where: { count($0) > index }) else {
            return nil
        }
        return place(index - count(before), in: tree[node], after: before, section: section)
    }

    mutating func makeID() -> ItemID {
        nextSerial += 1
        return ItemID(serial: nextSerial - 1)
    }

    mutating func addSection(count: Int) -> SectionID {
        let section = SectionID(serial: makeID().serial)
        let end = nextSerial + max(count, 0)
        var newRuns: [Run] = []
        while nextSerial < end {
            let pageEnd = (nextSerial / Self.pageSize + 1) * Self.pageSize
            let serials = nextSerial..<min(pageEnd, end)
            record(serials, section: section, node: newRuns.count)
            newRuns.append(Run(serials: serials))
            nextSerial = serials.upperBound
        }
        runs[section] = SumTree(newRuns)
        return section
    }

    mutating func removeSection(_ section: SectionID) {
        guard let tree = runs.removeValue(forKey: section) else { return }
        for node in tree.nodes { forget(tree[node].serials) }
    }

    mutating func insert(_ id: ItemID, isPlaceholder: Bool, atShown index: Int, in section: SectionID) {
        let successor = startRun(atShown: index, in: section)
        add(Run(serials: id.serial..<id.serial + 1, isPlaceholder: isPlaceholder), before: successor, in: section)
    }

    mutating func remove(atShown index: Int, in section: SectionID) {
        _ = startRun(atShown: index + 1, in: section)
        guard let node = startRun(atShown: index, in: section), let run = runs[section]?[node] else { return }
        forget(run.serials)
        runs[section]?.remove(node)
    }

    private func place(_ offset: Int, in run: Run, after before: Counts, section: SectionID) -> Place {
        Place(
            section: section, ahead: before + Counts(shown: offset, items: offset),
            id: ItemID(serial: run.serials.lowerBound + offset), isPlaceholder: run.isPlaceholder)
    }

    /// Splits a run if need be, so that one starts at an index. Nil at the section's end.
    private mutating func startRun(atShown index: Int, in section: SectionID) -> Node? {
        guard let (node, before) = runs[section]?.find(where: { $0.shown > index }),
            let serials = runs[section]?[node].serials
        else { return nil }
        let headCount = index - before.shown
        guard headCount > 0 else { return node }
        let tail = serials.dropFirst(headCount)
        forget(serials)
        runs[section]?.update(node) { $0.serials = tail }
        record(tail, section: section, node: node)
        add(Run(serials: serials.prefix(headCount)), before: node, in: section)
        return node
    }

    private mutating func add(_ run: Run, before successor: Node?, in section: SectionID) {
        guard let node = runs[section]?.insert(run, before: successor) else { return }
        record(run.serials, section: section, node: node)
    }

    private mutating func record(_ serials: Range<Int>, section: SectionID, node: Node) {
        let address = Address(serials: serials, section: section, node: node)
        addressesByPage[serials.lowerBound / Self.pageSize, default: []].append(address)
    }

    private mutating func forget(_ serials: Range<Int>) {
        let page = serials.lowerBound / Self.pageSize
        addressesByPage[page]?.removeAll { $0.serials == serials }
        if addressesByPage[page]?.isEmpty == true { addressesByPage[page] = nil }
    }
}
