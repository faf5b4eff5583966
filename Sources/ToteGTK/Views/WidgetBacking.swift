import Tote
internal import ToteGTKSupport

/// Ties a view to a widget. Each keeps the other alive, until nothing else refers to either.
final class WidgetBacking: ViewBacking {
    private struct Link {
        weak var backing: WidgetBacking?
    }

    /// Every public way to a widget sets it first.
    static var factory: (any WidgetFactory)!
    private static let links = Attachment<Link>("tote-view")

    let widget: WidgetPointer
    private weak var view: View?
    /// The view, while GTK holds the widget.
    private var pinned: View?
    /// A window holds its host weakly.
    private var host: (any WindowHost)?
    private var mapping: Connection?

    private init(view: View, widget: WidgetPointer) { (self.view, pinned, self.widget) = (view, view, widget) }

    isolated deinit {
        mapping?.disconnect()
        g_object_ref(widget)
        g_object_remove_toggle_ref(cast(widget), Self.toggled, nil)
        // This may run inside GTK's own release of the widget, so the last reference goes later.
        schedule { [last = Ref(taking: widget)] in withExtendedLifetime(last) {} }
    }

    @discardableResult static func bind(_ view: View, to widget: WidgetPointer) -> WidgetBacking {
        let backing = WidgetBacking(view: view, widget: widget)
        view.backing = backing
        links[widget] = Link(backing: backing)
        g_object_add_toggle_ref(cast(widget), toggled, nil)
        if let window = view as? Window {
            backing.host = factory.makeHost(for: window, widget: widget)
        } else {
            backing.mapping = connect(widget, "map") { _ in _ = widget.native.map { View.adopting($0) } }
            _ = widget.native.map { View.adopting($0) }
        }
        return backing
    }

    static func view(of widget: WidgetPointer) -> View? { links[widget]?.backing?.view }

    /// Like ``view(of:)``, but a control's widget gets its view now if it has none.
    static func viewOrControl(of widget: WidgetPointer) -> View? { view(of: widget) ?? factory.adoptIfControl(widget) }

    private static let toggled: GToggleNotify = { _, object, isLastReference in
        guard let object else { return }
        let address = UInt(bitPattern: object)
        MainActor.assumeIsolated {
            guard let backing = WidgetPointer(bitPattern: address).flatMap({ links[$0]?.backing }) else { return }
            backing.pinned = isLastReference == 0 ? backing.view : nil
        }
    }

    var placement: (window: Window, frame: CGRect)? {
        guard gtk_widget_get_mapped(widget) != 0, let native = widget.native,
            let window = View.adopting(native) as? Window
        else { return nil }
        if native == widget { return (window, CGRect(origin: .zero, size: widget.size)) }
        guard !widget.lineage.contains(where: CustomWidget.isBackstage) else { return nil }
        return widget.bounds(in: native).map { (window, $0) }
    }

    var enclosingView: View? {
        guard let parent = widget.parent, !CustomWidget.isBackstage(parent) else { return nil }
        return parent.lineage.lazy.compactMap(Self.view).first ?? parent.native.map { View.adopting($0) }
    }

    var naturalSize: CGSize {
        let width = CGFloat(widget.measure(GTK_ORIENTATION_HORIZONTAL).natural)
        return CGSize(width: width, height: height(forWidth: width))
    }

    func height(forWidth width: CGFloat) -> CGFloat {
        let width = max(Int32(width), widget.measure(GTK_ORIENTATION_HORIZONTAL).minimum)
        return CGFloat(widget.measure(GTK_ORIENTATION_VERTICAL, for: width).natural)
    }

    var shownText: String? {
        func text(in widget: WidgetPointer) -> String? {
            guard gtk_widget_get_visible(widget) != 0 else { return nil }
            let own =
                isInstance(widget, of: gtk_label_get_type()) ? String(cString: gtk_label_get_text(cast(widget))) : ""
            return own.isEmpty ? widget.children.lazy.compactMap(text).first : own
        }
        return text(in: widget) ?? gtk_widget_get_tooltip_text(widget).map(String.init(cString:))
    }

    var scroller: (any AutoScrolling)? { WindowScroller.around(widget) }

    var isRightToLeft: Bool { gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL }

    func viewDidChange(_ change: ViewChange) {
        MainLoop.requireMainThread("A view")
        guard let view else { return }
        let container = ContainerBehavior.of(widget)
        switch change {
        case .frame where view.parent != nil:
            // A list places its cells when it has done.
            if view.parent?.isLayingOut != true { widget.parent.map(gtk_widget_queue_allocate) }
        case .frame:
            let size = view.assignedFrame.size
            gtk_widget_set_size_request(
                widget, size.width > 0 ? Int32(size.width) : -1, size.height > 0 ? Int32(size.height) : -1)
        case .alpha:
            gtk_widget_set_opacity(widget, view.presentedAlpha)
        case .hidden:
            if let container { return container.setHidden(view.isHidden) }
            gtk_widget_set_visible(widget, flag(!view.isHidden))
        case .interactivity:
            gtk_widget_set_can_target(widget, flag(view.isUserInteractionEnabled))
        case .focusability:
            guard view.isFocusable, gtk_widget_get_focusable(widget) == 0 else { return }
            StyleSheet.install()
            gtk_widget_set_focusable(widget, 1)
            gtk_widget_add_css_class(widget, "tote-focus")
        case .accessibility:
            if view.accessibilityLabel != nil { setAccessibleName(of: widget, to: view.accessibilityLabel) }
            container?.viewDidChange(change)
        case .added where container == nil:
            tote_warn("addSubview does not work on an adopted widget: use that widget's own functions")
        default:
            container?.viewDidChange(change)
        }
    }
}
