import Foundation

/// How the cells of a list section are drawn.
package struct RowLook: Equatable {
    package var hasSeparator = true
    package var isRounded = false
}

/// What lies behind the rows of a grouped section.
final class ListCardView: View {
    nonisolated static let kind = "ToteListCard"

    private static let radius: CGFloat = 8

    init() {
        super.init(frame: .zero)
        // A clear grey suits both light and dark themes.
        backgroundColor = Color(red: 0.5, green: 0.5, blue: 0.5, alpha: 0.1)
    }

    /// A card that reaches the list's edges has no corners.
    override func layoutSubviews() { layer.cornerRadius = frame.minX > 0 ? Self.radius : 0 }
}
