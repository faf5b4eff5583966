#pragma once

/* Tote builds against every GTK from 4.8 on, so it uses calls that later ones deprecate. */
#define GDK_DISABLE_DEPRECATION_WARNINGS
#define GLIB_DISABLE_DEPRECATION_WARNINGS
#define GDK_PIXBUF_DISABLE_DEPRECATION_WARNINGS
#define GDK_PIXBUF_VERSION_MIN_REQUIRED GDK_PIXBUF_VERSION_2_40

#include <X11/XKBlib.h>
#include <X11/Xatom.h>
#include <X11/extensions/XInput2.h>
#include <X11/extensions/shape.h>
#include <cairo-xlib.h>
#include <gdk/wayland/gdkwayland.h>
#include <gdk/x11/gdkx.h>
#include <gio/gunixfdlist.h>
#include <glib-unix.h>
#include <gtk/gtk.h>
#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>
#include <zlib.h>

/* How libdispatch lets a foreign event loop run the main queue. */
int _dispatch_get_main_queue_handle_4CF(void);
void _dispatch_main_queue_callback_4CF(void *message);

/* Swift knows GLib's flags by other names in later versions of GLib. */
static const GParamFlags TOTE_READ_ONLY = G_PARAM_READABLE;
static const GParamFlags TOTE_READ_WRITE = G_PARAM_READWRITE;
static const GParamFlags TOTE_CONSTRUCT_ONLY = G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY;
static const GSignalFlags TOTE_RUN_LAST = G_SIGNAL_RUN_LAST;
static const GSignalMatchType TOTE_MATCH_SIGNAL = G_SIGNAL_MATCH_ID;
static const GDBusCallFlags TOTE_NO_AUTO_START = G_DBUS_CALL_FLAGS_NO_AUTO_START;
static const GFileQueryInfoFlags TOTE_NOT_FOLLOWING_LINKS = G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS;

/* Swift can't call variadic functions, nor take the address of a constant. */
static inline void tote_cancel_drag(GdkDrag *drag) {
    g_signal_emit_by_name(drag, "cancel", GDK_DRAG_CANCEL_USER_CANCELLED);
}

static inline void tote_perform_drop(GdkDrag *drag) { g_signal_emit_by_name(drag, "drop-performed"); }

static inline void tote_forget_selected_action(GdkDrag *drag) { g_object_set(drag, "selected-action", 0, NULL); }

/* Unlike wl_data_device_release, it keeps the proxy, for the events that are on their way. */
static inline void tote_send_data_device_release(struct wl_data_device *device) {
    wl_proxy_marshal((struct wl_proxy *)device, WL_DATA_DEVICE_RELEASE);
}

static inline void tote_activate_action(GtkWidget *widget, const char *name) {
    gtk_widget_activate_action(widget, name, NULL);
}

static inline void tote_click(GtkWidget *button) { g_signal_emit_by_name(button, "clicked"); }

static inline void tote_delete_selection(GtkWidget *text) {
    g_signal_emit_by_name(text, "delete-from-cursor", GTK_DELETE_CHARS, 1);
}

static inline void tote_insert_at_cursor(GtkWidget *text, const char *string) {
    g_signal_emit_by_name(text, "insert-at-cursor", string);
}

static inline void tote_warn(const char *message) { g_log("Tote", G_LOG_LEVEL_WARNING, "%s", message); }

static inline void tote_critical(const char *message) { g_log("Tote", G_LOG_LEVEL_CRITICAL, "%s", message); }

static inline const struct wl_interface *tote_data_device_manager_interface(void) {
    return &wl_data_device_manager_interface;
}

/* Glibc declares renameat2 only for _GNU_SOURCE. The last argument is RENAME_NOREPLACE. */
static inline int tote_rename_without_replacing(const char *from, const char *to) {
    return (int)syscall(SYS_renameat2, AT_FDCWD, from, AT_FDCWD, to, 1);
}

static inline const struct wl_interface *tote_shm_interface(void) { return &wl_shm_interface; }

static inline const struct wl_interface *tote_subcompositor_interface(void) { return &wl_subcompositor_interface; }
