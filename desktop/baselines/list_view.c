/* One GtkListView, for the benchmarks. It is built twice: plain, and with -DWITH_TOTE, which makes it reorder.
 *
 * Usage: list-view window | list-view scroll [STEP…]
 * It times the frames in which it scrolls: by the given steps, or else by whatever drag is held at its edge. */
#ifdef WITH_TOTE
#include <tote.h>
#else
#include <gtk/gtk.h>
#endif

#define FRAMES 240

static char **given_steps;
static GtkAdjustment *adjustment;
static gint64 start, times[FRAMES];
static double position, steps[FRAMES];
static int frame_count;

static int compare(const void *a, const void *b) { return *(gint64 *)a - *(gint64 *)b; }

static void make_row(GtkListItemFactory *factory, GtkListItem *item) {
    gtk_list_item_set_child(item, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "height-request", 32, NULL));
}

static void fill_row(GtkListItemFactory *factory, GtkListItem *item) {
    const char *text = gtk_string_object_get_string(gtk_list_item_get_item(item));
    gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)), text);
}

static gboolean scroll(GtkWidget *scroller, GdkFrameClock *clock, gpointer unused) {
    gtk_adjustment_set_value(adjustment, position + g_ascii_strtod(given_steps[frame_count], NULL));
    return G_SOURCE_CONTINUE;
}

static void begin_frame(void) { start = g_get_monotonic_time(); }

static void end_frame(void) {
    double step = gtk_adjustment_get_value(adjustment) - position;
    if (step == 0) return;
    position += step;
    steps[frame_count] = step;
    times[frame_count++] = g_get_monotonic_time() - start;
    if (frame_count < FRAMES) return;
    qsort(times, FRAMES, sizeof *times, compare);
    g_print("{\"seconds\": %f, \"steps\": [", times[FRAMES / 2] / 1e6);
    for (int frame = 0; frame < FRAMES; frame++) g_print("%s%.0f", frame ? ", " : "", steps[frame]);
    g_print("]}\n");
    exit(0);
}

static GtkWidget *make_list(int count) {
    GListStore *store = g_list_store_new(GTK_TYPE_STRING_OBJECT);
    for (int row = 0; row < count; row++) {
        g_autofree char *text = g_strdup_printf("Row %d", row);
        g_autoptr(GtkStringObject) item = gtk_string_object_new(text);
        g_list_store_append(store, item);
    }
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(make_row), NULL);
    g_signal_connect(factory, "bind", G_CALLBACK(fill_row), NULL);
    GtkWidget *list = gtk_list_view_new(GTK_SELECTION_MODEL(gtk_multi_selection_new(G_LIST_MODEL(store))), factory);
    gtk_list_view_set_show_separators(GTK_LIST_VIEW(list), TRUE);
#ifdef WITH_TOTE
    g_autoptr(ToteReorder) reorder = tote_reorder_new(list, G_LIST_MODEL(store));
    tote_reorder_watch_factory(reorder, factory);
#endif
    return list;
}

int main(int argc, char **argv) {
    gtk_init();
    gboolean scrolls = g_str_equal(argv[1], "scroll");
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", make_list(scrolls ? 100000 : 20), NULL);
    adjustment = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller));
    GtkWidget *window = g_object_new(GTK_TYPE_WINDOW, "child", scroller, NULL);
    gtk_window_set_default_size(GTK_WINDOW(window), 400, 600);
    gtk_window_present(GTK_WINDOW(window));
    given_steps = argv + 2;
    if (argc == FRAMES + 2) gtk_widget_add_tick_callback(scroller, scroll, NULL, NULL);
    g_signal_connect(gtk_widget_get_frame_clock(window), "before-paint", begin_frame, NULL);
    g_signal_connect_after(gtk_widget_get_frame_clock(window), "after-paint", end_frame, NULL);
    for (;;) g_main_context_iteration(NULL, TRUE);
}
