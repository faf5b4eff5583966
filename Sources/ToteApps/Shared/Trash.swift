import ToteAppPlatform

/// Where files go that the user has deleted. Tote itself never deletes one for good.
struct Trash: Sendable {
    static let system = Trash { try $0.moveToTrash() }

    /// It throws on a disk that has no trash.
    let take: @Sendable (FilePath) throws -> Void
}
