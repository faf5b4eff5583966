import Tote
internal import ToteGTKSupport

/// Makes the widgets of what a list holds, with the classes by which the style sheet knows them.
@MainActor enum ListParts {
    static func makeWidget(for cell: ListCell) -> Ref {
        let widget = ToteGTKSupport.makeWidget(CustomWidget.type, role: GTK_ACCESSIBLE_ROLE_LIST_ITEM)
        CellBehavior(view: cell, widget: widget).showLook(of: cell)
        return Ref(widget)
    }

    static func makeWidget(for glyph: GlyphView) -> Ref {
        let widget = ToteGTKSupport.makeWidget(CustomWidget.type, role: GTK_ACCESSIBLE_ROLE_PRESENTATION)
        gtk_widget_add_css_class(widget, "tote-glyph")
        GlyphBehavior(view: glyph, widget: widget).showShape()
        return Ref(widget)
    }

    static func makeWidget(for content: ListContentView) -> Ref {
        let widget = PlainWidgets.make(for: content)
        // Text that is too long for a row of a fixed height must not run into the next.
        gtk_widget_set_overflow(cast(widget.pointer), GTK_OVERFLOW_HIDDEN)
        return widget
    }

    static func makeWidget(for header: ListHeader) -> Ref { makePlainWidget(for: header, className: "tote-header") }

    static func makeWidget(for gap: ListGapView) -> Ref { makePlainWidget(for: gap, className: "tote-gap") }

    static func makeWidget(for face: CardFace) -> Ref { makePlainWidget(for: face, className: "tote-card") }

    private static func makePlainWidget(for view: View, className: String) -> Ref {
        let widget = PlainWidgets.make(for: view)
        gtk_widget_add_css_class(cast(widget.pointer), className)
        return widget
    }
}
