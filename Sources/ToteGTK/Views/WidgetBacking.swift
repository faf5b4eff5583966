import Tote
internal import ToteGTKSupport

/// Ties a view to a widget.
final class WidgetBacking: ViewBacking {
    /// Who keeps whom alive.
    enum Hold {
        /// Each keeps the other, until nothing else refers to either. It takes a toggle reference, which works only
        /// while no other language's binding has one.
        case mutual
        /// The widget keeps the view, and the view loses its backing when the widget goes.
        case guest
    }

    /// The widget's side of the tie. It goes when the widget is finalized.
    @MainActor private final class Link {
        weak var backing: WidgetBacking?

        init(to backing: WidgetBacking) { self.backing = backing }

        isolated deinit { backing?.widgetDidGo() }
    }

    /// Every public way to a widget sets it first.
    static var factory: (any WidgetFactory)!
    private static let links = Attachment<Link>("tote-view")

    let widget: WidgetPointer
    private(set) var hold = Hold.guest
    private weak var view: View?
    /// The view and its controller, while GTK holds the widget.
    private var pinned: (view: View, controller: ViewController?)?
    /// A window holds its host weakly.
    private var host: (any WindowHost)?
    private var connections: [Connection] = []
    private var layerStyle: LayerStyle?

    private init(view: View, widget: WidgetPointer) {
        self.view = view
        self.widget = widget
        pinned = (view, view.controller)
    }

    isolated deinit {
        for connection in connections { connection.disconnect() }
        guard hold == .mutual else { return }
        g_object_ref(widget)
        g_object_remove_toggle_ref(cast(widget), Self.toggled, nil)
        // This may run inside GTK's own release of the widget, so the last reference goes later.
        schedule { [last = Ref(taking: widget)] in withExtendedLifetime(last) {} }
    }

    @discardableResult static func bind(_ view: View, to widget: WidgetPointer, hold: Hold = .mutual) -> WidgetBacking {
        let backing = WidgetBacking(view: view, widget: widget)
        view.backing = backing
        links[widget] = Link(to: backing)
        // A guest has no say in when its widget goes, but it must be on the main thread.
        if hold == .guest { whenDestroyed(widget) {} }
        if let window = view as? Window {
            backing.host = factory.makeHost(for: window, widget: widget)
        } else {
            backing.watchPlaceInWindow()
            backing.adoptWindow()
        }
        backing.strengthen(to: hold)
        return backing
    }

    /// A hold never becomes weaker, since Swift code may be relying on it.
    func strengthen(to wanted: Hold) {
        guard hold == .guest, wanted == .mutual else { return }
        hold = .mutual
        g_object_add_toggle_ref(cast(widget), Self.toggled, nil)
        adoptWindow()
    }

    private func widgetDidGo() {
        view?.backing = nil
        pinned = nil
    }

    private func watchPlaceInWindow() {
        connections = [
            connect(widget, "notify::root") { [weak view] _ in view?.joinUndoManagerAround() },
            connect(widget, "map") { [weak self] _ in self?.didMap() },
            connect(widget, "unmap") { [weak view] _ in view?.controller?.setShowing(false) },
        ]
    }

    private func didMap() {
        adoptWindow()
        // A controller may have been given a view that had its widget already.
        pinned?.controller = view?.controller
        view?.controller?.setShowing(true)
    }

    /// A window must be listening for input and drags as soon as it holds a view.
    private func adoptWindow() {
        if let native = widget.native { _ = View.adopting(native, hold: hold) }
    }

    static func of(_ widget: WidgetPointer) -> WidgetBacking? { links[widget]?.backing }

    static func view(of widget: WidgetPointer) -> View? { of(widget)?.view }

    private static let toggled: GToggleNotify = { _, object, isLastReference in
        guard let object else { return }
        // A pointer is not `Sendable`, and a number is.
        let address = UInt(bitPattern: object)
        MainActor.assumeIsolated {
            guard let widget = WidgetPointer(bitPattern: address), let backing = links[widget]?.backing else { return }
            backing.pinned = isLastReference == 0 ? backing.view.map { ($0, $0.controller) } : nil
        }
    }

    var placement: (window: Window, frame: CGRect)? {
        guard gtk_widget_get_mapped(widget) != 0, let native = widget.native else { return nil }
        let root = Self.view(of: native) ?? View.adopting(native, hold: hold)
        guard let window = root as? Window else { return nil }
        if native == widget { return (window, CGRect(origin: .zero, size: widget.size)) }
        guard !widget.lineage.contains(where: CustomWidget.isBackstage) else { return nil }
        return widget.bounds(in: native).map { (window, $0) }
    }

    var enclosingView: View? {
        guard let parent = widget.parent, !CustomWidget.isBackstage(parent) else { return nil }
        if let nearest = parent.lineage.lazy.compactMap(Self.view).first { return nearest }
        return parent.native.map { View.adopting($0, hold: hold) }
    }

    var naturalSize: CGSize {
        let width = CGFloat(widget.measure(GTK_ORIENTATION_HORIZONTAL).natural)
        return CGSize(width: width, height: height(forWidth: width))
    }

    func contentSize(within width: CGFloat) -> CGSize? {
        if let container = ContainerBehavior.of(widget) { return container.contentSize(within: width) }
        let natural = CGFloat(widget.measure(GTK_ORIENTATION_HORIZONTAL).natural)
        let fitted = width.clamped(from: 0, to: natural)
        return CGSize(width: fitted, height: height(forWidth: fitted))
    }

    private func height(forWidth width: CGFloat) -> CGFloat {
        let width = max(Int32(width), widget.measure(GTK_ORIENTATION_HORIZONTAL).minimum)
        return CGFloat(widget.measure(GTK_ORIENTATION_VERTICAL, for: width).natural)
    }

    var shownText: String? { Self.firstText(in: widget) ?? widget.tooltip }

    static func firstText(in widget: WidgetPointer) -> String? {
        guard gtk_widget_get_visible(widget) != 0 else { return nil }
        if isInstance(widget, of: gtk_label_get_type()) {
            let text = String(cString: gtk_label_get_text(cast(widget)))
            if !text.isEmpty { return text }
        }
        return widget.children.lazy.compactMap(firstText).first
    }

    var isRightToLeft: Bool { gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL }

    func viewDidChange(_ change: ViewChange) {
        MainLoop.requireMainThread("A view")
        guard let view else { return }
        let container = ContainerBehavior.of(widget)
        switch change {
        case .frame:
            followFrame(of: view)
        case .fitting:
            gtk_widget_queue_resize(widget)
        case .alpha:
            gtk_widget_set_opacity(widget, view.presentedAlpha)
        case .hidden:
            if let container { return container.setHidden(view.isHidden) }
            gtk_widget_set_visible(widget, flag(!view.isHidden))
        case .interactivity:
            gtk_widget_set_can_target(widget, flag(view.isUserInteractionEnabled))
        case .focusability:
            if view.isFocusable { makeFocusable() }
        case .accessibility:
            if view.accessibilityLabel != nil { setAccessibleName(of: widget, to: view.accessibilityLabel) }
            container?.viewDidChange(change)
        case .appearance where container?.drawsLayer != true:
            showLayerByStyle(of: view)
            container?.viewDidChange(change)
        case .added where container == nil:
            tote_warn("addSubview does not work on an adopted widget: use that widget's own functions")
        default:
            container?.viewDidChange(change)
        }
    }

    private func showLayerByStyle(of view: View) {
        guard let layer = view.existingLayer else { return }
        if layerStyle == nil { layerStyle = LayerStyle(for: widget) }
        layerStyle?.show(layer)
    }

    private func followFrame(of view: View) {
        guard let parent = view.parent else {
            // A controller's view takes the room that it is given, and must not keep its window from shrinking.
            if view.controller == nil { requestSize(view.assignedFrame.size) }
            return
        }
        // A view that is laying out tells of all its subviews at once, when it has done.
        guard !parent.isLayingOut, let holder = widget.parent else { return }
        gtk_widget_queue_allocate(holder)
    }

    /// A side of zero is left to GTK.
    private func requestSize(_ size: CGSize) {
        let width = size.width > 0 ? Int32(size.width) : -1
        let height = size.height > 0 ? Int32(size.height) : -1
        gtk_widget_set_size_request(widget, width, height)
    }

    private func makeFocusable() {
        guard gtk_widget_get_focusable(widget) == 0 else { return }
        StyleSheet.install()
        gtk_widget_set_focusable(widget, 1)
        gtk_widget_add_css_class(widget, "tote-focus")
    }
}
