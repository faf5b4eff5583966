import Foundation
import ToteGTK
import ToteGTKSupport

/// `ToteDropZone`, which loads a drop's items before it tells the app of them.
final class DropZoneTenant: Tenant, DropInteractionDelegate {
    nonisolated static let type = ObjectClass(
        name: "ToteDropZone",
        properties: [
            .widget, .enabled,
            Property("kinds", .flags({ ItemKind.type }, default: ItemKind.all.rawValue)),
            Property("show-progress", .boolean(default: true)),
            Property("hovering", .boolean(default: false), .readOnly),
            Property("busy", .boolean(default: false), .readOnly),
            Property("progress", .fraction, .readOnly),
        ],
        signals: [.init(name: "drop", parameters: { [g_list_model_get_type(), .double, .double] }), .failed],
        tenant: DropZoneTenant.self
    ).register()

    private static let progressInterval: TimeInterval = 0.05

    private let object: Object
    private let widget: WidgetPointer
    /// Nil once it has left.
    private weak var view: View?
    private lazy var interaction = DropInteraction(delegate: self)
    private var hovering: Set<ObjectIdentifier> = [] {
        didSet { if hovering.isEmpty != oldValue.isEmpty { showHovering() } }
    }
    /// Of the drops that are still loading.
    private var transfers: [Progress] = []

    init(object: Object, widget: WidgetPointer) {
        self.object = object
        self.widget = widget
        view = View.adoptingAsGuest(widget)
        interaction.allowsSimultaneousDropSessions = true
    }

    var kinds: ItemKind { ItemKind(rawValue: flagsProperty("kinds", of: object)) }

    func followProperties() {
        let isEnabled: Bool = property("enabled", of: object)
        guard isEnabled != (interaction.view != nil) else { return }
        if isEnabled { view?.addInteraction(interaction) } else { view?.removeInteraction(interaction) }
    }

    func leave() {
        view?.removeInteraction(interaction)
        hovering = []
        view = nil
        cancel()
    }

    func cancel() {
        for transfer in transfers { transfer.cancel() }
    }

    // MARK: Hovering

    func dropInteraction(_ interaction: DropInteraction, canHandle session: any DropSession) -> Bool {
        // A widget that is a source too does not take its own items back.
        let isOwn = session.localDragSession?.localContext as? View === view
        let kinds = kinds
        return !isOwn && session.items.contains { kinds.best(for: $0.itemProvider) != nil }
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidEnter session: any DropSession) {
        hovering.insert(ObjectIdentifier(session))
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidUpdate session: any DropSession) -> DropProposal {
        DropProposal(operation: .copy)
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidExit session: any DropSession) {
        hovering.remove(ObjectIdentifier(session))
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidEnd session: any DropSession) {
        hovering.remove(ObjectIdentifier(session))
    }

    /// Themes know this state from GTK's own targets, as `:drop(active)`.
    private func showHovering() {
        guard view != nil else { return }
        if hovering.isEmpty {
            gtk_widget_unset_state_flags(widget, GTK_STATE_FLAG_DROP_ACTIVE)
        } else {
            gtk_widget_set_state_flags(widget, GTK_STATE_FLAG_DROP_ACTIVE, 0)
        }
        publish("hovering", .boolean(!hovering.isEmpty))
    }

    // MARK: Receiving

    func dropInteraction(_ interaction: DropInteraction, performDrop session: any DropSession) async {
        guard let view else { return }
        // The app's handlers may detach the zone, or destroy its widget.
        let kept = Ref(object)
        defer { withExtendedLifetime(kept) {} }
        let corner = widgetCorner
        let point = session.location(in: view)
        let showsProgress: Bool = property("show-progress", of: object)
        session.progressIndicatorStyle = showsProgress ? .default : .none
        hovering.remove(ObjectIdentifier(session))
        begin(session.progress)
        let items = try? await kinds.loadItems(from: session.items.map(\.itemProvider), onError: report)
        end(session.progress)
        // The source must not hear that a drop has arrived of which nothing has.
        guard let items, !items.isEmpty, self.view != nil else { return session.progress.cancel() }
        let list = ItemObject.makeList(of: items)
        let (x, y) = (point.x + corner.x, point.y + corner.y)
        withExtendedLifetime(list) {
            _ = object.emit("drop", .object(list.pointer, g_list_model_get_type()), .number(x), .number(y))
        }
    }

    /// A view's coordinates start at its border, and a widget's inside its padding.
    private var widgetCorner: CGPoint {
        var bounds = graphene_rect_t()
        _ = gtk_widget_compute_bounds(widget, widget, &bounds)
        return CGPoint(x: CGFloat(bounds.origin.x), y: CGFloat(bounds.origin.y))
    }

    private func report(_ error: any Error, of name: String?) {
        view?.reportTransferError(error, of: name, toHandlersOf: object)
    }

    private func begin(_ transfer: Progress) {
        transfers.append(transfer)
        guard transfers.count == 1 else { return }
        publish("progress", .number(0))
        publish("busy", .boolean(true))
        followProgress()
    }

    private func end(_ transfer: Progress) {
        transfers.removeAll { $0 === transfer }
        guard transfers.isEmpty else { return }
        if !transfer.isCancelled { publish("progress", .number(1)) }
        publish("busy", .boolean(false))
    }

    /// `Progress` can't be observed on Linux.
    private func followProgress() {
        schedule(after: Self.progressInterval) { [weak self] in
            guard let self, view != nil, !transfers.isEmpty else { return }
            let mean = transfers.map(\.fractionCompleted).reduce(0, +) / Double(transfers.count)
            followProgress()
            publish("progress", .number(mean))
        }
    }

    private func publish(_ name: String, _ value: Argument) { ObjectClass.publish(name, of: object, as: value) }
}
