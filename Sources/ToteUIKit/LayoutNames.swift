import Tote

/// `CollectionViewCompositionalLayout`, by its name on iOS.
public typealias UICollectionViewCompositionalLayout = CollectionViewCompositionalLayout
/// `CollectionViewCompositionalLayoutConfiguration`, by its name on iOS.
public typealias UICollectionViewCompositionalLayoutConfiguration = CollectionViewCompositionalLayoutConfiguration
/// `CollectionViewCompositionalLayoutSectionProvider`, by its name on iOS.
public typealias UICollectionViewCompositionalLayoutSectionProvider = CollectionViewCompositionalLayoutSectionProvider
/// `CollectionLayoutListConfiguration`, by its name on iOS.
public typealias UICollectionLayoutListConfiguration = CollectionLayoutListConfiguration
/// `CollectionLayoutSectionOrthogonalScrollingBehavior`, by its name on iOS.
public typealias UICollectionLayoutSectionOrthogonalScrollingBehavior =
    CollectionLayoutSectionOrthogonalScrollingBehavior
/// `CollectionViewLayoutAttributes`, by its name on iOS.
public typealias UICollectionViewLayoutAttributes = CollectionViewLayoutAttributes
/// `CollectionReusableView`, by its name on iOS.
public typealias UICollectionReusableView = CollectionReusableView
/// `CollectionLayoutSection`, by its name on iOS.
public typealias NSCollectionLayoutSection = CollectionLayoutSection
/// `CollectionLayoutGroup`, by its name on iOS.
public typealias NSCollectionLayoutGroup = CollectionLayoutGroup
/// `CollectionLayoutItem`, by its name on iOS.
public typealias NSCollectionLayoutItem = CollectionLayoutItem
/// `CollectionLayoutSize`, by its name on iOS.
public typealias NSCollectionLayoutSize = CollectionLayoutSize
/// `CollectionLayoutDimension`, by its name on iOS.
public typealias NSCollectionLayoutDimension = CollectionLayoutDimension
/// `CollectionLayoutSpacing`, by its name on iOS.
public typealias NSCollectionLayoutSpacing = CollectionLayoutSpacing
/// `CollectionLayoutBoundarySupplementaryItem`, by its name on iOS.
public typealias NSCollectionLayoutBoundarySupplementaryItem = CollectionLayoutBoundarySupplementaryItem
/// `CollectionLayoutDecorationItem`, by its name on iOS.
public typealias NSCollectionLayoutDecorationItem = CollectionLayoutDecorationItem
/// `CollectionLayoutEnvironment`, by its name on iOS.
public typealias NSCollectionLayoutEnvironment = CollectionLayoutEnvironment
/// `CollectionLayoutContainer`, by its name on iOS.
public typealias NSCollectionLayoutContainer = CollectionLayoutContainer
/// `DirectionalEdgeInsets`, by its name on iOS.
public typealias NSDirectionalEdgeInsets = DirectionalEdgeInsets
/// `RectAlignment`, by its name on iOS.
public typealias NSRectAlignment = RectAlignment
