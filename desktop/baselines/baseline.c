/* What plain GTK 4 does, for the benchmarks. Usage: baseline window | scroll PIXELS | send MEGABYTES | receive */
#include <gtk/gtk.h>

#define MIME "application/x-baseline"
#define MEGABYTE (1 << 20)
#define FRAMES 240

static double amount;
static gint64 start, frames[FRAMES];
static int frame_count;

static int compare(const void *a, const void *b) { return *(gint64 *)a - *(gint64 *)b; }

static void make_row(GtkListItemFactory *factory, GtkListItem *item) {
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "height-request", 32, NULL);
    gtk_list_item_set_child(item, label);
}

static void fill_row(GtkListItemFactory *factory, GtkListItem *item) {
    g_autofree char *text = g_strdup_printf("Row %u", gtk_list_item_get_position(item));
    gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)), text);
}

static gboolean scroll(GtkWidget *scroller, GdkFrameClock *clock, gpointer unused) {
    GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller));
    gtk_adjustment_set_value(adjustment, gtk_adjustment_get_value(adjustment) + amount);
    return G_SOURCE_CONTINUE;
}

static void begin_frame(void) { start = g_get_monotonic_time(); }

static void end_frame(void) {
    frames[frame_count++] = g_get_monotonic_time() - start;
    if (frame_count < FRAMES) return;
    qsort(frames, FRAMES, sizeof *frames, compare);
    g_print("{\"seconds\": %f}\n", frames[FRAMES / 2] / 1e6);
    exit(0);
}

static GtkWidget *make_list(void) {
    GtkStringList *rows = gtk_string_list_new(NULL);
    for (int row = 0; row < 1000000; row++) gtk_string_list_append(rows, "");
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(make_row), NULL);
    g_signal_connect(factory, "bind", G_CALLBACK(fill_row), NULL);
    GtkWidget *list = gtk_list_view_new(GTK_SELECTION_MODEL(gtk_multi_selection_new(G_LIST_MODEL(rows))), factory);
    /* As in Tote's table. Lines across the window make each frame damage all of it. */
    gtk_list_view_set_show_separators(GTK_LIST_VIEW(list), TRUE);
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, NULL);
    gtk_widget_add_tick_callback(scroller, scroll, NULL, NULL);
    return scroller;
}

static void write_next(gpointer serializer);

/* GDK's X11 stream aborts on a write from inside its own callback. */
static void on_written(GObject *stream, GAsyncResult *result, gpointer serializer) {
    g_idle_add_once(write_next, serializer);
}

static void write_next(gpointer serializer) {
    static char piece[MEGABYTE];
    int left = GPOINTER_TO_INT(gdk_content_serializer_get_task_data(serializer));
    if (left == 0) return gdk_content_serializer_return_success(serializer);
    gdk_content_serializer_set_task_data(serializer, GINT_TO_POINTER(left - 1), NULL);
    GOutputStream *stream = gdk_content_serializer_get_output_stream(serializer);
    g_output_stream_write_all_async(stream, piece, MEGABYTE, 0, NULL, on_written, serializer);
}

static void serialize(GdkContentSerializer *serializer) {
    gdk_content_serializer_set_task_data(serializer, GINT_TO_POINTER((int)amount), NULL);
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
    amount = argc > 2 ? g_ascii_strtod(argv[2], NULL) : 0;
    gboolean scrolls = g_str_equal(argv[1], "scroll");
    GtkWidget *window = gtk_window_new(), *content = scrolls ? make_list() : gtk_label_new("baseline");
    gtk_window_set_default_size(GTK_WINDOW(window), scrolls ? 400 : 300, scrolls ? 600 : 300);
    gtk_window_set_child(GTK_WINDOW(window), content);
    if (g_str_equal(argv[1], "send")) {
        gdk_content_register_serializer(G_TYPE_INT, MIME, serialize, NULL, NULL);
        GtkDragSource *source = gtk_drag_source_new();
        gtk_drag_source_set_content(source, gdk_content_provider_new_typed(G_TYPE_INT, 0));
        gtk_widget_add_controller(content, GTK_EVENT_CONTROLLER(source));
    } else if (g_str_equal(argv[1], "receive")) {
        GtkDropTargetAsync *target = gtk_drop_target_async_new(gdk_content_formats_parse(MIME), GDK_ACTION_COPY);
        g_signal_connect(target, "drop", G_CALLBACK(on_drop), NULL);
        gtk_widget_add_controller(content, GTK_EVENT_CONTROLLER(target));
    }
    gtk_window_present(GTK_WINDOW(window));
    if (scrolls) {
        g_signal_connect(gtk_widget_get_frame_clock(window), "before-paint", begin_frame, NULL);
        g_signal_connect_after(gtk_widget_get_frame_clock(window), "after-paint", end_frame, NULL);
    }
    for (;;) g_main_context_iteration(NULL, TRUE);
}
