import ToteGTK
internal import ToteGTKSupport

/// Plain text. It is never read as markup.
public final class Text: Widget {
    public init(_ text: String = "") { super.init(gtk_label_new(text)) }

    public var text: String {
        get { property("label", of: pointer) }
        set { set("label", newValue) }
    }

    public func leading() -> Self {
        gtk_label_set_xalign(cast(pointer), 0)
        return self
    }

    /// Cuts the middle out of text that does not fit.
    public func shortened() -> Self {
        gtk_label_set_ellipsize(cast(pointer), PANGO_ELLIPSIZE_MIDDLE)
        return set("single-line-mode", true)
    }

    /// Text that needs more than `lines` is cut short.
    public func wrapped(lines: Int? = nil, centered: Bool = false) -> Self {
        gtk_label_set_wrap_mode(cast(pointer), PANGO_WRAP_WORD_CHAR)
        if let lines {
            gtk_label_set_ellipsize(cast(pointer), PANGO_ELLIPSIZE_END)
            set("lines", lines)
        }
        if centered { gtk_label_set_justify(cast(pointer), GTK_JUSTIFY_CENTER) }
        set("wrap", true)
        // Otherwise the label asks for the width of its whole text.
        set("max-width-chars", 20)
        return self
    }
}

public final class Icon: Widget {
    public init(_ name: String? = nil, size: Int = 16) {
        super.init(gtk_image_new_from_icon_name(name))
        set("pixel-size", size)
    }

    public func show(_ name: String) { set("icon-name", name) }

    /// The theme's icon for a file of this name.
    public func show(fileNamed name: String, isFolder: Bool) {
        let type = isFolder ? "inode/directory" : PictureFile.mimeType(ofFileNamed: name)
        let icon = Ref(taking: g_content_type_get_icon(type))
        gtk_image_set_from_gicon(cast(pointer), cast(icon.pointer))
    }
}

public final class Button: Widget {
    public var action: () -> Void {
        get { Self.actions[pointer] ?? {} }
        set { Self.actions[pointer] = newValue }
    }

    /// The GTK widget holds the action, since it may outlive this object.
    private static let actions = Attachment<() -> Void>("tote-action")

    /// With an icon, the title becomes the tooltip.
    public init(_ title: String, icon: String? = nil, action: @escaping () -> Void = {}) {
        if let icon {
            super.init(gtk_button_new_from_icon_name(icon))
            explained(title)
        } else {
            super.init(gtk_button_new_with_label(title))
        }
        self.action = action
        on("clicked") { [pointer] in Self.actions[pointer]?() }
    }

    public func setTitle(_ title: String) { set("label", title) }
}

public final class Toggle: Widget {
    /// Of the toggles that share a `group`, only one is on.
    public init(_ content: Widget, group: Toggle? = nil, onChoose: @escaping () -> Void = {}) {
        super.init(gtk_toggle_button_new())
        gtk_button_set_child(cast(pointer), content.pointer)
        if let group { gtk_toggle_button_set_group(cast(pointer), cast(group.pointer)) }
        on("toggled") { [pointer] in
            let isOn: Bool = property("active", of: pointer)
            if isOn { onChoose() }
        }
    }

    public var isOn: Bool { property("active", of: pointer) }

    public func choose() { set("active", true) }

    public func release() { set("active", false) }

    public func onChange(_ action: @escaping () -> Void) { on("toggled", action) }

    /// Keeps it and another widget's flag the same.
    func mirror(_ name: String, of other: Widget) {
        let flags = GBindingFlags(rawValue: Binding.syncCreate | Binding.bidirectional)
        g_object_bind_property(other.pointer, name, pointer, "active", flags)
    }
}

public final class ProgressBar: Widget {
    public init() { super.init(gtk_progress_bar_new()) }

    public func show(_ fraction: Double) { gtk_progress_bar_set_fraction(cast(pointer), fraction) }
}

public final class Slider: Widget {
    public init(_ range: ClosedRange<Double>, step: Double) {
        super.init(gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, range.lowerBound, range.upperBound, step))
    }

    public var value: Double {
        get { gtk_range_get_value(cast(pointer)) }
        set { gtk_range_set_value(cast(pointer), newValue) }
    }

    public func onChange(_ action: @escaping () -> Void) { on("value-changed", action) }
}
