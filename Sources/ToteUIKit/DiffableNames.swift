import Tote

/// The name that iOS gives to `DiffableDataSourceSnapshot`.
public typealias NSDiffableDataSourceSnapshot = DiffableDataSourceSnapshot
/// The name that iOS gives to `DiffableDataSourceTransaction`.
public typealias NSDiffableDataSourceTransaction = DiffableDataSourceTransaction
/// The name that iOS gives to `DiffableDataSourceSectionTransaction`.
public typealias NSDiffableDataSourceSectionTransaction = DiffableDataSourceSectionTransaction
/// The name that iOS gives to `TableViewDiffableDataSource`.
public typealias UITableViewDiffableDataSource = TableViewDiffableDataSource
/// The name that iOS gives to `CollectionViewDiffableDataSource`.
public typealias UICollectionViewDiffableDataSource = CollectionViewDiffableDataSource
