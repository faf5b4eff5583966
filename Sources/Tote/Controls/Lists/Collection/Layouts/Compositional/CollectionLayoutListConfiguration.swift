import Foundation

/// How a section of rows looks. Its cells are measured, so each row is as tall as its content.
public struct CollectionLayoutListConfiguration: Sendable {
    /// The style of a list.
    public enum Appearance: Sendable {
        /// Rows from edge to edge, under headers that are pinned.
        case plain
        /// Rows from edge to edge, on a tinted band for each section.
        case grouped
        /// Rows on a rounded card for each section.
        case insetGrouped
        /// Rounded rows with no lines between them.
        case sidebar
        /// The same, under headers that are pinned.
        case sidebarPlain
    }

    /// What stands above a section.
    public enum HeaderMode: Sendable {
        /// Nothing.
        case none
        /// The data source's view of the kind `elementKindSectionHeader`.
        case supplementary
        /// The first item, whose default content is a header's.
        case firstItemInSection
    }

    /// What stands below a section.
    public enum FooterMode: Sendable {
        /// Nothing.
        case none
        /// The data source's view of the kind `elementKindSectionFooter`.
        case supplementary
    }

    /// The style.
    public let appearance: Appearance
    /// Whether lines part the rows. A sidebar starts without them.
    public var showsSeparators: Bool
    /// What stands above each section.
    public var headerMode = HeaderMode.none
    /// What stands below each section.
    public var footerMode = FooterMode.none
    /// The room above each section and its header. Nil leaves it to the style.
    public var headerTopPadding: CGFloat?

    /// Makes a configuration.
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
    /// A section of rows.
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
