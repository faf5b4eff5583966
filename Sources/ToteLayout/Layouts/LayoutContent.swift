import Foundation

/// The kinds of supplement that every layout knows, by the names that UIKit gives them.
package enum SupplementKind {
    package static let header = "UICollectionElementKindSectionHeader"
    package static let footer = "UICollectionElementKindSectionFooter"
}

/// What a layout is given to arrange. Sizes and lengths are as they show, whichever way the layout runs.
package struct LayoutContent {
    package enum Sizes {
        case same(CGSize)
        case each((_ index: Int) -> CGSize)
        /// Items that size themselves. The list measures each as it comes to show, and then sends `remeasure`.
        case estimated(CGSize, measured: (_ index: Int) -> CGSize?)

        /// The size that all items have, or are taken to have until they are looked at.
        var usual: CGSize? {
            switch self {
            case .same(let size), .estimated(let size, _): size
            case .each: nil
            }
        }

        func isMeasured(_ index: Int) -> Bool {
            guard case .estimated(_, let measured) = self else { return true }
            return measured(index) != nil
        }

        subscript(index: Int) -> CGSize {
            switch self {
            case .same(let size): size
            case .each(let size): size(index)
            case .estimated(let estimate, let measured): measured(index) ?? estimate
            }
        }
    }

    /// Of the list.
    package var size: CGSize
    /// By section, when the layout is made. Edits tell it of the rest.
    package var counts: [Int]
    /// How long a supplement is along the axis, as the app gives it or as it was measured. Nil leaves it to the layout.
    package var supplementLength: (_ kind: String, _ section: Int) -> CGFloat?
    package var sizes: (_ section: Int) -> Sizes
    /// How far a sideways section is scrolled. It changes with no edit.
    package var sidewaysOffset: (_ section: Int) -> CGFloat = { _ in 0 }

    package init(
        size: CGSize, counts: [Int], supplementLength: @escaping (String, Int) -> CGFloat?,
        sizes: @escaping (Int) -> Sizes
    ) {
        self.size = size
        self.counts = counts
        self.supplementLength = supplementLength
        self.sizes = sizes
    }
}
