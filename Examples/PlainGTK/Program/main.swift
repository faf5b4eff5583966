// Tote in a window that plain GTK calls have built, beside GTK's own drag controllers.
import CToteExampleGTK
import ToteGTK

@MainActor func label(_ text: String) -> UnsafeMutablePointer<GtkWidget> {
    let label: UnsafeMutablePointer<GtkWidget> = gtk_label_new(text)
    gtk_widget_set_size_request(label, 260, 56)
    return label
}

gtk_init()
let window: UnsafeMutablePointer<GtkWidget> = gtk_window_new()
let column: UnsafeMutablePointer<GtkWidget> = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8)

// Tote: the rows of our own list box are sources, and a label is a destination.
let list: UnsafeMutablePointer<GtkWidget> = gtk_list_box_new()
for (index, name) in ["Apple", "Pear"].enumerated() {
    gtk_list_box_append(OpaquePointer(list), label(name))
    View.of(gtk_list_box_get_row_at_index(OpaquePointer(list), Int32(index))).draggable(name)
}
let basket = label("Tote target")
View.of(basket).dropDestination(for: String.self) { texts, _ in
    gtk_label_set_text(OpaquePointer(basket), "Tote got \(texts[0])")
    return true
}

// GTK: its own source and target go on working, with each other and with Tote's.
let (stockSource, stockTarget) = (label("Stock source"), label("Stock target"))
gtk_widget_add_controller(stockSource, stock_drag_source("Plum"))
gtk_widget_add_controller(stockTarget, stock_drop_target(stockTarget))

for child in [list, basket, stockSource, stockTarget] {
    gtk_box_append(UnsafeMutablePointer(OpaquePointer(column)), child)
}
gtk_window_set_child(UnsafeMutablePointer(OpaquePointer(window)), column)
gtk_window_present(UnsafeMutablePointer(OpaquePointer(window)))
while g_list_model_get_n_items(gtk_window_get_toplevels()) > 0 { g_main_context_iteration(nil, 1) }
