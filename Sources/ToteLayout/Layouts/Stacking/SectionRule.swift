import Foundation

/// How one section of a stack is laid out.
struct SectionRule {
    struct Supplement {
        var kind: String
        var left: CGFloat = 0
        var width: CGFloat
        var height: CGFloat
        /// Whether the height holds even where the app or a measurement gives another.
        var isFixed = false
        var isPinned = false
    }

    enum Course: Equatable {
        case downward
        /// In a band that scrolls by itself. Its arranger works with x and y exchanged.
        case sideways(height: CGFloat, isEstimate: Bool)
    }

    var arranger: any Arranger
    /// The arranger keeps to those across its own course, and the section to the others.
    var insets = EdgeInsets.zero
    var headers: [Supplement] = []
    var footers: [Supplement] = []
    var course = Course.downward
    /// The room above the headers.
    var margin: CGFloat = 0
    /// Makes the sizes that the arranger needs from those that the list gives.
    var adapt: (LayoutContent.Sizes) -> LayoutContent.Sizes = { $0 }
}

/// The header and the footer that each section has, unless the app gives other lengths.
package struct SectionEnds {
    var headerLength: CGFloat
    var footerLength: CGFloat
    var pinsHeaders: Bool
    var pinsFooters: Bool

    package init(
        headerLength: CGFloat = 0, footerLength: CGFloat = 0, pinsHeaders: Bool = false, pinsFooters: Bool = false
    ) {
        self.headerLength = headerLength
        self.footerLength = footerLength
        self.pinsHeaders = pinsHeaders
        self.pinsFooters = pinsFooters
    }
}

extension SectionStack {
    /// A stack whose sections all have one rule.
    init(_ content: LayoutContent, insets: EdgeInsets, ends: SectionEnds, arranger: any Arranger) {
        let width = content.size.width
        let header = SectionRule.Supplement(
            kind: SupplementKind.header, width: width, height: ends.headerLength, isPinned: ends.pinsHeaders)
        let footer = SectionRule.Supplement(
            kind: SupplementKind.footer, width: width, height: ends.footerLength, isPinned: ends.pinsFooters)
        let rule = SectionRule(arranger: arranger, insets: insets.finite, headers: [header], footers: [footer])
        self.init(content) { _ in rule }
    }
}
