internal import CToteAdwaita
import ToteGTK
internal import ToteGTKSupport

public final class Box: Widget {
    public init(down: Bool, spacing: Int = 0, _ children: [Widget]) {
        // In a current GTK a box's own role can have no name.
        super.init(makeWidget(gtk_box_get_type(), role: GTK_ACCESSIBLE_ROLE_GROUP))
        gtk_orientable_set_orientation(cast(pointer), down ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL)
        set("spacing", spacing)
        for child in children { gtk_box_append(cast(pointer), child.pointer) }
    }

    public static func row(spacing: Int = 0, _ children: Widget...) -> Box {
        Box(down: false, spacing: spacing, children)
    }

    public static func column(spacing: Int = 0, _ children: Widget...) -> Box {
        Box(down: true, spacing: spacing, children)
    }

    public func even() -> Self { set("homogeneous", true) }
}

/// Holds one child, which can be swapped.
public final class Bin: Widget {
    public init() { super.init(adw_bin_new()) }

    public func show(_ child: Widget?) { adw_bin_set_child(cast(pointer), child?.pointer) }
}

public final class Overlay: Widget {
    public init(_ base: Widget, _ layers: Widget...) {
        super.init(gtk_overlay_new())
        gtk_overlay_set_child(cast(pointer), base.pointer)
        for layer in layers { gtk_overlay_add_overlay(cast(pointer), layer.pointer) }
    }
}

/// Shows one of its pages, with a cross-fade.
public final class Stack: Widget {
    public init(_ pages: Widget...) {
        super.init(gtk_stack_new())
        gtk_stack_set_transition_type(cast(pointer), GTK_STACK_TRANSITION_TYPE_CROSSFADE)
        pages.forEach(add)
    }

    public func add(_ page: Widget) { gtk_stack_add_child(cast(pointer), page.pointer) }

    public func show(_ page: Widget) { gtk_stack_set_visible_child(cast(pointer), page.pointer) }
}

public final class Tabs: Widget {
    public init(_ pages: [(title: String, content: Widget)]) {
        super.init(gtk_notebook_new())
        for page in pages { gtk_notebook_append_page(cast(pointer), page.content.pointer, gtk_label_new(page.title)) }
    }
}

public final class Expander: Widget {
    public init(_ title: String, _ content: Widget) {
        super.init(gtk_expander_new(title))
        gtk_expander_set_child(cast(pointer), content.pointer)
    }
}

public final class Scroller: Widget {
    public init(_ content: Widget, across: Bool = false) {
        super.init(gtk_scrolled_window_new())
        gtk_scrolled_window_set_policy(
            cast(pointer), across ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER, GTK_POLICY_AUTOMATIC)
        gtk_scrolled_window_set_child(cast(pointer), content.pointer)
    }

    /// Tells the scroll bars of a new content size before the layout does, and keeps the middle where it is.
    public func keepMiddle(for content: CGSize) {
        for (adjustment, length) in zip(adjustments, [content.width, content.height]) {
            let (page, upper) = (gtk_adjustment_get_page_size(adjustment), max(gtk_adjustment_get_upper(adjustment), 1))
            let middle = (gtk_adjustment_get_value(adjustment) + page / 2) / upper
            gtk_adjustment_set_upper(adjustment, max(length, page))
            gtk_adjustment_set_value(adjustment, middle * max(length, page) - page / 2)
        }
    }

    /// Lets the pointer pull the content.
    public func pannable() -> Self {
        let pan: OpaquePointer = gtk_gesture_drag_new()
        var start: [Double] = []
        connect(pan, "drag-begin") { [adjustments] _ in start = adjustments.map(gtk_adjustment_get_value) }
        connect(pan, "drag-update") { [adjustments] signal in
            for (axis, value) in start.enumerated() {
                gtk_adjustment_set_value(adjustments[axis], value - signal.double(axis + 1))
            }
        }
        gtk_widget_add_controller(pointer, pan)
        return self
    }

    private var adjustments: [UnsafeMutablePointer<GtkAdjustment>] {
        [gtk_scrolled_window_get_hadjustment(cast(pointer)), gtk_scrolled_window_get_vadjustment(cast(pointer))]
    }
}

/// A sidebar beside the content, which slides over that when the window is narrow.
public final class SplitView: Widget {
    public init(sidebar: Widget, content: Widget) {
        super.init(adw_flap_new())
        adw_flap_set_flap(cast(pointer), sidebar.styled("background").pointer)
        adw_flap_set_separator(cast(pointer), gtk_separator_new(GTK_ORIENTATION_VERTICAL))
        adw_flap_set_content(cast(pointer), content.pointer)
        adw_flap_set_fold_threshold_policy(cast(pointer), ADW_FOLD_THRESHOLD_POLICY_NATURAL)
        set("swipe-to-open", false).set("swipe-to-close", false)
    }

    public func bind(_ toggle: Toggle) {
        g_object_bind_property(pointer, "reveal-flap", toggle.pointer, "active", GBindingFlags(rawValue: 3))
    }

    /// The window's buttons go to whichever header is at the edge.
    public func share(sidebar: HeaderBar, content: HeaderBar) {
        sidebar.set("show-end-title-buttons", false)
        g_object_bind_property(
            pointer, "reveal-flap", content.pointer, "show-start-title-buttons", GBindingFlags(rawValue: 6))
    }

    public func closeIfFolded() { if adw_flap_get_folded(cast(pointer)) != 0 { set("reveal-flap", false) } }
}

/// Shows its content only where there is room for it.
public final class Dispensable: Widget {
    public init(_ content: Widget) {
        super.init(adw_squeezer_new())
        set("allow-none", true)
        adw_squeezer_add(cast(pointer), content.pointer)
    }
}
