import Tote
internal import ToteGTKSupport
import ToteWire

/// What differs between X11 and Wayland. The quirks of each server, and of each compositor, stay in its adopter.
@MainActor protocol DisplayServer: AnyObject {
    /// Whether a window can tell that another one lies between it and a pointer that it holds.
    var seesOtherWindows: Bool { get }

    /// Whether another window is known to lie over a point of this one.
    func isCovered(_ point: CGPoint, of native: NativeWindow) -> Bool

    /// Starts to carry a drag. Nil if it can't now, and the drag then goes on in its window.
    func carry(_ system: SystemDrag, from native: NativeWindow, device: Ref) -> (any DragCarrier)?

    /// The formats that GDK can send through this server, each with the name to offer it by.
    func offeredNames(of formats: [String]) -> [(name: String, format: String)]

    /// Finds out whether the pointer has just been released over the window, rather than over one that hides it.
    func confirmRelease(
        of device: Ref, at point: CGPoint, in native: NativeWindow, then answer: @escaping (Bool) -> Void)

    /// The server's own line to the foreign drag that entered last. Nil where GDK's will do.
    var incomingTransport: (any IncomingTransport)? { get }

    /// Called for each drop on a window. `point` is nil unless Tote has taken it.
    func didReceive(_ gdkDrop: gpointer, by receiver: DropReceiver, takenAt point: CGPoint?)

    /// What to agree to with a source that offers nothing but move. It is never one that makes it delete anything.
    func action(forMoveOnly source: MoveOnlySource) -> GdkDragAction

    /// Whether to tell the source of a drop that it has been copied. Otherwise it hears that nothing was done.
    func reportsCopy(isAccepted: Bool, sourceOffersCopy: Bool) -> Bool

    /// Throws if a clipboard that shows no formats has an owner that does not answer.
    func requireClipboardOwnerToAnswer() async throws

    /// Where previews go that a window's edge would cut.
    var overlay: any PreviewOverlay { get }
}

/// Takes one of our drags through the display server, and draws its pile meanwhile.
@MainActor protocol DragCarrier: AnyObject {
    /// The pile looks different.
    func redraw()
    /// The engine has ended the drag.
    func abort()
}

/// A way to another program's drag that does more than GDK's.
@MainActor protocol IncomingTransport: AnyObject, DragChannel {
    /// The name of the file that the source offers to save for us.
    var proposedName: String? { get }
    /// Tells the source that the drop is over, for one that does not deliver until then.
    var finishEarly: (() -> Void)? { get set }
    /// Accepts a drag that offers only move, without agreeing to the move.
    func acceptAsCopy()
}
