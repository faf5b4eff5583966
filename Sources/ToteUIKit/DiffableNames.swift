import Tote

/// `DiffableDataSourceSnapshot`, by its name on iOS.
public typealias NSDiffableDataSourceSnapshot = DiffableDataSourceSnapshot
/// `DiffableDataSourceTransaction`, by its name on iOS.
public typealias NSDiffableDataSourceTransaction = DiffableDataSourceTransaction
/// `DiffableDataSourceSectionTransaction`, by its name on iOS.
public typealias NSDiffableDataSourceSectionTransaction = DiffableDataSourceSectionTransaction
/// `TableViewDiffableDataSource`, by its name on iOS.
public typealias UITableViewDiffableDataSource = TableViewDiffableDataSource
/// `CollectionViewDiffableDataSource`, by its name on iOS.
public typealias UICollectionViewDiffableDataSource = CollectionViewDiffableDataSource
