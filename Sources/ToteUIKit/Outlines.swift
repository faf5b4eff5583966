import Tote

/// `DiffableDataSourceSectionSnapshot`, by its name on iOS.
public typealias NSDiffableDataSourceSectionSnapshot = DiffableDataSourceSectionSnapshot
