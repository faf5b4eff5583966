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
        var zIndex = 0
        /// Room that is taken from its frame.
        var insets = EdgeInsets.zero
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
    var backgrounds: [SectionBackground] = []
    var course = Course.downward
    /// A sideways section comes to rest at multiples of this. Nil if it rests anywhere.
    var pageLength: CGFloat?
    /// The room above the headers.
    var margin: CGFloat = 0
    /// Makes the sizes that the arranger needs from those that the list gives.
    var adapt: (LayoutContent.Sizes) -> LayoutContent.Sizes = { $0 }
}

/// A view behind a section.
package struct SectionBackground {
    package enum Extent {
        /// From edge to edge, with the headers, the footers and the insets.
        case section
        case items
    }

    var kind: String
    var insets: EdgeInsets
    var extent: Extent

    package init(kind: String, insets: EdgeInsets, extent: Extent) {
        self.kind = kind
        self.insets = insets.finite
        self.extent = extent
    }
}

/// How the header and the footer of each section behave. The app gives their lengths.
package struct SectionEnds {
    var pinsHeaders: Bool
    var pinsFooters: Bool

    package init(pinsHeaders: Bool = false, pinsFooters: Bool = false) {
        self.pinsHeaders = pinsHeaders
        self.pinsFooters = pinsFooters
    }
}

extension SectionRule {
    /// A rule with a header and a footer from edge to edge.
    init(arranger: any Arranger, insets: EdgeInsets, ends: SectionEnds, width: CGFloat) {
        let header = Supplement(kind: SupplementKind.header, width: width, height: 0, isPinned: ends.pinsHeaders)
        let footer = Supplement(kind: SupplementKind.footer, width: width, height: 0, isPinned: ends.pinsFooters)
        self.init(arranger: arranger, insets: insets.finite, headers: [header], footers: [footer])
    }
}

extension SectionStack {
    /// A stack whose sections all have one rule.
    init(_ content: LayoutContent, insets: EdgeInsets, ends: SectionEnds, arranger: any Arranger) {
        let rule = SectionRule(arranger: arranger, insets: insets, ends: ends, width: content.size.width)
        self.init(content) { _ in rule }
    }
}
