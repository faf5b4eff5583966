import Tote
internal import ToteGTKSupport

extension UnsafeMutablePointer<GtkWidget> {
    /// In its parent's coordinates, and without its margins.
    var allocation: GtkAllocation {
        var allocation = GtkAllocation()
        gtk_widget_get_allocation(self, &allocation)
        return allocation
    }

    /// `across` and `down` are the sums of two sides.
    var margins: (left: Int32, top: Int32, across: Int32, down: Int32) {
        let start = gtk_widget_get_margin_start(self)
        let end = gtk_widget_get_margin_end(self)
        let top = gtk_widget_get_margin_top(self)
        let left = gtk_widget_get_direction(self) == GTK_TEXT_DIR_RTL ? end : start
        return (left, top, start + end, top + gtk_widget_get_margin_bottom(self))
    }

    var sizeRequest: (width: Int32, height: Int32) {
        get {
            var request: (width: Int32, height: Int32) = (-1, -1)
            gtk_widget_get_size_request(self, &request.width, &request.height)
            return request
        }
        nonmutating set { gtk_widget_set_size_request(self, newValue.width, newValue.height) }
    }

    /// Of a widget that is a `GtkOrientable`.
    var orientation: Axis {
        gtk_orientable_get_orientation(cast(self)) == GTK_ORIENTATION_VERTICAL ? .vertical : .horizontal
    }

    /// False too for a child that its container has filtered out or scrolled away.
    var isShownByParent: Bool { gtk_widget_get_child_visible(self) != 0 && gtk_widget_get_visible(self) != 0 }

    /// A list view has some two hundred children, of which few show.
    var shownChildren: [WidgetPointer] {
        var shown: [WidgetPointer] = []
        var next = gtk_widget_get_first_child(self)
        while let child = next {
            if child.isShownByParent { shown.append(child) }
            next = gtk_widget_get_next_sibling(child)
        }
        return shown
    }
}

extension CGRect {
    init(_ allocation: GtkAllocation) {
        let origin = CGPoint(x: Int(allocation.x), y: Int(allocation.y))
        self.init(origin: origin, size: CGSize(width: Int(allocation.width), height: Int(allocation.height)))
    }
}
