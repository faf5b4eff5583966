import Tote
internal import ToteGTKSupport
import ToteWire

extension X11Display: DisplayServer {
    var seesOtherWindows: Bool { true }

    var incomingTransport: (any IncomingTransport)? { incoming }

    var overlay: any PreviewOverlay { previewWindow }

    func isCovered(_ point: CGPoint, of native: NativeWindow) -> Bool {
        guard let surface = native.surface, let onRoot = convert(point, from: native) else { return true }
        return !windows(at: onRoot).contains(gdk_x11_surface_get_xid(surface))
    }

    func carry(_ system: SystemDrag, from native: NativeWindow, device: Ref) -> (any DragCarrier)? {
        // GDK's drags on X11 follow the pointer alone.
        guard system.drag.contact == .pointer else { return nil }
        // There is one selection for all drags.
        for earlier in SystemDrag.live { earlier.carrier?.abort() }
        return X11Outgoing(system, from: native, device: device, display: self)
    }

    func offeredNames(of formats: [String]) -> [(name: String, format: String)] {
        formats.map { (name: $0, format: $0) }
    }

    /// GDK's drop listens to its source's window for as long as it lives, and takes a later drag's actions there for a
    /// programming error.
    func didReceive(_ gdkDrop: gpointer, by receiver: DropReceiver, takenAt point: CGPoint?) {
        // G_SIGNAL_MATCH_DATA, which Swift names differently from one GLib to the next.
        let byData = GSignalMatchType(rawValue: 1 << 4)
        g_signal_handlers_disconnect_matched(UnsafeMutableRawPointer(display), byData, 0, 0, nil, nil, gdkDrop)
    }

    /// A receiver may answer with copy, whatever the source has offered.
    func action(forMoveOnly source: MoveOnlySource) -> GdkDragAction { GDK_ACTION_COPY }

    /// Only the owner can list the formats. Until it has, GDK reports an empty clipboard.
    func requireClipboardOwnerToAnswer() async throws {
        let owner = XGetSelectionOwner(connection, atom("CLIPBOARD"))
        guard owner != 0 else { return }
        let window = XCreateSimpleWindow(connection, root, 0, 0, 1, 1, 0, 0, 0)
        let mailbox = X11Mailbox(display: self, peer: owner) { $0.type == SelectionNotify && $0.xany.window == window }
        defer {
            mailbox.close()
            trapping { XDestroyWindow(connection, window) }
        }
        trapping {
            XConvertSelection(
                connection, atom("CLIPBOARD"), atom("TARGETS"), atom("TOTE_TRANSFER"), window, Time(CurrentTime))
        }
        _ = try await mailbox.next(within: TransferLimits.clipboardFormats)
    }

    func reportsCopy(isAccepted: Bool, sourceOffersCopy: Bool) -> Bool { isAccepted }

    /// A window may have come up under a pointer that has not moved since.
    func confirmRelease(
        of device: Ref, at point: CGPoint, in native: NativeWindow, then answer: @escaping (Bool) -> Void
    ) {
        answer(!isCovered(point, of: native))
    }
}
