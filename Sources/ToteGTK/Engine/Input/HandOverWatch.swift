import Tote
internal import ToteGTKSupport

/// Gathers the facts about a window's drags, and hands a drag to the display server when they say so.
@MainActor final class HandOverWatch {
    enum Occasion { case motion, rest, alt, lostFocus }

    let rest = PointerRest()
    private unowned let controller: WindowController

    init(controller: WindowController) { self.controller = controller }

    func consider(_ contact: InputRouter.Contact, isOnlyContact: Bool, on occasion: Occasion) {
        guard let drag = Desktop.engine.drag(for: contact.id), !drag.isSystemDrag else { return }
        if contact.id == .pointer, occasion == .motion { rest.pointerMoved(to: contact.point) }
        var facts = HandOver(contact: contact.id, spot: spot(under: contact, for: drag))
        if facts.spot == .outside { drag.moveOutside() }
        guard let server = Desktop.server, !contact.wasRefused else { return }
        facts.isRestricted = drag.isRestrictedToDraggingApplication
        facts.isOnlyContact = isOnlyContact
        facts.seesOtherWindows = server.seesOtherWindows
        facts.wasHeld = drag.wasHeld
        facts.hasLostFocus = occasion == .lostFocus
        facts.isAltDown = occasion == .alt
        facts.restingTime = rest.duration
        // Leaving the destination has run the app's code, which may have ended the drag.
        guard facts.isDue, drag.phase == .moving else { return }
        SystemDrag.begin(drag, from: controller, device: contact.device, isOutside: facts.spot == .outside)
    }

    private func spot(under contact: InputRouter.Contact, for drag: Drag) -> HandOver.Spot {
        let point = contact.point
        guard gtk_widget_contains(controller.widget, point.x, point.y) != 0 else { return .outside }
        if contact.id == .pointer {
            if Desktop.server?.isCovered(point, of: controller) == true { return .outside }
            if controller.hasStockDropTarget(at: point) { return .stockTarget }
        }
        return drag.isOverSomethingUseful ? .useful : .idle
    }
}
