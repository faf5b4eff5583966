internal import CToteAdwaita
import ToteGTK
internal import ToteGTKSupport

public final class Box: Widget {
    private init(_ orientation: GtkOrientation, spacing: Int, _ children: [Widget]) {
        // In a current GTK a box's own role can have no name.
        super.init(makeWidget(gtk_box_get_type(), role: GTK_ACCESSIBLE_ROLE_GROUP))
        gtk_orientable_set_orientation(cast(pointer), orientation)
        set("spacing", spacing)
        for child in children { gtk_box_append(cast(pointer), child.pointer) }
    }

    public static func row(spacing: Int = 0, _ children: [Widget]) -> Box {
        Box(GTK_ORIENTATION_HORIZONTAL, spacing: spacing, children)
    }

    public static func column(spacing: Int = 0, _ children: [Widget]) -> Box {
        Box(GTK_ORIENTATION_VERTICAL, spacing: spacing, children)
    }

    public static func row(spacing: Int = 0, _ children: Widget...) -> Box { row(spacing: spacing, children) }

    public static func column(spacing: Int = 0, _ children: Widget...) -> Box { column(spacing: spacing, children) }

    /// Gives every child the same room.
    public func even() -> Self { set("homogeneous", true) }
}

/// Holds one child, which can be swapped.
public final class Bin: Widget {
    public init() { super.init(adw_bin_new()) }

    public func show(_ child: Widget?) { adw_bin_set_child(cast(pointer), child?.pointer) }
}

/// Gives its child the largest room of one shape, in whole pixels.
public final class AspectFrame: Widget {
    public init(_ child: Widget, widthToHeight ratio: Double) {
        let middle: Float = 0.5
        super.init(gtk_aspect_frame_new(middle, middle, Float(ratio), flag(false)))
        gtk_aspect_frame_set_child(cast(pointer), child.pointer)
    }
}

/// Brings one child in and out with an animation.
public final class Revealer: Widget {
    public enum Manner {
        case fading, slidingUp

        fileprivate var transition: GtkRevealerTransitionType {
            switch self {
            case .fading: GTK_REVEALER_TRANSITION_TYPE_CROSSFADE
            case .slidingUp: GTK_REVEALER_TRANSITION_TYPE_SLIDE_UP
            }
        }
    }

    public init(_ manner: Manner) {
        super.init(gtk_revealer_new())
        gtk_revealer_set_transition_type(cast(pointer), manner.transition)
        // A child that has gone must not be read out, nor reached by Tab.
        on("notify::child-revealed") { [pointer] in
            let isWanted: Bool = property("reveal-child", of: pointer)
            if !isWanted { gtk_revealer_set_child(cast(pointer), nil) }
        }
    }

    /// Nil takes the child away.
    public func show(_ child: Widget?) {
        if let child, gtk_widget_get_parent(child.pointer) == nil {
            gtk_revealer_set_child(cast(pointer), child.pointer)
        }
        set("can-target", child != nil)
        set("reveal-child", child != nil)
    }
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

public final class Scroller: Widget {
    private typealias Adjustment = UnsafeMutablePointer<GtkAdjustment>

    /// It always scrolls up and down, and with `across` sideways too.
    public init(_ content: Widget, across: Bool = false) {
        super.init(gtk_scrolled_window_new())
        let horizontalPolicy = across ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER
        gtk_scrolled_window_set_policy(cast(pointer), horizontalPolicy, GTK_POLICY_AUTOMATIC)
        gtk_scrolled_window_set_child(cast(pointer), content.pointer)
    }

    /// Tells the scroll bars of a new content size before the layout does, and keeps the middle where it is.
    public func keepMiddle(for content: CGSize) {
        keepMiddle(of: horizontal, contentLength: content.width)
        keepMiddle(of: vertical, contentLength: content.height)
    }

    /// Lets the pointer pull the content.
    public func pannable() -> Self {
        let pan: OpaquePointer = gtk_gesture_drag_new()
        var start: (x: Double, y: Double)?
        connect(pan, "drag-begin") { [horizontal, vertical] _ in
            start = (x: gtk_adjustment_get_value(horizontal), y: gtk_adjustment_get_value(vertical))
        }
        connect(pan, "drag-update") { [horizontal, vertical] signal in
            guard let start else { return }
            gtk_adjustment_set_value(horizontal, start.x - signal.double(1))
            gtk_adjustment_set_value(vertical, start.y - signal.double(2))
        }
        gtk_widget_add_controller(pointer, pan)
        return self
    }

    private var horizontal: Adjustment { gtk_scrolled_window_get_hadjustment(cast(pointer)) }
    private var vertical: Adjustment { gtk_scrolled_window_get_vadjustment(cast(pointer)) }

    private func keepMiddle(of adjustment: Adjustment, contentLength: Double) {
        let page = gtk_adjustment_get_page_size(adjustment)
        let oldLength = max(gtk_adjustment_get_upper(adjustment), 1)
        let newLength = max(contentLength, page)
        let middleFraction = (gtk_adjustment_get_value(adjustment) + page / 2) / oldLength
        gtk_adjustment_set_upper(adjustment, newLength)
        gtk_adjustment_set_value(adjustment, middleFraction * newLength - page / 2)
    }
}

/// A sidebar beside the content, which slides over that when the window is narrow.
public final class SplitView: Widget {
    public init(sidebar: Widget, content: Widget) {
        super.init(adw_flap_new())
        adw_flap_set_flap(cast(pointer), sidebar.styled("background").pointer)
        adw_flap_set_separator(cast(pointer), gtk_separator_new(GTK_ORIENTATION_VERTICAL))
        adw_flap_set_content(cast(pointer), content.pointer)
        // The content's natural width changes with its title, and the sidebar would come and go with that.
        adw_flap_set_fold_threshold_policy(cast(pointer), ADW_FOLD_THRESHOLD_POLICY_MINIMUM)
        set("swipe-to-open", false)
        set("swipe-to-close", false)
    }

    /// Lets the toggle show and hide the sidebar.
    public func bind(_ toggle: Toggle) { toggle.mirror("reveal-flap", of: self) }

    /// The window's buttons go to whichever header is at the edge.
    public func share(sidebar: HeaderBar, content: HeaderBar) {
        sidebar.set("show-end-title-buttons", false)
        let flags = GBindingFlags(rawValue: Binding.syncCreate | Binding.invertBoolean)
        g_object_bind_property(pointer, "reveal-flap", content.pointer, "show-start-title-buttons", flags)
    }

    /// Hides the sidebar if it covers the content.
    public func closeIfFolded() {
        let isFolded = adw_flap_get_folded(cast(pointer)) != 0
        if isFolded { set("reveal-flap", false) }
    }
}

/// Shows its content only where there is room for it.
public final class Dispensable: Widget {
    public init(_ content: Widget) {
        super.init(adw_squeezer_new())
        set("allow-none", true)
        adw_squeezer_add(cast(pointer), content.pointer)
    }
}
