import Foundation

/// Scales each row to fill the width, each item keeping the shape of its size: for pictures. The last row of a section
/// is not stretched.
public final class CollectionViewJustifiedLayout: CollectionViewLayout {
    /// About how tall a row is.
    public var preferredRowHeight: CGFloat { didSet { invalidateLayout() } }
    /// The room between rows, and between items.
    public var spacing: CGFloat { didSet { invalidateLayout() } }

    /// Makes a layout.
    public init(preferredRowHeight: CGFloat = 160, spacing: CGFloat = 10) {
        self.preferredRowHeight = preferredRowHeight
        self.spacing = spacing
        super.init()
    }

    override var followsEdits: Bool { true }

    override func makeLayout(for content: LayoutContent) -> any ListLayout {
        JustifiedLayout(content, insets: sectionInset, preferredRowHeight: preferredRowHeight, spacing: spacing)
    }
}
