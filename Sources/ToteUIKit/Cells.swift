import Tote
import ToteControls

/// The name that iOS gives to `CollectionViewListCell`.
public typealias UICollectionViewListCell = CollectionViewListCell
/// The name that iOS gives to `ListContentConfiguration`.
public typealias UIListContentConfiguration = ListContentConfiguration
/// The name that iOS gives to `CellAccessory`.
public typealias UICellAccessory = CellAccessory
/// The name that iOS gives to `StackView`.
public typealias UIStackView = StackView
