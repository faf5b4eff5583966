import Tote
internal import ToteGTKSupport

/// What a custom widget does.
@MainActor protocol WidgetBehavior: AnyObject {
    func measure(_ orientation: GtkOrientation, for other: Int32) -> (minimum: Int32, natural: Int32)
    func allocate(_ size: CGSize)
    func draw(on canvas: Canvas)
    /// Whether the widget's children are there only to be styled and drawn out of sight.
    var isBackstage: Bool { get }
}

extension WidgetBehavior {
    var isBackstage: Bool { false }
}

/// The one `GtkWidget` subclass, whose instances differ by their behaviour.
@MainActor enum CustomWidget {
    static let behaviors = Attachment<any WidgetBehavior>("tote-behavior")

    static let type: GType = g_type_register_static_simple(
        gtk_widget_get_type(), uniqueName("ToteWidget"), guint(MemoryLayout<GtkWidgetClass>.size),
        { type, _ in type.map { type in initialize(cast(type)) } }, guint(MemoryLayout<GtkWidget>.size), nil,
        GTypeFlags(rawValue: 0))

    static func isBackstage(_ widget: WidgetPointer) -> Bool { behaviors[widget]?.isBackstage == true }

    /// Two copies of Tote can meet in one process.
    nonisolated static func uniqueName(_ name: String) -> String {
        g_type_from_name(name) == 0 ? name : uniqueName(name + "_")
    }

    private static func initialize(_ type: UnsafeMutablePointer<GtkWidgetClass>) {
        type.pointee.get_request_mode = { _ in GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH }
        type.pointee.measure = { widget, orientation, other, minimum, natural, _, _ in
            let size =
                widget.flatMap { CustomWidget.behaviors[$0] }?.measure(orientation, for: other) ?? (
                    minimum: 0, natural: 0
                )
            minimum?.pointee = size.minimum
            natural?.pointee = size.natural
        }
        type.pointee.size_allocate = { widget, width, height, _ in
            widget.flatMap { CustomWidget.behaviors[$0] }?.allocate(CGSize(width: Int(width), height: Int(height)))
        }
        type.pointee.snapshot = { widget, snapshot in
            guard let widget, let snapshot else { return }
            CustomWidget.behaviors[widget]?.draw(on: Canvas(snapshot: snapshot))
        }
        type.pointee.parent_class.dispose = { object in
            guard let object else { return }
            let widget: WidgetPointer = cast(object)
            for child in widget.children { gtk_widget_unparent(child) }
            let base: UnsafeMutablePointer<GObjectClass> = cast(g_type_class_peek(gtk_widget_get_type()))
            base.pointee.dispose(object)
        }
    }
}
