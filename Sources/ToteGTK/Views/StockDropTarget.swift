internal import ToteGTKSupport

/// A `GtkDropTarget` or a `GtkDropTargetAsync`.
struct StockDropTarget {
    let controller: Ref

    var takesOnlyText: Bool {
        guard !isAsync else { return false }
        var count: gsize = 0
        let types = gtk_drop_target_get_gtypes(cast(controller.pointer), &count)
        return count == 1 && types?.pointee == g_type_from_name("gchararray")
    }

    func takes(_ formats: OpaquePointer?) -> Bool {
        let target: OpaquePointer = cast(controller.pointer)
        let wanted = isAsync ? gtk_drop_target_async_get_formats(target) : gtk_drop_target_get_formats(target)
        // A target that names no formats takes any.
        return wanted == nil || gdk_content_formats_match(wanted, formats) != 0
    }

    private var isAsync: Bool { isInstance(controller.pointer, of: gtk_drop_target_async_get_type()) }
}

extension UnsafeMutablePointer<GtkWidget> {
    var dropTargets: [StockDropTarget] {
        let types = [gtk_drop_target_get_type(), gtk_drop_target_async_get_type()]
        return types.flatMap(controllers).map(StockDropTarget.init)
    }
}
