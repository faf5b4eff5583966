// Preloaded into a program, this makes the X server seem to be ahead of that program's events: asked about the pointer,
// it says that no button is down. A real server says so whenever a release is still on its way.
#define _GNU_SOURCE
#include <X11/extensions/XInput2.h>
#include <dlfcn.h>
#include <gtk/gtk.h>

Bool XIQueryPointer(Display *display, int device, Window window, Window *root, Window *child, double *root_x,
                    double *root_y, double *x, double *y, XIButtonState *buttons, XIModifierState *modifiers,
                    XIGroupState *group) {
    __typeof__(XIQueryPointer) *ask = dlsym(RTLD_NEXT, "XIQueryPointer");
    Bool is_on_screen = ask(display, device, window, root, child, root_x, root_y, x, y, buttons, modifiers, group);
    memset(buttons->mask, 0, buttons->mask_len);
    return is_on_screen;
}

// GDK asks about the pointer when it flushes its events. Under a compositor it does so after each frame.
static gboolean flush_events(gpointer unused) {
    GListModel *windows = gtk_window_get_toplevels();
    for (guint index = 0; index < g_list_model_get_n_items(windows); index++) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, index);
        GdkFrameClock *clock = gtk_widget_get_frame_clock(window);
        if (clock) gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_FLUSH_EVENTS);
    }
    return G_SOURCE_CONTINUE;
}

__attribute__((constructor)) static void start(void) { g_timeout_add(16, flush_events, NULL); }
