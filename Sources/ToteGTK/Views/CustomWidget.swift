import Tote
internal import ToteGTKSupport

/// What a custom widget does.
@MainActor protocol WidgetBehavior: AnyObject {
    func measure(_ orientation: GtkOrientation, for other: Int32) -> SizeRequest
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

    static let type = registerType(
        "ToteWidget", parent: gtk_widget_get_type(), class: GtkWidgetClass.self, instance: GtkWidget.self
    ) { type, _ in
        if let type { CustomWidget.initialize(cast(type)) }
    }

    static func isBackstage(_ widget: WidgetPointer) -> Bool { behaviors[widget]?.isBackstage == true }

    private static func initialize(_ type: UnsafeMutablePointer<GtkWidgetClass>) {
        type.pointee.get_request_mode = { _ in GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH }
        type.pointee.measure = { widget, orientation, other, minimum, natural, _, _ in
            guard let widget else { return }
            let request = CustomWidget.behaviors[widget]?.measure(orientation, for: other)
            minimum?.pointee = request?.minimum ?? 0
            natural?.pointee = request?.natural ?? 0
        }
        type.pointee.size_allocate = { widget, width, height, _ in
            guard let widget else { return }
            CustomWidget.behaviors[widget]?.allocate(CGSize(width: Int(width), height: Int(height)))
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
