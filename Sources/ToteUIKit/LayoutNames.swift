import Tote

/// The name that iOS gives to `CollectionViewCompositionalLayout`.
public typealias UICollectionViewCompositionalLayout = CollectionViewCompositionalLayout
/// The name that iOS gives to `CollectionViewCompositionalLayoutConfiguration`.
public typealias UICollectionViewCompositionalLayoutConfiguration = CollectionViewCompositionalLayoutConfiguration
/// The name that iOS gives to `CollectionViewCompositionalLayoutSectionProvider`.
public typealias UICollectionViewCompositionalLayoutSectionProvider = CollectionViewCompositionalLayoutSectionProvider
/// The name that iOS gives to `CollectionLayoutListConfiguration`.
public typealias UICollectionLayoutListConfiguration = CollectionLayoutListConfiguration
/// The name that iOS gives to `CollectionLayoutSectionOrthogonalScrollingBehavior`.
public typealias UICollectionLayoutSectionOrthogonalScrollingBehavior =
    CollectionLayoutSectionOrthogonalScrollingBehavior
/// The name that iOS gives to `CollectionViewLayoutAttributes`.
public typealias UICollectionViewLayoutAttributes = CollectionViewLayoutAttributes
/// The name that iOS gives to `CollectionReusableView`.
public typealias UICollectionReusableView = CollectionReusableView
/// The name that iOS gives to `CollectionLayoutSection`.
public typealias NSCollectionLayoutSection = CollectionLayoutSection
/// The name that iOS gives to `CollectionLayoutGroup`.
public typealias NSCollectionLayoutGroup = CollectionLayoutGroup
/// The name that iOS gives to `CollectionLayoutItem`.
public typealias NSCollectionLayoutItem = CollectionLayoutItem
/// The name that iOS gives to `CollectionLayoutSize`.
public typealias NSCollectionLayoutSize = CollectionLayoutSize
/// The name that iOS gives to `CollectionLayoutDimension`.
public typealias NSCollectionLayoutDimension = CollectionLayoutDimension
/// The name that iOS gives to `CollectionLayoutSpacing`.
public typealias NSCollectionLayoutSpacing = CollectionLayoutSpacing
/// The name that iOS gives to `CollectionLayoutBoundarySupplementaryItem`.
public typealias NSCollectionLayoutBoundarySupplementaryItem = CollectionLayoutBoundarySupplementaryItem
/// The name that iOS gives to `CollectionLayoutDecorationItem`.
public typealias NSCollectionLayoutDecorationItem = CollectionLayoutDecorationItem
/// The name that iOS gives to `CollectionLayoutEnvironment`.
public typealias NSCollectionLayoutEnvironment = CollectionLayoutEnvironment
/// The name that iOS gives to `CollectionLayoutContainer`.
public typealias NSCollectionLayoutContainer = CollectionLayoutContainer
/// The name that iOS gives to `DirectionalEdgeInsets`.
public typealias NSDirectionalEdgeInsets = DirectionalEdgeInsets
/// The name that iOS gives to `RectAlignment`.
public typealias NSRectAlignment = RectAlignment
