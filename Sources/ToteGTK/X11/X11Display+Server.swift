internal import GTKSupport
import Tote

extension X11Display: DisplayServer {
    var seesOtherWindows: Bool { true }

    var incomingTransport: (any IncomingTransport)? { incoming }

    var overlay: any PreviewOverlay { previewWindow }

    func isOverAnotherWindow(_ device: Ref, than controller: WindowController) -> Bool {
        gdk_device_get_surface_at_position(cast(device.pointer), nil, nil) != controller.surface
    }

    func carry(_ system: SystemDrag, from controller: WindowController, device: Ref) -> (any DragCarrier)? {
        // GDK's drags on X11 follow the pointer alone.
        guard system.drag.contact == .pointer else { return nil }
        // There is one selection for all drags.
        for earlier in SystemDrag.live { earlier.carrier?.abort() }
        return X11Outgoing(system, from: controller, device: device, display: self)
    }

    func didReceiveDrop(in controller: WindowController) {}

    /// A window may have come up under a pointer that has not moved since.
    func confirmRelease(of device: Ref, in controller: WindowController, then answer: @escaping (Bool) -> Void) {
        answer(!isOverAnotherWindow(device, than: controller))
    }
}
