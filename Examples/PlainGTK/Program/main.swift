// Tote in a window that plain GTK calls have built, beside GTK's own drag controllers.
import CToteExampleGTK
import ToteGTK

typealias Widget = UnsafeMutablePointer<GtkWidget>

/// What C's `GTK_BOX()` and its kin do.
func cast<Target>(_ widget: Widget) -> UnsafeMutablePointer<Target> {
    UnsafeMutablePointer(OpaquePointer(widget))
}

@MainActor func makeLabel(_ text: String) -> Widget {
    let label: Widget = gtk_label_new(text)
    gtk_widget_set_size_request(label, 260, 56)
    return label
}

gtk_init()
let window: Widget = gtk_window_new()
let column: Widget = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8)

// Tote: the rows of our own list box are sources, and a label is a destination.
let list: Widget = gtk_list_box_new()
for (index, name) in ["Apple", "Pear"].enumerated() {
    gtk_list_box_append(OpaquePointer(list), makeLabel(name))
    let row: UnsafeMutablePointer<GtkListBoxRow> = gtk_list_box_get_row_at_index(OpaquePointer(list), Int32(index))
    View.of(row).draggable(name)
}
let basket = makeLabel("Tote target")
View.of(basket).dropDestination(for: String.self) { texts, _ in
    gtk_label_set_text(OpaquePointer(basket), "Tote got \(texts[0])")
    return true
}

// GTK: its own source and target go on working, with each other and with Tote's.
let stockSource = makeLabel("Stock source")
gtk_widget_add_controller(stockSource, stock_drag_source("Plum"))
let stockTarget = makeLabel("Stock target")
gtk_widget_add_controller(stockTarget, stock_drop_target(stockTarget))

for child in [list, basket, stockSource, stockTarget] {
    gtk_box_append(cast(column), child)
}
gtk_window_set_child(cast(window), column)
gtk_window_present(cast(window))

// The program keeps its own main loop, which runs until the window is closed.
while g_list_model_get_n_items(gtk_window_get_toplevels()) > 0 {
    g_main_context_iteration(nil, 1)
}
