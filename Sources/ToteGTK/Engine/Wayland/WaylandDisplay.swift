import Tote
internal import ToteGTKSupport
import ToteWire

/// GDK's connection to a Wayland compositor.
@MainActor final class WaylandDisplay: DisplayServer {
    /// The compositors that need something of their own, known by a protocol that only they have.
    enum Compositor {
        case mutter, kwin, weston, wlroots, other
    }

    let connection: OpaquePointer
    let compositor: Compositor
    let seat: WaylandSeat
    let overlay: any PreviewOverlay

    /// Nil for another kind of display.
    init?(_ display: OpaquePointer) {
        guard isInstance(display, of: gdk_wayland_display_get_type()), let seat = WaylandSeat(of: display) else {
            return nil
        }
        self.seat = seat
        overlay = WaylandOverlay(seat: seat)
        connection = gdk_wayland_display_get_wl_display(display)
        let signs: [(protocolName: String, compositor: Compositor)] = [
            ("gtk_shell1", .mutter), ("org_kde_plasma_shell", .kwin), ("weston_desktop_shell", .weston),
            ("zwlr_output_manager_v1", .wlroots),
        ]
        let sign = signs.first { gdk_wayland_display_query_registry(display, $0.protocolName) != 0 }
        compositor = sign?.compositor ?? .other
    }

    /// Sway 1.7 puts an icon's corner at the contact, whatever its offset. Sway 1.10 has newer surfaces, and does not.
    var ignoresOffsetOfIcon: Bool {
        compositor == .wlroots && wl_compositor_get_version(seat.compositor) < WL_SURFACE_OFFSET_SINCE_VERSION
    }

    /// Mutter 43 and 48 do, and 48 even if the icon is erased first. Our own flight would be a second one.
    var fliesCancelledDragsHome: Bool { compositor == .mutter }

    var seesOtherWindows: Bool { false }

    var incomingTransport: (any IncomingTransport)? { nil }

    func isCovered(_ point: CGPoint, of native: NativeWindow) -> Bool { false }

    func carry(_ system: SystemDrag, from native: NativeWindow, device: Ref) -> (any DragCarrier)? {
        if system.drag.contact == .pointer {
            return WaylandPointerDrag(system, from: native, device: device, display: self)
        }
        return WaylandTouchDrag(system, from: native, display: self)
    }

    func offeredNames(of formats: [String]) -> [(name: String, format: String)] {
        WireFormat.namesOnWayland(of: formats)
    }

    func didReceive(_ gdkDrop: gpointer, by receiver: DropReceiver, takenAt point: CGPoint?) {
        // GTK is still going through the window's targets.
        schedule { [weak receiver] in
            guard let receiver else { return }
            StaleDropTargets.replace(around: receiver)
            if let point { StaleDropTargets.reset(under: point, in: receiver.native) }
        }
    }

    /// A drop needs an action that both sides offer. Copy is none, so with it the compositor refuses the drag.
    func action(forMoveOnly source: MoveOnlySource) -> GdkDragAction {
        switch source {
        case .neverDeletes: GDK_ACTION_MOVE
        // The drop is then left unfinished, which KWin 5.27 never tells the source.
        case .deletesWhenFinished: compositor == .kwin ? GDK_ACTION_COPY : GDK_ACTION_MOVE
        case .mayDeleteAtDrop: GDK_ACTION_COPY
        }
    }

    /// The compositor has the formats.
    func requireClipboardOwnerToAnswer() {}

    /// KWin 5.27 tells a source nothing of a drop that is not finished, and a Qt app would wait for ever. The other
    /// compositors end a client that finishes a drop without an agreed action.
    func reportsCopy(isAccepted: Bool, sourceOffersCopy: Bool) -> Bool {
        compositor == .kwin || (isAccepted && sourceOffersCopy)
    }

    /// The window that had the press keeps the pointer until the release. Only then does it hear of a window on top.
    func confirmRelease(
        of device: Ref, at point: CGPoint, in native: NativeWindow, then answer: @escaping (Bool) -> Void
    ) {
        guard let pointer = seat.pointer(behind: device) else { return answer(true) }
        afterRoundTrip {
            let wasOverWindow = pointer.lastRelease != .followedByLeave
            // A drop may show a dialog and run the loop, which it can't while GDK reads from the compositor.
            schedule { answer(wasOverWindow) }
        }
    }

    /// Runs `action` once the compositor has dealt with all that we have sent, and we with its answers.
    func afterRoundTrip(_ action: @escaping () -> Void) {
        let callback: OpaquePointer = wl_display_sync(connection)
        var listener: WaylandListener?
        listener = WaylandListener(to: callback) { _ in
            wl_callback_destroy(callback)
            // Until now, the listener has kept itself alive through this closure.
            let finished = listener.take()
            withExtendedLifetime(finished, action)
        }
    }
}
