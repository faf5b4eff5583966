#include <gtk/gtk.h>

/* Swift can't use GTK's macros or its variadic functions. */
static inline GtkEventController *stock_drag_source(const char *text) {
    GtkDragSource *source = gtk_drag_source_new();
    gtk_drag_source_set_content(source, gdk_content_provider_new_typed(G_TYPE_STRING, text));
    return GTK_EVENT_CONTROLLER(source);
}

static inline gboolean show_dropped_text(
    GtkDropTarget *target, const GValue *value, double x, double y, gpointer label
) {
    gtk_label_set_text(GTK_LABEL(label), g_value_get_string(value));
    return TRUE;
}

static inline GtkEventController *stock_drop_target(GtkWidget *label) {
    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_STRING, GDK_ACTION_COPY);
    g_signal_connect(target, "drop", G_CALLBACK(show_dropped_text), label);
    return GTK_EVENT_CONTROLLER(target);
}
