import Foundation

/// Measures and places the two labels of a standard row.
@MainActor struct RowTexts {
    /// At each side of a row.
    static let margin: CGFloat = 14
    /// Above and below text that makes a row grow.
    static let padding: CGFloat = 8
    private static let lineHeight: CGFloat = 20
    /// How much of the width the text has, when the detail is beside it.
    private static let textShare: CGFloat = 0.6

    let text: Label?
    let detail: Label?
    let isStacked: Bool

    /// Whether the labels' places depend on what they say.
    var needsMeasuring: Bool { isStacked && detail != nil && (wraps(text) || wraps(detail)) }

    func height(forWidth width: CGFloat) -> CGFloat {
        guard detail != nil else { return height(of: text, within: width) }
        if isStacked { return height(of: text, within: width) + height(of: detail, within: width) }
        let textWidth = width * Self.textShare
        return max(height(of: text, within: textWidth), height(of: detail, within: width - textWidth))
    }

    func place(in area: CGRect, isMirrored: Bool) {
        guard let detail else {
            text?.frame = area
            return
        }
        if isStacked { return stack(detail, in: area) }
        let split = area.divided(atDistance: area.width * Self.textShare, from: isMirrored ? .maxXEdge : .minXEdge)
        text?.frame = split.slice
        detail.frame = split.remainder
    }

    private func stack(_ detail: Label, in area: CGRect) {
        let textHeight = height(of: text, within: area.width)
        let detailHeight = height(of: detail, within: area.width)
        var top = area.midY - (textHeight + detailHeight) / 2
        // Of text that is too long for its row, the start shows.
        if needsMeasuring { top = max(top, area.minY) }
        text?.frame = CGRect(x: area.minX, y: top, width: area.width, height: textHeight)
        detail.frame = CGRect(x: area.minX, y: top + textHeight, width: area.width, height: detailHeight)
    }

    private func wraps(_ label: Label?) -> Bool { label != nil && label?.numberOfLines != 1 }

    private func height(of label: Label?, within width: CGFloat) -> CGFloat {
        guard let label, wraps(label) else { return Self.lineHeight }
        guard label.text?.isEmpty == false else { return 0 }
        let needed = label.sizeThatFits(CGSize(width: width, height: .greatestFiniteMagnitude))
        return max(needed.height, Self.lineHeight)
    }
}
