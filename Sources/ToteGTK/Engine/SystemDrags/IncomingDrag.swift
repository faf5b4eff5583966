import Tote
internal import ToteGTKSupport
import ToteWire

/// One visit of a system drag to one window.
@MainActor final class IncomingDrag {
    /// What is known of the drag's items.
    private enum Content {
        /// The drag is one of ours, and goes on as the same session.
        case own(SystemDrag)
        /// No view has been under it that could want to know.
        case unread
        /// It stays so if the source does not answer.
        case describing(Task<Void, Never>)
        case described(Drop)
    }

    let gdkDrop: Ref
    private weak var native: NativeWindow?
    private let server: (any DisplayServer)?
    private let offer: IncomingOffer
    private let transport: (any IncomingTransport)?
    private let gdkChannel: GDKChannel
    private var content = Content.unread
    private var phase = IncomingDragPhase.hovering
    private var point = CGPoint.zero
    private var isFinished = false

    init(gdkDrop: Ref, native: NativeWindow, server: (any DisplayServer)?) {
        self.gdkDrop = gdkDrop
        self.native = native
        self.server = server
        let formats = ContentProvider.names(in: gdk_drop_get_formats(cast(gdkDrop.pointer)))
        let own = SystemDrag.owner(of: formats)
        transport = own == nil ? server?.incomingTransport : nil
        gdkChannel = GDKChannel(source: gdkDrop)
        let name = formats.contains(WireFormat.directSave) ? transport?.proposedName : nil
        offer = IncomingOffer(formats: formats, proposedName: name, channel: transport ?? gdkChannel)
        guard let own else { return }
        content = .own(own)
        own.drag.drop?.onRefresh = { [weak self] in self?.restate() }
    }

    /// Returns whether a drop would be accepted.
    func move(to point: CGPoint) -> Bool {
        guard let native, let window = native.window else { return false }
        self.point = point
        phase = phase.after(.move(isOverAppsTarget: isOverAppsTarget(in: native)))
        if phase == .leftToGTK {
            if case .described(let session) = content { session.leave() }
            return false
        }
        switch content {
        case .own(let own): own.move(to: point, in: window)
        case .described(let session): session.move(to: point, in: window)
        case .unread: describeIfWanted(in: native)
        case .describing: break
        }
        // GDK has yet to send its own answer, which ours must follow.
        if accepts, !offersCopy { schedule { [transport] in transport?.acceptAsCopy() } }
        return accepts
    }

    func leave() {
        phase = phase.after(.end)
        switch content {
        case .own(let own):
            own.leaveWindow()
        case .unread:
            break
        case .describing(let task):
            task.cancel()
        case .described(let session):
            session.leave()
            session.end()
        }
        gdkChannel.close()
    }

    func refuse() { gdk_drop_status(cast(gdkDrop.pointer), .nothing, .nothing) }

    /// Returns whether Tote takes the drop.
    func drop() -> Bool {
        guard accepts else {
            // The display server tells our own drag of its end.
            if !isOwn { leave() }
            return false
        }
        phase = phase.after(.end)
        switch content {
        case .own(let own):
            own.dropInWindow()
            finish(isAccepted: true)
        case .described(let session):
            perform(session)
        case .describing(let task):
            task.cancel()
            Task { await performOnceDescribed() }
        case .unread:
            Task { await performOnceDescribed() }
        }
        return true
    }

    private var isOwn: Bool {
        if case .own = content { true } else { false }
    }

    private var offersCopy: Bool {
        gdk_drop_get_actions(cast(gdkDrop.pointer)).rawValue & GDK_ACTION_COPY.rawValue != 0
    }

    /// What to answer while a drop would be accepted. It is copy wherever that is on offer, whatever the compositor has
    /// preselected: Qt would take an agreed move as its cue to delete.
    var agreedAction: GdkDragAction {
        guard !offersCopy, !isOwn, let server else { return GDK_ACTION_COPY }
        return server.action(forMoveOnly: MoveOnlySource(formats: offer.formats))
    }

    private var accepts: Bool {
        guard phase != .leftToGTK else { return false }
        switch content {
        case .own(let own): return own.isHovering && own.drag.operation.isAccepted
        case .described(let session): return session.operation.isAccepted
        // Until the items are known, any destination is assumed to want them, so that a quick drop is not lost.
        case .unread, .describing: return isOverDestination
        }
    }

    private var isOverDestination: Bool {
        guard let native, !native.hasStockDropTarget(at: point) else { return false }
        return native.views(at: point, for: .destination).contains(where: \.hasDropInteraction)
    }

    private func isOverAppsTarget(in native: NativeWindow) -> Bool {
        guard !isOwn else { return false }
        let formats = gdk_drop_get_formats(cast(gdkDrop.pointer))
        return native.leavesToApp(formats, at: point)
    }

    private func describeIfWanted(in native: NativeWindow) {
        let isWanted = native.views(at: point, for: .destination).contains(where: \.heedsOtherApps)
        if isWanted { content = .describing(Task { await describe() }) }
    }

    private func describe() async {
        guard let items = try? await offer.items(), !Task.isCancelled else { return }
        beginSession(with: items)
        restate()
    }

    /// Nil if the window is gone.
    @discardableResult private func beginSession(with items: [ItemProvider]) -> Drop? {
        guard let window = native?.window else { return nil }
        let session = Drop(foreign: items, in: window)
        content = .described(session)
        session.onRefresh = { [weak self] in self?.restate() }
        if phase != .leftToGTK { session.move(to: point, in: window) }
        return session
    }

    /// Tells the source of a change that no motion caused.
    private func restate() {
        guard phase == .hovering else { return }
        if accepts {
            gdk_drop_status(cast(gdkDrop.pointer), agreedAction, agreedAction)
            if !offersCopy { transport?.acceptAsCopy() }
        } else if let native, !native.hasStockDropTarget(at: point) {
            // Over a stock target, a refusal would undo that target's own answer.
            refuse()
        }
    }

    /// Some sources answer nothing while they hover.
    private func performOnceDescribed() async {
        let items: [ItemProvider]
        do {
            items = try await offer.items()
        } catch {
            items = offer.undescribedItems(because: error)
        }
        let session = beginSession(with: items)
        if let session { perform(session) } else { finish(isAccepted: false) }
    }

    private func perform(_ session: Drop) {
        transport?.finishEarly = { [weak self] in self?.finish(isAccepted: true) }
        let isPerformed = session.release()
        guard isPerformed else { return finish(isAccepted: false) }
        session.whenTransferred { [self] in finish(isAccepted: !session.progress.isCancelled) }
    }

    /// Never reports a move to a source that would then delete its original.
    private func finish(isAccepted: Bool) {
        guard !isFinished else { return }
        isFinished = true
        gdkChannel.close()
        if agreedAction == GDK_ACTION_MOVE {
            // A browser tears off a tab whose drop is not finished.
            let isHarmless = MoveOnlySource(formats: offer.formats) == .neverDeletes
            return gdk_drop_finish(cast(gdkDrop.pointer), isHarmless ? GDK_ACTION_MOVE : .nothing)
        }
        let isCopy = server?.reportsCopy(isAccepted: isAccepted, sourceOffersCopy: offersCopy) == true
        gdk_drop_finish(cast(gdkDrop.pointer), isCopy ? GDK_ACTION_COPY : .nothing)
    }
}

extension GdkDragAction {
    static var nothing: GdkDragAction { GdkDragAction(rawValue: 0) }
}
