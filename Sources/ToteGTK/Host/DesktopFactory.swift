import Tote
internal import ToteGTKSupport

/// Chooses the widget for each class of view, and gives each window its parts.
struct DesktopFactory: WidgetFactory {
    func makeWidget(for view: View) -> Ref {
        switch view {
        case let control as TextControl: TextWidgets.make(for: control)
        case let list as ListView: ListBehavior.makeWidget(for: list)
        case let cell as ListCell: ListParts.makeWidget(for: cell)
        case let header as ListHeader: ListParts.makeWidget(for: header)
        case let glyph as GlyphView: ListParts.makeWidget(for: glyph)
        case let content as ListContentView: ListParts.makeWidget(for: content)
        case let gap as ListGapView: ListParts.makeWidget(for: gap)
        case let face as CardFace: ListParts.makeWidget(for: face)
        default: BasicControls.makeWidget(for: view) ?? PlainWidgets.make(for: view)
        }
    }

    func adoptIfControl(_ widget: WidgetPointer) -> View? { TextWidgets.adoptIfText(widget) }

    func makeWindow() -> Window { Window(engine: .shared) }

    func makeHost(for window: Window, widget: WidgetPointer) -> any WindowHost {
        let native = NativeWindow(window: window, widget: widget, controls: StandardControls())
        // The server must be listening before the first press, and before the first drag enters.
        return WindowController(native: native, server: Desktop.server)
    }
}
