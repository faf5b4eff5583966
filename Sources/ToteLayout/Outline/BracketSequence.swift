/// An outline written as brackets: each node opens, then come its children, and then it closes.
///
/// A subtree is one run of brackets, so moving it is a cut and a paste. They are kept in a treap, whose height is
/// O(log n) whatever the outline's shape. That bounds both the cost of each operation and the recursion here.
struct BracketSequence: Sendable {
    /// Node n opens with bracket 2n and closes with 2n + 1.
    typealias Bracket = Int32

    /// Stands for no bracket. Its sum is empty, and its links are never read.
    private static let none: Bracket = 0

    private struct Links {
        var parent = none
        var left = none
        var right = none
        var isExpanded = false
        /// Of the bracket and all below it in the treap.
        var total = BracketSum()
    }

    private var links = [Links(), Links()]
    private var root = none

    // MARK: Reading

    var total: BracketSum { links[Int(root)].total }

    var first: Bracket? { root == Self.none ? nil : leftmost(below: root) }

    static func isOpening(_ bracket: Bracket) -> Bool { bracket & 1 == 0 }

    func isExpanded(_ bracket: Bracket) -> Bool { links[Int(bracket)].isExpanded }

    func bracket(after bracket: Bracket) -> Bracket? {
        let right = links[Int(bracket)].right
        if right != Self.none { return leftmost(below: right) }
        var child = bracket
        while child != root {
            let parent = links[Int(child)].parent
            if links[Int(parent)].left == child { return parent }
            child = parent
        }
        return nil
    }

    func sum(before bracket: Bracket) -> BracketSum {
        var sum = leftTotal(of: bracket)
        var child = bracket
        while child != root {
            let parent = links[Int(child)].parent
            if links[Int(parent)].right == child { sum = leftTotal(of: parent) + ownSum(of: parent) + sum }
            child = parent
        }
        return sum
    }

    /// How many brackets are ahead of it.
    func rank(of bracket: Bracket) -> Int { Int(sum(before: bracket).count) }

    func sum(ofRanks ranks: Range<Int>) -> BracketSum { sum(from: ranks.lowerBound, to: ranks.upperBound, below: root) }

    /// The first bracket at whose end the running sum is enough.
    func find(where isEnough: (BracketSum) -> Bool) -> Bracket? {
        var passed = BracketSum()
        var bracket = root
        while bracket != Self.none {
            let before = passed + leftTotal(of: bracket)
            if links[Int(bracket)].left != Self.none, isEnough(before) {
                bracket = links[Int(bracket)].left
                continue
            }
            passed = before + ownSum(of: bracket)
            if isEnough(passed) { return bracket }
            bracket = links[Int(bracket)].right
        }
        return nil
    }

    // MARK: Changing

    mutating func setExpanded(_ isExpanded: Bool, at bracket: Bracket) {
        links[Int(bracket)].isExpanded = isExpanded
        var next = bracket
        while next != root {
            recount(next)
            next = links[Int(next)].parent
        }
        recount(root)
    }

    /// Readies a bracket that is not in the sequence for ``insert(_:atRank:)``.
    mutating func prepare(_ bracket: Bracket, isExpanded: Bool) {
        while links.count <= bracket { links.append(Links()) }
        links[Int(bracket)] = Links(isExpanded: isExpanded)
    }

    mutating func insert(_ brackets: [Bracket], atRank rank: Int) { paste(build(brackets), atRank: rank) }

    mutating func remove(ranks: Range<Int>) { _ = cut(ranks) }

    /// `rank` counts the moved brackets in their old place, and must not lie among them.
    mutating func move(ranks: Range<Int>, toRank rank: Int) {
        let finalRank = rank >= ranks.upperBound ? rank - ranks.count : rank
        paste(cut(ranks), atRank: finalRank)
    }

    // MARK: The treap

    private func ownSum(of bracket: Bracket) -> BracketSum {
        let isExpanded = isExpanded(bracket)
        return Self.isOpening(bracket) ? .opening(isExpanded: isExpanded) : .closing(isExpanded: isExpanded)
    }

    private func leftTotal(of bracket: Bracket) -> BracketSum { links[Int(links[Int(bracket)].left)].total }

    private func leftmost(below top: Bracket) -> Bracket {
        var bracket = top
        while links[Int(bracket)].left != Self.none { bracket = links[Int(bracket)].left }
        return bracket
    }

    private func sum(from start: Int, to end: Int, below top: Bracket) -> BracketSum {
        let here = links[Int(top)]
        if end <= 0 || start >= here.total.count || start >= end { return BracketSum() }
        if start <= 0, end >= here.total.count { return here.total }
        let rank = Int(leftTotal(of: top).count)
        var sum = sum(from: start, to: end, below: here.left)
        if (start..<end).contains(rank) { sum = sum + ownSum(of: top) }
        return sum + self.sum(from: start - rank - 1, to: end - rank - 1, below: here.right)
    }

    /// A bracket stands above those of lower priority. Scrambling its number balances the treap as chance would.
    private static func priority(of bracket: Bracket) -> UInt64 {
        var bits = UInt64(bracket) &* 0x9E37_79B9_7F4A_7C15
        bits = (bits ^ (bits >> 30)) &* 0xBF58_476D_1CE4_E5B9
        return (bits ^ (bits >> 27)) &* 0x94D0_49BB_1331_11EB
    }

    private mutating func recount(_ bracket: Bracket) {
        let right = links[Int(bracket)].right
        links[Int(bracket)].total = leftTotal(of: bracket) + ownSum(of: bracket) + links[Int(right)].total
    }

    private mutating func attach(left child: Bracket, to parent: Bracket) {
        links[Int(parent)].left = child
        links[Int(child)].parent = parent
    }

    private mutating func attach(right child: Bracket, to parent: Bracket) {
        links[Int(parent)].right = child
        links[Int(child)].parent = parent
    }

    /// Makes a treap in linear time, and returns its top.
    private mutating func build(_ brackets: [Bracket]) -> Bracket {
        var rightEdge: [(bracket: Bracket, priority: UInt64)] = []
        for bracket in brackets {
            let priority = Self.priority(of: bracket)
            var outranked = Self.none
            while let last = rightEdge.last, last.priority < priority {
                outranked = rightEdge.removeLast().bracket
                recount(outranked)
            }
            attach(left: outranked, to: bracket)
            if let last = rightEdge.last { attach(right: bracket, to: last.bracket) }
            rightEdge.append((bracket, priority))
        }
        for entry in rightEdge.reversed() { recount(entry.bracket) }
        return rightEdge.first?.bracket ?? Self.none
    }

    private mutating func cut(_ ranks: Range<Int>) -> Bracket {
        let atEnd = split(root, atRank: ranks.upperBound)
        let atStart = split(atEnd.ahead, atRank: ranks.lowerBound)
        root = join(atStart.ahead, atEnd.behind)
        return atStart.behind
    }

    private mutating func paste(_ top: Bracket, atRank rank: Int) {
        let halves = split(root, atRank: rank)
        root = join(join(halves.ahead, top), halves.behind)
    }

    private mutating func split(_ top: Bracket, atRank rank: Int) -> (ahead: Bracket, behind: Bracket) {
        guard top != Self.none else { return (Self.none, Self.none) }
        defer { recount(top) }
        let ownRank = Int(leftTotal(of: top).count)
        if rank <= ownRank {
            let halves = split(links[Int(top)].left, atRank: rank)
            attach(left: halves.behind, to: top)
            return (halves.ahead, top)
        }
        let halves = split(links[Int(top)].right, atRank: rank - ownRank - 1)
        attach(right: halves.ahead, to: top)
        return (top, halves.behind)
    }

    private mutating func join(_ ahead: Bracket, _ behind: Bracket) -> Bracket {
        if ahead == Self.none { return behind }
        if behind == Self.none { return ahead }
        if Self.priority(of: ahead) > Self.priority(of: behind) {
            attach(right: join(links[Int(ahead)].right, behind), to: ahead)
            recount(ahead)
            return ahead
        }
        attach(left: join(ahead, links[Int(behind)].left), to: behind)
        recount(behind)
        return behind
    }
}
