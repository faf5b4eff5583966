/* What plain GTK 4 does, for the benchmarks. Usage: baseline window | send MEGABYTES | receive */
#include <gtk/gtk.h>

#define MIME "application/x-baseline"
#define MEGABYTE (1 << 20)

/* Like Tote's source, it has all that it sends in memory before the drag. */
static char *content;
static int megabytes;
static gint64 start;

static void write_next(gpointer serializer);

/* GDK's X11 stream aborts on a write from inside its own callback. */
static void on_written(GObject *stream, GAsyncResult *result, gpointer serializer) {
    g_idle_add_once(write_next, serializer);
}

static void write_next(gpointer serializer) {
    int left = GPOINTER_TO_INT(gdk_content_serializer_get_task_data(serializer));
    if (left == 0) return gdk_content_serializer_return_success(serializer);
    gdk_content_serializer_set_task_data(serializer, GINT_TO_POINTER(left - 1), NULL);
    const char *piece = content + (gsize)(megabytes - left) * MEGABYTE;
    GOutputStream *stream = gdk_content_serializer_get_output_stream(serializer);
    g_output_stream_write_all_async(stream, piece, MEGABYTE, 0, NULL, on_written, serializer);
}

static void serialize(GdkContentSerializer *serializer) {
    gdk_content_serializer_set_task_data(serializer, GINT_TO_POINTER(megabytes), NULL);
    write_next(serializer);
}

/* Like Tote's receiver, it keeps what arrives in memory. */
static GByteArray *all;
static GInputStream *input;
static char buffer[MEGABYTE];
static void on_read(GObject *stream, GAsyncResult *result, gpointer drop);

static void read_next(gpointer drop) { g_input_stream_read_async(input, buffer, MEGABYTE, 0, NULL, on_read, drop); }

/* GDK's X11 stream forgets a read that starts inside its own callback. */
static void on_read(GObject *stream, GAsyncResult *result, gpointer drop) {
    gssize count = g_input_stream_read_finish(input, result, NULL);
    if (count > 0) {
        g_byte_array_append(all, (guint8 *)buffer, count);
        g_idle_add_once(read_next, drop);
        return;
    }
    g_print("{\"seconds\": %f, \"bytes\": %u}\n", (g_get_monotonic_time() - start) / 1e6, all->len);
    g_byte_array_unref(all);
    gdk_drop_finish(drop, GDK_ACTION_COPY);
}

static void on_open(GObject *drop, GAsyncResult *result, gpointer unused) {
    all = g_byte_array_new();
    input = gdk_drop_read_finish(GDK_DROP(drop), result, NULL, NULL);
    read_next(drop);
}

static gboolean on_drop(GtkDropTargetAsync *target, GdkDrop *drop) {
    start = g_get_monotonic_time();
    gdk_drop_read_async(g_object_ref(drop), (const char *[]){MIME, NULL}, 0, NULL, on_open, NULL);
    return TRUE;
}

int main(int argc, char **argv) {
    gtk_init();
    GtkWidget *window = gtk_window_new();
    GtkWidget *label = gtk_label_new("baseline");
    gtk_window_set_default_size(GTK_WINDOW(window), 300, 300);
    gtk_window_set_child(GTK_WINDOW(window), label);
    if (g_str_equal(argv[1], "send")) {
        megabytes = atoi(argv[2]);
        content = memset(g_malloc_n(megabytes, MEGABYTE), 7, (gsize)megabytes * MEGABYTE);
        gdk_content_register_serializer(G_TYPE_INT, MIME, serialize, NULL, NULL);
        GtkDragSource *source = gtk_drag_source_new();
        gtk_drag_source_set_content(source, gdk_content_provider_new_typed(G_TYPE_INT, 0));
        gtk_widget_add_controller(label, GTK_EVENT_CONTROLLER(source));
    } else if (g_str_equal(argv[1], "receive")) {
        GtkDropTargetAsync *target = gtk_drop_target_async_new(gdk_content_formats_parse(MIME), GDK_ACTION_COPY);
        g_signal_connect(target, "drop", G_CALLBACK(on_drop), NULL);
        gtk_widget_add_controller(label, GTK_EVENT_CONTROLLER(target));
    }
    gtk_window_present(GTK_WINDOW(window));
    for (;;) g_main_context_iteration(NULL, TRUE);
}
