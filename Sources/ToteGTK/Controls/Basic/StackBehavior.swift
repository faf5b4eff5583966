import Tote
internal import ToteControls
internal import ToteGTKSupport

/// Shows a `StackView`, which does its own arithmetic.
final class StackBehavior: ContainerBehavior {
    private var stack: StackView? { view as? StackView }

    init(stack: StackView) {
        let widget = makeWidget(CustomWidget.type, role: GTK_ACCESSIBLE_ROLE_GROUP)
        super.init(view: stack, widget: widget)
        connect(widget, "direction-changed") { _ in gtk_widget_queue_allocate(widget) }
    }

    override func viewDidChange(_ change: ViewChange) {
        switch change {
        case .content: sortChildren()
        default: super.viewDidChange(change)
        }
    }

    override func measure(_ orientation: GtkOrientation, for other: Int32) -> SizeRequest {
        // Inside a cell, nobody would use the answer.
        guard let stack, stack.isSizedByGTK else { return (0, 0) }
        let isWidthKnown = orientation == GTK_ORIENTATION_VERTICAL && other >= 0
        let width = isWidthKnown ? CGFloat(other) : .greatestFiniteMagnitude
        let size = stack.sizeThatFits(CGSize(width: width, height: .greatestFiniteMagnitude))
        guard orientation == GTK_ORIENTATION_VERTICAL else { return (0, Int32(size.width)) }
        let leastHeight = isWidthKnown ? stack.leastHeight(within: width) : 0
        return (Int32(leastHeight), Int32(size.height))
    }

    override func allocate(_ size: CGSize) {
        // The theme, the direction or a widget inside may have changed, of which only GTK knows.
        stack?.arrangeSubviews()
        super.allocate(size)
    }

    /// Screen readers go by the order of the widgets.
    private func sortChildren() {
        var previous: WidgetPointer?
        for view in stack?.arrangedSubviews ?? [] where view.backing != nil && view.widget.parent == widget {
            if gtk_widget_get_prev_sibling(view.widget) != previous {
                gtk_widget_insert_after(view.widget, widget, previous)
            }
            previous = view.widget
        }
    }
}
