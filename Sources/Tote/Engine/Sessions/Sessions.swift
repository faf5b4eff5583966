import Foundation

/// What both the source and the destination can know about one drag.
///
/// A session is the object that stands for a drag from its start to its end. Only Tote makes sessions, so don't adopt
/// this protocol or those that refine it. You may pass a session between tasks, but its members belong to the main
/// actor.
@preconcurrency @MainActor public protocol DragDropSession: AnyObject, Sendable {
    /// The items that are being dragged, in order. Those that the user added during the drag come last.
    var items: [DragItem] { get }
    /// Whether a destination may move the items instead of copying them.
    ///
    /// It is false if the source forbids moves, if the drag comes from another app, and while the user holds Ctrl to
    /// force a copy.
    var allowsMoveOperation: Bool { get }
    /// Whether the source keeps the drag from other apps.
    var isRestrictedToDraggingApplication: Bool { get }
    /// Returns where the pointer or the finger is.
    ///
    /// For a destination whose proposal is precise, the point lies just above the finger.
    ///
    /// - Parameter view: The view in whose coordinates you want the point. It should be in the window that the drag is
    ///   over.
    /// - Returns: The point, which may lie outside the view's bounds.
    func location(in view: View) -> CGPoint
}

extension DragDropSession {
    /// Returns whether at least one item is offered in one of the given types, or in a more specific type.
    ///
    /// It loads no data, so you can call it before the drop.
    ///
    /// - Parameter typeIdentifiers: The identifiers of the types to look for. For example, `public.image` matches an
    ///   item that is offered as `public.png`.
    public func hasItemsConforming(toTypeIdentifiers typeIdentifiers: [String]) -> Bool {
        items.contains { typeIdentifiers.contains(where: $0.sourceProvider.hasItemConformingToTypeIdentifier) }
    }

    /// Returns whether at least one item is offered in a format that a given type can read.
    ///
    /// It loads no data, so you can call it before the drop. The load itself may still fail.
    ///
    /// - Parameter reader: The type that you want to load, such as `String.self` or `Image.self`.
    public func canLoadObjects(ofClass reader: any ItemProviderReading.Type) -> Bool {
        items.contains { $0.sourceProvider.canLoadObject(ofClass: reader) }
    }
}

/// One drag, as its source sees it.
///
/// Tote passes it to the methods of a ``DragInteractionDelegate``. Its members belong to the main actor.
@preconcurrency @MainActor public protocol DragSession: DragDropSession {
    /// Any value that helps your app to recognise the drag, such as the list that it started in.
    ///
    /// It never leaves the process. A destination in the same app reads it through ``DropSession/localDragSession``.
    var localContext: Any? { get set }
}

/// Whether Tote shows the user the progress of a drop whose data is slow to load.
///
/// Values of this type may be used from any thread.
public enum DropSessionProgressIndicatorStyle: Sendable {
    /// Tote shows no progress, so that the app can show its own.
    case none
    /// Tote shows modal progress with a Cancel button once the drop has been loading for half a second.
    case `default`
}

/// One drag, as a destination sees it.
///
/// Tote passes it to the methods of a ``DropInteractionDelegate``, for drags from this app and from others. Its members
/// belong to the main actor.
@preconcurrency @MainActor public protocol DropSession: DragDropSession {
    /// The same drag as its source sees it, or nil if the drag comes from another app.
    var localDragSession: (any DragSession)? { get }
    /// Whether Tote shows progress if the drop's data is slow to load, which it does by default.
    ///
    /// To show your own progress instead, set it to `.none` in `performDrop` or earlier.
    var progressIndicatorStyle: DropSessionProgressIndicatorStyle { get set }
    /// The combined progress of all the loads of the drop. Cancelling it cancels those loads.
    var progress: Progress { get }
}
