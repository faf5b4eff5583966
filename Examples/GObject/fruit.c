/* A box of labels that reorders, takes text and files from any app, and drags itself out as a file.
 * Build it with: cc fruit.c $(pkg-config --cflags --libs tote-1) */
#include <tote.h>

static void add_row(GtkBox *rows, const char *name) {
    gtk_box_append(rows, g_object_new(GTK_TYPE_LABEL, "label", name, "height-request", 40, NULL));
}

static void add_items(ToteDropZone *zone, GListModel *items, double x, double y, GtkBox *rows) {
    for (guint index = 0; index < g_list_model_get_n_items(items); index++) {
        g_autoptr(ToteItem) item = g_list_model_get_item(items, index);
        g_autofree char *name = NULL;
        g_autofree char *text = NULL;
        g_object_get(item, "name", &name, "text", &text, NULL);
        add_row(rows, name ? name : text);
    }
}

static gboolean make_file(ToteDragSource *source, const char *name, GFile *file, GTask *task, GtkWidget *rows) {
    g_autoptr(GString) lines = g_string_new("");
    for (GtkWidget *row = gtk_widget_get_first_child(rows); row; row = gtk_widget_get_next_sibling(row))
        g_string_append_printf(lines, "%s\n", gtk_label_get_text(GTK_LABEL(row)));
    GError *error = NULL;
    if (g_file_set_contents(g_file_peek_path(file), lines->str, -1, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
    return TRUE;
}

static void activate(GtkApplication *app) {
    GtkWidget *rows = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_widget_set_vexpand(rows, TRUE);
    const char *names[] = {"Apple", "Pear", "Plum"};
    for (guint index = 0; index < G_N_ELEMENTS(names); index++) add_row(GTK_BOX(rows), names[index]);
    g_object_unref(tote_reorder_new(rows, NULL));
    g_autoptr(ToteDropZone) zone = tote_drop_zone_new(rows);
    g_signal_connect(zone, "drop", G_CALLBACK(add_items), rows);

    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", "Drag me out", "height-request", 60, NULL);
    g_autoptr(ToteDragSource) source = tote_drag_source_new(label);
    tote_drag_source_add_promised_file(source, "fruit.txt", "text/plain");
    g_signal_connect(source, "make-file", G_CALLBACK(make_file), rows);

    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(column), rows);
    gtk_box_append(GTK_BOX(column), label);
    GtkWindow *window = g_object_new(GTK_TYPE_APPLICATION_WINDOW, "application", app, "title", "Fruit", NULL);
    gtk_window_set_default_size(window, 320, 360);
    gtk_window_set_child(window, column);
    gtk_window_present(window);
}

int main(int argc, char **argv) {
    g_autoptr(GtkApplication) app = gtk_application_new(NULL, 0);
    g_signal_connect(app, "activate", G_CALLBACK(activate), NULL);
    return g_application_run(G_APPLICATION(app), argc, argv);
}
