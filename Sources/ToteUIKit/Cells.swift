import Tote

public typealias UICollectionViewListCell = CollectionViewListCell
public typealias UIListContentConfiguration = ListContentConfiguration
public typealias UICellAccessory = CellAccessory
