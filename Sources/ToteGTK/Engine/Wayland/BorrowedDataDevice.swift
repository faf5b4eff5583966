internal import ToteGTKSupport

/// A `wl_data_device` that lives just long enough to start one drag, so that the drag's events go to GDK's own device.
@MainActor final class BorrowedDataDevice {
    private let display: WaylandDisplay
    private let device: OpaquePointer
    private var listener: WaylandListener?
    private var offers: [OpaquePointer] = []
    private var isDragOver = false

    init(from manager: OpaquePointer, display: WaylandDisplay) {
        self.display = display
        device = wl_data_device_manager_get_data_device(manager, display.seat.seat)
        listener = WaylandListener(to: device) { [unowned self] event in
            if event.name == "data_offer", let offer = event.object(0) { offers.append(offer) }
        }
    }

    func startDrag(of source: OpaquePointer, from origin: OpaquePointer?, icon: OpaquePointer?, serial: UInt32) {
        wl_data_device_start_drag(device, source, origin, icon, serial)
        // Weston 10 and 14 offer the drag to this device if the finger is still on our surface, and wlroots offers it
        // the clipboard. An offer to a destroyed device breaks the connection, so it stays until all of them have come.
        tote_send_data_device_release(device)
        display.afterRoundTrip { [self] in
            wl_data_device_destroy(device)
            if isDragOver { destroyOffers() }
        }
    }

    /// One of them may be the drag's own, and destroying that would cancel the drag. So they wait for its end.
    func destroyOffers() {
        isDragOver = true
        for offer in offers { wl_data_offer_destroy(offer) }
        offers = []
    }
}
