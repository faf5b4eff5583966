import Foundation

/// A layout for pictures, which scales each row of items so that it fills the collection's width.
///
/// Each item keeps the proportions of the size that the delegate gives for it. The last row of a section is not
/// stretched. This class belongs to the main actor.
public final class CollectionViewJustifiedLayout: CollectionViewLayout {
    /// The approximate height of a row, in points.
    public var preferredRowHeight: CGFloat { didSet { invalidateLayout() } }
    /// The distance between rows, and between the items of a row, in points.
    public var spacing: CGFloat { didSet { invalidateLayout() } }

    /// Creates a justified layout.
    ///
    /// - Parameters:
    ///   - preferredRowHeight: The approximate height of a row, in points.
    ///   - spacing: The distance between rows, and between the items of a row, in points.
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
