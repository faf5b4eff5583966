import Foundation

/// The extents of one section's items, in a tree of sums. Heights are measured from the top of the first item.
///
/// In a grid, one new item moves all that follow it. So the items are cut into blocks of whole lines, each arranged by
/// itself. A change arranges its own block and the next few. The rest keep their old heights as estimates, and the
/// change flows on through them when they are looked at.
struct SectionBlocks {
    /// An arranged block, where it now lies.
    struct Stretch {
        let firstIndex: Int
        let top: CGFloat
        /// These and the frames are measured from `top`.
        let floors: [CGFloat]
        let frames: [CGRect]
    }

    private struct Sum: TreeSum {
        var count = 0
        var height: CGFloat = 0
        var edited = 0
        var displaced = 0
        var crowded = 0
        var breadth: CGFloat = 0

        static var zero: Sum { Sum() }

        static func + (left: Sum, right: Sum) -> Sum {
            Sum(
                count: left.count + right.count, height: left.height + right.height,
                edited: left.edited + right.edited, displaced: left.displaced + right.displaced,
                crowded: left.crowded + right.crowded, breadth: max(left.breadth, right.breadth))
        }
    }

    private struct Block: Summable {
        enum State: Equatable {
            /// Its items have changed, so its height is no use even as an estimate.
            case edited
            /// The block before it ends otherwise than it did.
            case displaced
            /// Its height is right, or the estimates' sum, and its frames have not been wanted.
            case measured
            case arranged(generation: Int)
        }

        var count: Int
        var height: CGFloat = 0
        var floors: [CGFloat]
        var frames: [CGRect] = []
        var state: State
        /// Whether it has an item that could share its line.
        var isCrowded = false
        var breadth: CGFloat = 0

        var sum: Sum {
            Sum(
                count: count, height: height, edited: state == .edited ? 1 : 0, displaced: state == .displaced ? 1 : 0,
                crowded: isCrowded ? 1 : 0, breadth: breadth)
        }
    }

    private typealias Node = SumTree<Block>.Node

    private static let blockSize = 32
    /// How many blocks a change flows through at once, so that a short section is always exact.
    private static let eagerBlocks = 8
    /// A change that stopped at most this many items before those that are wanted is brought up to them.
    private static let catchUpReach = 4096

    let arranger: any Arranger
    private var tracksBreadth = false
    private var tree = SumTree<Block>()
    /// Frames from an earlier generation are asked for again when they are next wanted.
    private var generation = 0
    /// Of all the items that have been measured.
    private(set) var tallest: CGFloat = 0

    var count: Int { tree.total.count }
    var height: CGFloat { tree.total.height }
    var hasEdits: Bool { tree.total.edited > 0 }
    var isSingleFile: Bool { tree.total.crowded == 0 }
    /// How far to the right the items reach that have been arranged, and are more than estimates. Zero unless tracked.
    var breadth: CGFloat { tree.total.breadth }

    /// Measures every item, unless they have a usual size, which makes one block like the next.
    init(count: Int, sizes: LayoutContent.Sizes, arranger: any Arranger, tracksBreadth: Bool) {
        self.arranger = arranger
        let assumed = sizes.usual.map(LayoutContent.Sizes.same) ?? sizes
        var blocks: [Block] = []
        var floors = levelFloors
        var start = 0
        while start < count {
            var block = Block(count: min(Self.blockSize, count - start), floors: floors, state: .measured)
            floors = fill(&block, items: start..<count, sizes: assumed)
            block.frames = []
            // The last block is left out, since it ends otherwise.
            let repeats = sizes.usual != nil && floors == block.floors
            let copies = repeats ? max((count - start - 1) / block.count, 1) : 1
            blocks += repeatElement(block, count: copies)
            start += copies * block.count
        }
        tree = SumTree(blocks)
        self.tracksBreadth = tracksBreadth
    }

    /// A section whose items will be measured with the next edits.
    init(unmeasured count: Int, arranger: any Arranger) {
        self.arranger = arranger
        if count > 0 { tree.insert(Block(count: count, floors: levelFloors, state: .edited), before: nil) }
    }

    // MARK: Changing

    /// An app may have changed the sizes of other items than those that it named.
    mutating func distrustFrames() { generation += 1 }

    /// Adds `growth` items at an index: 1, -1, or 0 for an item whose size has changed.
    mutating func edit(at index: Int, growth: Int) {
        guard let node = block(holding: index)?.node ?? tree.last else {
            tree.insert(Block(count: growth, floors: levelFloors, state: .edited), before: nil)
            return
        }
        // A block's first item decides where the line before it breaks, and whether that line is the last.
        if index == tree.sum(before: node).count, let previous = tree.node(before: node) {
            tree.update(previous) { $0.state = .edited }
        }
        tree.update(node) { block in
            block.count += growth
            block.state = .edited
        }
        if tree[node].count == 0 { removeEmptyBlock(node) }
    }

    mutating func measureEdits(sizes: LayoutContent.Sizes) {
        var lastEdited: Node?
        while let (node, _) = tree.find(where: { $0.edited > 0 }) {
            // What an earlier change left undone just ahead would spoil this block again.
            catchUp(to: tree.sum(before: node).count - 1, sizes: sizes)
            guard let (first, _) = tree.find(where: { $0.edited > 0 }) else { break }
            arrange(first, sizes: sizes)
            lastEdited = first
        }
        guard var node = lastEdited else { return }
        for _ in 0..<Self.eagerBlocks {
            guard let next = tree.node(after: node), tree[next].state == .displaced else { return }
            arrange(next, sizes: sizes)
            node = next
        }
    }

    // MARK: Asking

    /// `sizes` is called only if something must be measured.
    mutating func frame(at index: Int, sizes: () -> LayoutContent.Sizes) -> CGRect? {
        if tree.total.displaced > 0 { catchUp(to: index, sizes: sizes()) }
        // Arranging a block may hand the item on to the next one.
        while let (node, before) = block(holding: index) {
            if isCurrent(node) { return tree[node].frames[index - before.count].offsetBy(dx: 0, dy: before.height) }
            arrange(node, sizes: sizes())
        }
        return nil
    }

    /// The blocks that reach between two heights. Of a section that lies wholly outside them, the nearest.
    mutating func stretches(from top: CGFloat, to bottom: CGFloat, sizes: () -> LayoutContent.Sizes) -> [Stretch] {
        if tree.total.displaced > 0, let node = firstBlock(reaching: top) {
            catchUp(to: tree.sum(before: node).count, sizes: sizes())
        }
        var next = firstBlock(reaching: top)
        var before = next.map(tree.sum(before:)) ?? .zero
        var stretches: [Stretch] = []
        while let node = next, stretches.isEmpty || before.height <= bottom {
            if !isCurrent(node) { arrange(node, sizes: sizes()) }
            let block = tree[node]
            stretches.append(
                Stretch(firstIndex: before.count, top: before.height, floors: block.floors, frames: block.frames))
            before = before + block.sum
            next = tree.node(after: node)
        }
        return stretches
    }

    // MARK: Blocks

    var levelFloors: [CGFloat] { Array(repeating: 0, count: arranger.floorCount) }

    private func isCurrent(_ node: Node) -> Bool { tree[node].state == .arranged(generation: generation) }

    private func block(holding index: Int) -> (node: Node, before: Sum)? {
        index < 0 ? nil : tree.find { $0.count > index }
    }

    private func firstBlock(reaching height: CGFloat) -> Node? {
        guard var node = tree.find(where: { $0.height > height })?.node ?? tree.last else { return nil }
        // In columns, earlier items hang down into a block as far as its deepest floor.
        while let previous = tree.node(before: node) {
            let overhang = tree[node].floors.max() ?? 0
            guard tree.sum(before: node).height + overhang > height else { break }
            node = previous
        }
        return node
    }

    private mutating func removeEmptyBlock(_ node: Node) {
        let floors = tree[node].floors
        if let next = tree.node(after: node) {
            tree.update(next) { block in
                block.floors = floors
                block.state = .edited
            }
        }
        tree.remove(node)
    }

    /// Lets the changes that stopped shortly before an item flow on to it.
    private mutating func catchUp(to index: Int, sizes: LayoutContent.Sizes) {
        guard let displacedOutOfReach = block(holding: max(index - Self.catchUpReach, 0))?.before.displaced else {
            return
        }
        while let (node, before) = tree.find(where: { $0.displaced > displacedOutOfReach }), before.count <= index {
            arrange(node, sizes: sizes)
        }
    }

    /// A block that has grown large is cut into several.
    private mutating func arrange(_ node: Node, sizes: LayoutContent.Sizes) {
        var rest = arrangeHead(of: node, sizes: sizes)
        while let piece = rest {
            rest = arrangeHead(of: piece, sizes: sizes)
            tree.update(piece) { block in
                block.frames = []
                block.state = .measured
            }
        }
    }

    /// Returns the new block that holds the items left over, if there are any.
    private mutating func arrangeHead(of node: Node, sizes: LayoutContent.Sizes) -> Node? {
        var block = tree[node]
        let oldCount = block.count
        if oldCount >= 2 * Self.blockSize { block.count = Self.blockSize }
        let nextFloors = fill(&block, items: tree.sum(before: node).count..<count, sizes: sizes)
        block.state = .arranged(generation: generation)
        tree.update(node) { $0 = block }
        guard block.count >= oldCount else {
            let rest = Block(count: oldCount - block.count, floors: nextFloors, state: .edited)
            return tree.insert(rest, before: tree.node(after: node))
        }
        let borrowed = block.count - oldCount
        take(borrowed, fromBlocksAfter: node)
        if let next = tree.node(after: node), borrowed > 0 || tree[next].floors != nextFloors {
            tree.update(next) { block in
                block.floors = nextFloors
                if block.state != .edited { block.state = .displaced }
            }
        }
        return nil
    }

    /// Gives a block its frames and its height, and the items that finish its last line. Returns the next one's floors.
    private mutating func fill(_ block: inout Block, items: Range<Int>, sizes: LayoutContent.Sizes) -> [CGFloat] {
        var floors = block.floors
        block.frames = arranger.arrange(block.count, of: items, floors: &floors) { sizes[$0] }
        block.count = block.frames.count
        for frame in block.frames { tallest = max(tallest, frame.size.height) }
        block.isCrowded = block.frames.contains { !arranger.fillsLine(width: $0.size.width) }
        if tracksBreadth {
            let measured = zip(items, block.frames).filter { index, _ in sizes.isMeasured(index) }
            block.breadth = measured.map { _, frame in frame.maxX }.max() ?? 0
        }
        let nextTop = floors.min() ?? 0
        let bottom = (floors.max() ?? 0) - arranger.lineSpacing
        let isLast = block.count == items.count
        block.height = isLast ? bottom : nextTop
        return floors.map { $0 - nextTop }
    }

    private mutating func take(_ wanted: Int, fromBlocksAfter node: Node) {
        var missing = wanted
        while missing > 0, let next = tree.node(after: node) {
            let taken = min(missing, tree[next].count)
            missing -= taken
            if taken == tree[next].count { tree.remove(next) } else { tree.update(next) { $0.count -= taken } }
        }
    }
}
