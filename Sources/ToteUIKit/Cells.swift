import Tote
import ToteControls

/// `CollectionViewListCell`, by its name on iOS.
public typealias UICollectionViewListCell = CollectionViewListCell
/// `ListContentConfiguration`, by its name on iOS.
public typealias UIListContentConfiguration = ListContentConfiguration
/// `CellAccessory`, by its name on iOS.
public typealias UICellAccessory = CellAccessory
/// `StackView`, by its name on iOS.
public typealias UIStackView = StackView
