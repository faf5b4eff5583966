/* One GtkListView with its default looks, for the benchmarks. With -DWITH_TOTE, it reorders.
 *
 * Usage: list-view equal|self-sizing ROWS [STEP,STEP… CHANGE,CHANGE…]
 * It times the frames in which it scrolls: by the given steps, or else by whatever drag is held at its edge. After each
 * frame it makes the next change, if there is one: it inserts and removes in turn, at the given rows.
 * The rows and the meter are those of Tests/Fixture/ScrollBench.swift. */
#ifdef WITH_TOTE
#include <tote.h>
#else
#include <gtk/gtk.h>
#endif

#define FRAMES 240
#define WARM_UP_DISTANCE 600
#define WARM_UP_STEP 20

static gboolean sizes_rows;
static GListStore *store;
static GtkAdjustment *adjustment;
static char **given_steps, **given_changes;
static double position, steps[FRAMES];
/* The frame that starts the meter is not counted. */
static int frame_count = -1;
static gint64 waited, busy_at_start;

static gint timed_poll(GPollFD *descriptors, guint count, gint timeout) {
    gint64 start = g_get_monotonic_time();
    gint result = g_poll(descriptors, count, timeout);
    waited += g_get_monotonic_time() - start;
    return result;
}

/* It runs whenever the main loop is not waiting for events, so that work between frames counts too. */
static gint64 busy_clock(void) { return g_get_monotonic_time() - waited; }

/* With the theme's padding, these margins make rows as tall as Tote's, so that as many show. */
static void make_row(GtkListItemFactory *factory, GtkListItem *item) {
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", sizes_rows, "height-request", 28,
        "margin-top", 6, "margin-bottom", 6, "margin-start", 12, "margin-end", 12, NULL);
    gtk_list_item_set_child(item, label);
}

static void fill_row(GtkListItemFactory *factory, GtkListItem *item) {
    const char *text = gtk_string_object_get_string(gtk_list_item_get_item(item));
    gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)), text);
}

static void insert_row(guint row, const char *text) {
    g_autoptr(GtkStringObject) item = gtk_string_object_new(text);
    g_list_store_insert(store, row, item);
}

static gboolean change_model(gpointer unused) {
    static int number;
    if (!given_changes[number]) return G_SOURCE_REMOVE;
    guint row = atoi(given_changes[number]);
    if (number % 2 == 0) insert_row(row, "New row");
    else g_list_store_remove(store, row);
    number++;
    return G_SOURCE_REMOVE;
}

static gboolean scroll(GtkWidget *scroller, GdkFrameClock *clock, gpointer unused) {
    double step = frame_count < 0 ? WARM_UP_STEP : atof(given_steps[frame_count]);
    gtk_adjustment_set_value(adjustment, gtk_adjustment_get_value(adjustment) + step);
    return G_SOURCE_CONTINUE;
}

static void report(void) {
    double seconds = (busy_clock() - busy_at_start) / 1e6 / FRAMES;
    g_print("{\"seconds\": %f, \"changes\": [], \"steps\": [", seconds);
    for (int frame = 0; frame < FRAMES; frame++) g_print("%s%.0f", frame ? ", " : "", steps[frame]);
    g_print("]}\n");
    exit(0);
}

static void end_frame(void) {
    double step = gtk_adjustment_get_value(adjustment) - position;
    position += step;
    if (step == 0 || position <= WARM_UP_DISTANCE) return;
    if (frame_count < 0) busy_at_start = busy_clock();
    else steps[frame_count] = step;
    if (++frame_count == FRAMES) report();
    if (given_changes) g_idle_add_full(G_PRIORITY_DEFAULT, change_model, NULL, NULL);
}

static GtkWidget *make_list(int count) {
    store = g_list_store_new(GTK_TYPE_STRING_OBJECT);
    g_autoptr(GString) text = g_string_new(NULL);
    for (int row = 0; row < count; row++) {
        g_string_printf(text, "Row %d", row);
        for (int more = sizes_rows ? row % 5 * 2 : 0; more > 0; more--) g_string_append(text, " and some more words");
        insert_row(row, text->str);
    }
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(make_row), NULL);
    g_signal_connect(factory, "bind", G_CALLBACK(fill_row), NULL);
    GtkWidget *list = gtk_list_view_new(GTK_SELECTION_MODEL(gtk_multi_selection_new(G_LIST_MODEL(store))), factory);
#ifdef WITH_TOTE
    g_autoptr(ToteReorder) reorder = tote_reorder_new(list, G_LIST_MODEL(store));
    tote_reorder_watch_factory(reorder, factory);
#endif
    return list;
}

int main(int argc, char **argv) {
    gtk_init();
    sizes_rows = g_str_equal(argv[1], "self-sizing");
    GtkWidget *scroller = g_object_new(
        GTK_TYPE_SCROLLED_WINDOW, "child", make_list(atoi(argv[2])), "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
    adjustment = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller));
    GtkWidget *window = g_object_new(GTK_TYPE_WINDOW, "child", scroller, NULL);
    gtk_window_set_default_size(GTK_WINDOW(window), 400, 600);
    gtk_window_present(GTK_WINDOW(window));
    if (argc > 4) {
        given_steps = g_strsplit(argv[3], ",", -1);
        given_changes = g_strsplit(argv[4], ",", -1);
        gtk_widget_add_tick_callback(scroller, scroll, NULL, NULL);
    }
    g_main_context_set_poll_func(NULL, timed_poll);
    g_signal_connect_after(gtk_widget_get_frame_clock(window), "after-paint", end_frame, NULL);
    for (;;) g_main_context_iteration(NULL, TRUE);
}
