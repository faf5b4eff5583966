import Foundation

/// What a layout that an app has written says. Its positions are the data source's.
package struct WrittenAnswers {
    var contentSize: CGSize
    /// By section, without placeholders.
    var counts: [Int]
    var emptySectionItemSize: CGSize
    private var givenParts: (CGRect) -> [PlacedPart]
    private var givenItemFrame: (Position) -> CGRect?
    private var givenHeaderFrame: (_ section: Int) -> CGRect?

    package init(
        contentSize: CGSize, counts: [Int], emptySectionItemSize: CGSize, parts: @escaping (CGRect) -> [PlacedPart],
        itemFrame: @escaping (Position) -> CGRect?, headerFrame: @escaping (Int) -> CGRect?
    ) {
        self.contentSize = CGSize(width: contentSize.width.asExtent, height: contentSize.height.asExtent)
        self.counts = counts
        self.emptySectionItemSize = emptySectionItemSize.asItemSize
        givenParts = parts
        givenItemFrame = itemFrame
        givenHeaderFrame = headerFrame
    }

    /// Each once, and only those that exist: an app's cache may be older than its items.
    func parts(in span: Span) -> [PlacedPart] {
        let rect = CGRect(x: 0, y: span.top, width: max(contentSize.width, 1), height: span.bottom - span.top)
        var seen: Set<PlacedPart.Part> = []
        return givenParts(rect).filter { placed in
            placed.frame.isFinite && span.meets(placed.frame) && exists(placed.part)
                && seen.insert(placed.part).inserted
        }
    }

    func frame(at position: Position) -> CGRect? {
        guard exists(.item(position)), let frame = givenItemFrame(position), frame.isFinite else { return nil }
        return frame
    }

    func headerFrame(ofSection section: Int) -> CGRect? {
        guard let frame = givenHeaderFrame(section), frame.isFinite else { return nil }
        return frame
    }

    var transposed: WrittenAnswers {
        WrittenAnswers(
            contentSize: contentSize.transposed, counts: counts, emptySectionItemSize: emptySectionItemSize.transposed,
            parts: { givenParts($0.transposed).map(\.transposed) }, itemFrame: { givenItemFrame($0)?.transposed },
            headerFrame: { givenHeaderFrame($0)?.transposed })
    }

    private func exists(_ part: PlacedPart.Part) -> Bool {
        switch part {
        case .item(let position):
            counts.indices.contains(position.section) && (0..<counts[position.section]).contains(position.item)
        case .supplement(_, let section): counts.indices.contains(section)
        case .gap: false
        }
    }
}

extension CGFloat {
    /// Finite and not negative, but of any length.
    fileprivate var asExtent: CGFloat { isFinite ? Swift.max(self, 0) : 0 }
}

extension CGRect {
    fileprivate var isFinite: Bool { (origin.x + origin.y + size.width + size.height).isFinite }
}
