/// An element of a reorderable list that stays within its app: it moves between lists, and offers other apps nothing.
///
/// ```swift
/// struct Card: Reorderable {
///     let id = UUID()
///     var title: String
/// }
/// ```
///
/// A class must be `final`, and on the main actor or otherwise `Sendable`. To let an element travel to other apps, give
/// it a `transferRepresentation`.
public protocol Reorderable: Identifiable, Transferable {}

extension Reorderable {
    /// No representation at all.
    public static var transferRepresentation: TransferRoutes<Self> {
        return TransferRepresentationBuilder<Self>.buildBlock()
    }
}
