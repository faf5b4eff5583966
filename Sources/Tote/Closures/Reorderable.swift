/// An element of a reorderable list that can move between the lists of its app, but offers no data to other apps.
///
/// ```swift
/// struct Card: Reorderable {
///     let id = UUID()
///     var title: String
/// }
/// ```
///
/// A class that conforms must be `final`, and must belong to the main actor or be `Sendable` in some other way. To let
/// an element travel to other apps, give it a `transferRepresentation`.
public protocol Reorderable: Identifiable, Transferable {}

extension Reorderable {
    /// An empty list of representations, so that the element offers no data to other apps.
    public static var transferRepresentation: TransferRoutes<Self> {
        return TransferRepresentationBuilder<Self>.buildBlock()
    }
}
