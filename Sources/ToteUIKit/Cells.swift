import Tote
import ToteControls

public typealias UICollectionViewListCell = CollectionViewListCell
public typealias UIListContentConfiguration = ListContentConfiguration
public typealias UICellAccessory = CellAccessory
public typealias UIStackView = StackView
