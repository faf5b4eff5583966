import Tote
import ToteControls

/// UIKit's name.
public typealias UICollectionViewListCell = CollectionViewListCell
/// UIKit's name.
public typealias UIListContentConfiguration = ListContentConfiguration
/// UIKit's name.
public typealias UICellAccessory = CellAccessory
/// UIKit's name.
public typealias UIStackView = StackView
