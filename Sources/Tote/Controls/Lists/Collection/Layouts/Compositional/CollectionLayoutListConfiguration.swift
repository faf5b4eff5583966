import Foundation

/// The appearance of a section that a compositional layout shows as a list of rows.
///
/// The cells of such a section are measured, so each row is as tall as its content. Values of this type may be used
/// from any thread.
public struct CollectionLayoutListConfiguration: Sendable {
    /// The overall style of a list.
    ///
    /// Values of this type may be used from any thread.
    public enum Appearance: Sendable {
        /// The rows reach from edge to edge, and a header stays visible for as long as its section does.
        case plain
        /// The rows reach from edge to edge, and each section lies on a tinted band.
        case grouped
        /// The rows of each section lie on a rounded card.
        case insetGrouped
        /// The rows are rounded, and have no lines between them.
        case sidebar
        /// The rows look as in ``sidebar``, and a header stays visible for as long as its section does.
        case sidebarPlain
    }

    /// The source of a section's header.
    ///
    /// Values of this type may be used from any thread.
    public enum HeaderMode: Sendable {
        /// The section has no header.
        case none
        /// The header is the data source's supplementary view of the kind `elementKindSectionHeader`.
        case supplementary
        /// The section's first item serves as its header, and its cell's default content is a header's.
        case firstItemInSection
    }

    /// The source of a section's footer.
    ///
    /// Values of this type may be used from any thread.
    public enum FooterMode: Sendable {
        /// The section has no footer.
        case none
        /// The footer is the data source's supplementary view of the kind `elementKindSectionFooter`.
        case supplementary
    }

    /// The overall style of the list.
    public let appearance: Appearance
    /// Whether lines are drawn between the rows. The default is true, except in the two sidebar styles.
    public var showsSeparators: Bool
    /// The source of each section's header. By default, there is no header.
    public var headerMode = HeaderMode.none
    /// The source of each section's footer. By default, there is no footer.
    public var footerMode = FooterMode.none
    /// The room above each section and its header, in points, or nil for the style's own amount.
    public var headerTopPadding: CGFloat?

    /// Creates a configuration with no headers or footers.
    ///
    /// - Parameter appearance: The overall style of the list.
    public init(appearance: Appearance) {
        self.appearance = appearance
        showsSeparators = !appearance.isSidebar
    }

    var rowLook: RowLook {
        RowLook(hasSeparator: showsSeparators, isRounded: appearance.isSidebar || appearance == .insetGrouped)
    }

    /// Adds what a section's public properties can't say.
    func adjust(_ design: inout SectionDesign) {
        design.margin = headerTopPadding ?? appearance.topPadding
        guard appearance == .grouped || appearance == .insetGrouped else { return }
        design.backgrounds.append(SectionBackground(kind: ListCardView.kind, insets: .zero, extent: .items))
    }
}

extension CollectionLayoutListConfiguration.Appearance {
    fileprivate var isSidebar: Bool { self == .sidebar || self == .sidebarPlain }

    fileprivate var pinsHeaders: Bool { self == .plain || self == .sidebarPlain }

    fileprivate var topPadding: CGFloat {
        switch self {
        case .plain: 0
        case .sidebar, .sidebarPlain: 6
        case .grouped, .insetGrouped: 16
        }
    }

    fileprivate var sideInset: CGFloat {
        switch self {
        case .plain, .grouped: 0
        case .sidebar, .sidebarPlain: 6
        case .insetGrouped: 16
        }
    }
}

extension CollectionLayoutSection {
    /// Returns a section that shows its items as a list of rows.
    ///
    /// - Parameters:
    ///   - configuration: The style of the rows, and whether there is a header or a footer.
    ///   - layoutEnvironment: The environment that the section provider was given. It does not affect the result.
    public static func list(
        using configuration: CollectionLayoutListConfiguration, layoutEnvironment: any CollectionLayoutEnvironment
    ) -> CollectionLayoutSection {
        let size = rowSize(estimate: TableView.standardRowHeight)
        let row = CollectionLayoutGroup.vertical(layoutSize: size, subitems: [CollectionLayoutItem(layoutSize: size)])
        let section = CollectionLayoutSection(group: row)
        let appearance = configuration.appearance
        section.list = configuration
        section.contentInsets = DirectionalEdgeInsets(leading: appearance.sideInset, trailing: appearance.sideInset)
        if configuration.headerMode == .supplementary {
            let header = title(ofKind: SupplementKind.header, at: .top)
            header.pinToVisibleBounds = appearance.pinsHeaders
            section.boundarySupplementaryItems.append(header)
        }
        if configuration.footerMode == .supplementary {
            section.boundarySupplementaryItems.append(title(ofKind: SupplementKind.footer, at: .bottom))
        }
        return section
    }

    private static func title(ofKind kind: String, at alignment: RectAlignment)
        -> CollectionLayoutBoundarySupplementaryItem
    {
        let size = rowSize(estimate: TableView.standardTitleHeight)
        return CollectionLayoutBoundarySupplementaryItem(layoutSize: size, elementKind: kind, alignment: alignment)
    }

    private static func rowSize(estimate: CGFloat) -> CollectionLayoutSize {
        CollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: .estimated(estimate))
    }
}
