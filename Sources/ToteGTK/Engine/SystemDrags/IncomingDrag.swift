import Tote
internal import ToteGTKSupport
import ToteWire

/// One visit of a system drag to one window.
@MainActor final class IncomingDrag {
    let gdkDrop: Ref
    private weak var native: NativeWindow?
    private let server: (any DisplayServer)?
    private let own: SystemDrag?
    private let offer: IncomingOffer
    private let transport: (any IncomingTransport)?
    private let gdkChannel: GDKChannel
    private var describing: Task<Void, Never>?
    private var session: Drop?
    private var isHovering = true
    private var isLeftToGTK = false
    private var point = CGPoint.zero

    init(gdkDrop: Ref, native: NativeWindow, server: (any DisplayServer)?) {
        self.server = server
        (self.gdkDrop, self.native) = (gdkDrop, native)
        let formats = ContentProvider.names(in: gdk_drop_get_formats(cast(gdkDrop.pointer)))
        own = SystemDrag.owner(of: formats)
        transport = own == nil ? server?.incomingTransport : nil
        gdkChannel = GDKChannel(source: gdkDrop)
        let name = formats.contains(WireFormat.directSave) ? transport?.proposedName : nil
        offer = IncomingOffer(formats: formats, proposedName: name, channel: transport ?? gdkChannel)
        own?.drag.drop?.onRefresh = { [weak self] in self?.restate() }
    }

    /// Returns whether a drop would be accepted.
    func move(to point: CGPoint) -> Bool {
        guard let native, let window = native.window else { return false }
        self.point = point
        let formats = gdk_drop_get_formats(cast(gdkDrop.pointer))
        isLeftToGTK =
            own == nil && native.widgets(at: point).contains { native.controls.hasOwnTarget($0, for: formats) }
        guard !isLeftToGTK else {
            session?.leave()
            return false
        }
        own?.move(to: point, in: window)
        session?.move(to: point, in: window)
        if own == nil, describing == nil,
            native.views(at: point, for: .destination).contains(where: { !$0.interactions.isEmpty })
        {
            describing = Task { await describe() }
        }
        if accepts, !offersCopy { schedule { [transport] in transport?.acceptAsCopy() } }
        return accepts
    }

    func leave() {
        isHovering = false
        describing?.cancel()
        own?.leaveWindow()
        session?.leave()
        session?.end()
        gdkChannel.close()
    }

    func refuse() {
        let nothing = GdkDragAction(rawValue: 0)
        gdk_drop_status(cast(gdkDrop.pointer), nothing, nothing)
    }

    /// Returns whether Tote takes the drop.
    func drop() -> Bool {
        guard accepts else {
            if own == nil { leave() }
            return false
        }
        isHovering = false
        if let own {
            own.dropInWindow()
            finish(isAccepted: true)
        } else if let session {
            perform(session)
        } else {
            describing?.cancel()
            Task { await performOnceDescribed() }
        }
        return true
    }

    private var offersCopy: Bool {
        gdk_drop_get_actions(cast(gdkDrop.pointer)).rawValue & GDK_ACTION_COPY.rawValue != 0
    }

    /// Until the items are known, any destination is assumed to want them, so that a quick drop is not lost.
    private var accepts: Bool {
        guard !isLeftToGTK else { return false }
        if let own { return own.isHovering && own.drag.operation.isAccepted }
        if let session { return session.operation.isAccepted }
        guard let native, !native.hasStockDropTarget(at: point) else { return false }
        return native.views(at: point, for: .destination).contains {
            $0.interactions.contains { $0 is DropInteraction }
        }
    }

    private func describe() async {
        guard let items = try? await offer.items(), !Task.isCancelled else { return }
        begin(with: items)
        restate()
    }

    private func begin(with items: [ItemProvider]) {
        guard let window = native?.window else { return }
        let session = Drop(foreign: items, in: window)
        self.session = session
        session.onRefresh = { [weak self] in self?.restate() }
        if !isLeftToGTK { session.move(to: point, in: window) }
    }

    /// Tells the source of a change that no motion caused.
    private func restate() {
        guard isHovering, !isLeftToGTK, accepts || native?.hasStockDropTarget(at: point) == false else { return }
        let action = accepts ? GDK_ACTION_COPY : GdkDragAction(rawValue: 0)
        gdk_drop_status(cast(gdkDrop.pointer), action, action)
        if accepts, !offersCopy { transport?.acceptAsCopy() }
    }

    /// Some sources answer nothing while they hover.
    private func performOnceDescribed() async {
        do { begin(with: try await offer.items()) } catch { begin(with: offer.undescribedItems(because: error)) }
        if let session { perform(session) } else { finish(isAccepted: false) }
    }

    private func perform(_ session: Drop) {
        guard session.release() else { return finish(isAccepted: false) }
        session.whenTransferred { [self] in finish(isAccepted: !session.progress.isCancelled) }
    }

    /// Never reports a move, which would make the source delete its original.
    private func finish(isAccepted: Bool) {
        gdkChannel.close()
        let isCopy = server?.reportsCopy(isAccepted: isAccepted, sourceOffersCopy: offersCopy) ?? false
        gdk_drop_finish(cast(gdkDrop.pointer), isCopy ? GDK_ACTION_COPY : GdkDragAction(rawValue: 0))
    }
}
