import Tote
internal import ToteGTKSupport

/// Makes the widgets of what a list holds, with the classes by which the style sheet knows them.
@MainActor enum ListParts {
    static func makeWidget(for cell: ListCell) -> Ref {
        let widget = ToteGTKSupport.makeWidget(CustomWidget.type, role: GTK_ACCESSIBLE_ROLE_LIST_ITEM)
        if cell is TableViewCell { gtk_widget_add_css_class(widget, "tote-row") }
        if cell is CollectionViewCell { gtk_widget_add_css_class(widget, "tote-tile") }
        _ = CellBehavior(view: cell, widget: widget)
        return Ref(widget)
    }

    static func makeWidget(for header: ListHeader) -> Ref { makePlainWidget(for: header, className: "tote-header") }

    static func makeWidget(for gap: ListGapView) -> Ref { makePlainWidget(for: gap, className: "tote-gap") }

    private static func makePlainWidget(for view: View, className: String) -> Ref {
        let widget = PlainWidgets.make(for: view)
        gtk_widget_add_css_class(cast(widget.pointer), className)
        return widget
    }
}
