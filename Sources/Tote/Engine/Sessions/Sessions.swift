import Foundation

/// What both ends know about a drag. Only Tote makes sessions; don't adopt these protocols.
@preconcurrency @MainActor public protocol DragDropSession: AnyObject, Sendable {
    /// The items, in order. Those added during the drag come last.
    var items: [DragItem] { get }
    /// Whether a destination may propose a move. Never true for another app's drag, or while Ctrl is held.
    var allowsMoveOperation: Bool { get }
    /// Whether the drag is kept from other apps.
    var isRestrictedToDraggingApplication: Bool { get }
    /// Where the pointer or finger is, in a view's coordinates.
    func location(in view: View) -> CGPoint
}

extension DragDropSession {
    /// Whether any item has a type that conforms to any of `typeIdentifiers`.
    public func hasItemsConforming(toTypeIdentifiers typeIdentifiers: [String]) -> Bool {
        items.contains { typeIdentifiers.contains(where: $0.sourceProvider.hasItemConformingToTypeIdentifier) }
    }

    /// Whether any item can be loaded as `reader`.
    public func canLoadObjects(ofClass reader: any ItemProviderReading.Type) -> Bool {
        items.contains { $0.sourceProvider.canLoadObject(ofClass: reader) }
    }
}

/// A drag, as its source sees it.
@preconcurrency @MainActor public protocol DragSession: DragDropSession {
    /// Anything that the app wants to recognise the drag by. It never leaves the process.
    var localContext: Any? { get set }
}

/// Whether Tote shows progress for a slow drop.
public enum DropSessionProgressIndicatorStyle: Sendable {
    /// The app shows its own.
    case none
    /// Modal progress with a Cancel button appears after half a second.
    case `default`
}

/// A drag, as a destination sees it.
@preconcurrency @MainActor public protocol DropSession: DragDropSession {
    /// The source's side of the drag, or nil if it comes from another app.
    var localDragSession: (any DragSession)? { get }
    /// Whether Tote shows progress if the drop is slow.
    var progressIndicatorStyle: DropSessionProgressIndicatorStyle { get set }
    /// The progress of all the loads of the drop. Cancelling it cancels them.
    var progress: Progress { get }
}
