/// What a run of an outline's brackets adds up to. Depths and folds count from the run's start.
///
/// The fields are narrow because there are two sums for each node.
struct BracketSum {
    var count: Int32 = 0
    /// After the last bracket.
    var depth: Int32 = 0
    /// The least depth after any bracket, and how many brackets come down to it.
    var lowestDepth: Int32 = 0
    var lowestCount: Int32 = 0
    /// How many collapsed nodes are open after the last bracket.
    var folds: Int32 = 0
    /// The fewest folds around any node that opens here, and how many nodes have so few. In a run from the outline's
    /// start the fewest is none, so these nodes are the rows.
    var fewestFolds: Int32 = 0
    var rows: Int32 = 0

    static func opening(isExpanded: Bool) -> BracketSum {
        BracketSum(count: 1, depth: 1, lowestDepth: 1, lowestCount: 1, folds: isExpanded ? 0 : 1, rows: 1)
    }

    static func closing(isExpanded: Bool) -> BracketSum {
        BracketSum(count: 1, depth: -1, lowestDepth: -1, lowestCount: 1, folds: isExpanded ? 0 : -1)
    }

    /// For a run that starts at a node and stays inside its parent: how many of the siblings close in it.
    var closedSiblings: Int { lowestDepth == 0 ? Int(lowestCount) : 0 }

    static func + (left: BracketSum, right: BracketSum) -> BracketSum {
        if left.count == 0 { return right }
        if right.count == 0 { return left }
        var sum = left
        sum.count += right.count
        sum.depth += right.depth
        sum.folds += right.folds

        let rightLowest = left.depth + right.lowestDepth
        if rightLowest < left.lowestDepth {
            sum.lowestDepth = rightLowest
            sum.lowestCount = right.lowestCount
        } else if rightLowest == left.lowestDepth {
            sum.lowestCount += right.lowestCount
        }

        guard right.rows > 0 else { return sum }
        let rightFewest = left.folds + right.fewestFolds
        if left.rows == 0 || rightFewest < left.fewestFolds {
            sum.fewestFolds = rightFewest
            sum.rows = right.rows
        } else if rightFewest == left.fewestFolds {
            sum.rows += right.rows
        }
        return sum
    }
}
