import Tote
internal import ToteGTKSupport

/// Gathers the facts about a window's drags, and hands a drag to the display server when they say so.
@MainActor final class HandOverWatch {
    enum Occasion { case motion, rest, alt, lostFocus }

    let rest = PointerRest()
    private let native: NativeWindow
    private let server: (any DisplayServer)?
    private unowned let keeper: any ContactKeeper

    init(native: NativeWindow, server: (any DisplayServer)?, keeper: any ContactKeeper) {
        self.native = native
        self.server = server
        self.keeper = keeper
    }

    func consider(_ contact: TrackedContact, isOnlyContact: Bool, on occasion: Occasion) {
        guard let drag = Engine.shared.drag(for: contact.id), !drag.isSystemDrag, !drag.isConfined else { return }
        if contact.id == .pointer, occasion == .motion { rest.pointerMoved(to: contact.point) }
        var facts = HandOver(contact: contact.id, spot: spot(under: contact, for: drag))
        if facts.spot == .outside { drag.moveOutside() }
        guard let server, !contact.wasRefused else { return }
        facts.isRestricted = drag.isRestrictedToDraggingApplication
        facts.isOnlyContact = isOnlyContact
        facts.seesOtherWindows = server.seesOtherWindows
        facts.wasHeld = drag.wasHeld
        facts.hasLostFocus = occasion == .lostFocus
        facts.isAltDown = occasion == .alt
        facts.restingTime = rest.duration
        // Leaving the destination has run the app's code, which may have ended the drag.
        guard facts.isDue, drag.isMoving else { return }
        let system = SystemDrag(drag, home: native, keeper: keeper, isOutside: facts.spot == .outside)
        system.begin(on: server, device: contact.device)
    }

    private func spot(under contact: TrackedContact, for drag: Drag) -> HandOver.Spot {
        let point = contact.point
        guard gtk_widget_contains(native.widget, point.x, point.y) != 0 else { return .outside }
        if contact.id == .pointer {
            if server?.isCovered(point, of: native) == true { return .outside }
            if native.hasStockDropTarget(at: point) { return .stockTarget }
        }
        return drag.isOverSomethingUseful ? .useful : .idle
    }
}
