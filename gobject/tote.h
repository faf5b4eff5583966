/* libtote: drag and drop for GTK 4 programs in any language. The comments here become the GIR.
 *
 * A reorder, a zone or a source lives as long as its widget, and does not keep that alive. Its handlers are
 * disconnected when the widget's window is destroyed. A handler that holds the widget keeps it alive until then, or
 * until the object is detached. All calls belong to the main thread. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/**
 * ToteError:
 * @TOTE_ERROR_DECLINED: A list has declined a move, because it is sorted.
 * @TOTE_ERROR_TRANSFER: An item could not be had, made or saved.
 *
 * The codes of %TOTE_ERROR. A cancelled call gives %G_IO_ERROR_CANCELLED instead.
 */
typedef enum {
    TOTE_ERROR_DECLINED,
    TOTE_ERROR_TRANSFER,
} ToteError;

#define TOTE_ERROR (tote_error_quark())
GQuark tote_error_quark(void);

/* ToteUndoStep */

/**
 * ToteUndoStep:
 *
 * One drop in a list, for an app that keeps the history of undo by itself.
 *
 * It names items and not positions, so it still works after the app has changed the lists. It keeps no list alive.
 */
#define TOTE_TYPE_UNDO_STEP (tote_undo_step_get_type())
G_DECLARE_FINAL_TYPE(ToteUndoStep, tote_undo_step, TOTE, UNDO_STEP, GObject)

/**
 * tote_undo_step_undo:
 * @self: a step
 *
 * Puts the items back.
 *
 * Returns: %FALSE if that changes nothing, because they are gone or the step is undone already
 */
gboolean tote_undo_step_undo(ToteUndoStep *self);

/**
 * tote_undo_step_redo:
 * @self: a step that is undone
 *
 * Moves the items again.
 *
 * Returns: whether that changes anything
 */
gboolean tote_undo_step_redo(ToteUndoStep *self);

/* ToteReorder */

/**
 * ToteReorder:
 *
 * Makes a GtkBox, GtkListBox, GtkFlowBox, GtkListView, GtkGridView or GtkColumnView reorder by pointer, touch and
 * keyboard, with an animated gap and undo.
 *
 * It lives as long as its widget, so the app need not keep it.
 */
/**
 * ToteReorder:widget:
 *
 * The container. It is not kept alive.
 */
/**
 * ToteReorder:store:
 *
 * The model that the rows show. Tote changes a GListStore or a GtkStringList by itself, also under a filter. For any
 * other model, connect to #ToteReorder::move. With no store, Tote moves a box's children.
 */
/**
 * ToteReorder:group:
 *
 * Lists with the same group trade items. With none, a drag stays in its list.
 */
/**
 * ToteReorder:handle-class:
 *
 * If it is set, only widgets with this style class lift their row, and they do so at once.
 */
/**
 * ToteReorder:enabled:
 *
 * Whether rows can be lifted and dropped.
 */
/**
 * ToteReorder:enable-undo:
 *
 * Whether Ctrl+Z and Shift+Ctrl+Z undo and redo drops.
 */
/**
 * ToteReorder:dragging:
 *
 * Whether any of the list's rows is being dragged, from its first move until it has landed.
 */
/**
 * ToteReorder::move:
 * @self: the object
 * @from: the item's position
 * @to: the position that it is to have afterwards
 *
 * Asks the app to move one item. It is emitted for each item of a drop, an undo and a redo. The positions are those
 * of the store, below any filter, or with no store those of the rows.
 *
 * Returns: %TRUE if the app has made the move or refuses it, or %FALSE to leave it to Tote
 */
/**
 * ToteReorder::transfer:
 * @self: the object of the list that gets the item
 * @source: the object of the list that has it
 * @from: the item's position there
 * @to: the position that it is to have here
 *
 * Like #ToteReorder::move, for an item from another list of the group.
 *
 * Returns: %TRUE if the app has made the move or refuses it, or %FALSE to leave it to Tote
 */
/**
 * ToteReorder::changed:
 * @self: the object
 *
 * A drop, an undo or a redo has changed the list. This is the time to save it.
 */
/**
 * ToteReorder::undo-step:
 * @self: the object
 * @step: the drop that has just been made
 *
 * Gives each drop to the app's own history. While a handler is connected, Tote records nothing for Ctrl+Z.
 */
/**
 * ToteReorder::failed:
 * @self: the object
 * @error: the reason, in words for the user
 *
 * A move was declined. With no handler, Tote shows the reason at the foot of the window.
 */
#define TOTE_TYPE_REORDER (tote_reorder_get_type())
G_DECLARE_FINAL_TYPE(ToteReorder, tote_reorder, TOTE, REORDER, GObject)

/**
 * tote_reorder_new:
 * @widget: the container
 * @store: (nullable): the model that its rows show
 *
 * Returns: (transfer full): an object that may be released at once, since the widget keeps it too
 */
ToteReorder *tote_reorder_new(GtkWidget *widget, GListModel *store);

/**
 * tote_reorder_watch_factory:
 * @self: the object of a list, grid or column view
 * @factory: the factory that makes its rows, or the cells of one of its columns
 *
 * Lets Tote learn which item each row shows, which GTK tells only to a factory.
 */
void tote_reorder_watch_factory(ToteReorder *self, GtkListItemFactory *factory);

/**
 * tote_reorder_detach:
 * @self: the object
 *
 * Stops the reordering for good. The widget lets go of the object.
 */
void tote_reorder_detach(ToteReorder *self);

/* ToteItem */

/**
 * ToteKind:
 * @TOTE_KIND_FILE: A file or a folder: a local one, a remote one, or one that its source has only promised.
 * @TOTE_KIND_PICTURE: A picture, from a file manager or from a browser. It comes as a file too.
 * @TOTE_KIND_LINK: A link.
 * @TOTE_KIND_TEXT: Plain text.
 *
 * What an item is, or what a zone takes.
 */
typedef enum {
    TOTE_KIND_FILE = 1 << 0,
    TOTE_KIND_PICTURE = 1 << 1,
    TOTE_KIND_LINK = 1 << 2,
    TOTE_KIND_TEXT = 1 << 3,
} ToteKind;

#define TOTE_TYPE_KIND (tote_kind_get_type())
GType tote_kind_get_type(void);

/**
 * ToteItem:
 *
 * One thing that has been dropped or pasted, with all its content here. It never changes. A property that does not
 * apply to it is %NULL.
 */
/**
 * ToteItem:kind:
 *
 * The first of picture, file, link and text that the item can be had as, and that the zone takes.
 */
/**
 * ToteItem:name:
 *
 * The name of a file or a picture, or a link's title if it has one.
 */
/**
 * ToteItem:mime-type:
 *
 * The type of a file, a picture or a text.
 */
/**
 * ToteItem:file:
 *
 * The local file of a file or a picture.
 */
/**
 * ToteItem:text:
 *
 * A text, or a link's address.
 */
/**
 * ToteItem:uri:
 *
 * A link's address, or where a file or a picture has come from.
 */
/**
 * ToteItem:temporary:
 *
 * Whether the file is a copy that Tote has made. The app may move it, and one that is left goes after a day.
 */
#define TOTE_TYPE_ITEM (tote_item_get_type())
G_DECLARE_FINAL_TYPE(ToteItem, tote_item, TOTE, ITEM, GObject)

/**
 * tote_item_save_async:
 * @self: an item
 * @folder: a local folder
 * @cancellable: (nullable): stops a copy that has not begun
 * @callback: (scope async) (nullable): called when it has ended
 * @user_data: for the callback
 *
 * Copies the item into a folder, under a name that is free. A text or a link becomes a text file. The file appears
 * whole or not at all.
 */
void tote_item_save_async(
    ToteItem *self, GFile *folder, GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data);

/**
 * tote_item_save_finish:
 * @self: an item
 * @result: what the callback was given
 * @error: where to put an error
 *
 * Returns: (transfer full): the new file
 */
GFile *tote_item_save_finish(ToteItem *self, GAsyncResult *result, GError **error);

/* ToteDropZone */

/**
 * ToteDropZone:
 *
 * Gives a widget whole items from any app: files, pictures, links and text.
 *
 * It lives as long as its widget, so the app need not keep it.
 */
/**
 * ToteDropZone:widget:
 *
 * The widget that takes drops. It is not kept alive.
 */
/**
 * ToteDropZone:kinds:
 *
 * What it takes; by default, everything. A drag that has none of it is refused, and other items are left out.
 */
/**
 * ToteDropZone:enabled:
 *
 * Whether it takes drops.
 */
/**
 * ToteDropZone:show-progress:
 *
 * Whether Tote shows a dialog with a Cancel button when a drop takes more than half a second.
 */
/**
 * ToteDropZone:hovering:
 *
 * Whether a drag that it would take is over it. The widget then matches `:drop(active)` too.
 */
/**
 * ToteDropZone:busy:
 *
 * Whether a drop's items are on their way.
 */
/**
 * ToteDropZone:progress:
 *
 * How much of them has arrived, from 0 to 1. It stays at 0 for a source that does not tell its size.
 */
/**
 * ToteDropZone::drop:
 * @self: the zone
 * @items: the #ToteItem objects that have arrived, in order; at least one
 * @x: where they were dropped, in the widget's coordinates
 * @y: where they were dropped
 *
 * A drop has arrived. It is not emitted after a cancel.
 */
/**
 * ToteDropZone::failed:
 * @self: the zone
 * @error: the reason, in words for the user
 *
 * One item could not be had; the others still arrive. With no handler, Tote shows the reason at the foot of the window.
 */
#define TOTE_TYPE_DROP_ZONE (tote_drop_zone_get_type())
G_DECLARE_FINAL_TYPE(ToteDropZone, tote_drop_zone, TOTE, DROP_ZONE, GObject)

/**
 * tote_drop_zone_new:
 * @widget: the widget that is to take drops
 *
 * Returns: (transfer full): an object that may be released at once, since the widget keeps it too
 */
ToteDropZone *tote_drop_zone_new(GtkWidget *widget);

/**
 * tote_drop_zone_cancel:
 * @self: the zone
 *
 * Gives up the drops that are on their way.
 */
void tote_drop_zone_cancel(ToteDropZone *self);

/**
 * tote_drop_zone_paste_async:
 * @self: the zone
 * @cancellable: (nullable): gives the paste up
 * @callback: (scope async) (nullable): called when it has ended
 * @user_data: for the callback
 *
 * Gets the clipboard's items that are of the zone's kinds, as a drop would. It fails if any of them does.
 */
void tote_drop_zone_paste_async(
    ToteDropZone *self, GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data);

/**
 * tote_drop_zone_paste_finish:
 * @self: the zone
 * @result: what the callback was given
 * @error: where to put an error
 *
 * Returns: (transfer full): the #ToteItem objects, which may be none
 */
GListModel *tote_drop_zone_paste_finish(ToteDropZone *self, GAsyncResult *result, GError **error);

/**
 * tote_drop_zone_detach:
 * @self: the zone
 *
 * Stops taking drops for good, and gives up those on their way. The widget lets go of the zone.
 */
void tote_drop_zone_detach(ToteDropZone *self);

/* ToteDragSource */

/**
 * ToteDragSource:
 *
 * Drags items from a widget to any app, by pointer, touch and keyboard. They are always copied.
 *
 * It lives as long as its widget, so the app need not keep it.
 */
/**
 * ToteDragSource:widget:
 *
 * The widget that is dragged. It is not kept alive.
 */
/**
 * ToteDragSource:enabled:
 *
 * Whether drags can start.
 */
/**
 * ToteDragSource::prepare:
 * @self: the source
 *
 * The items are about to be lifted or copied, and may still be cleared and added. With none, no drag starts.
 */
/**
 * ToteDragSource::make-file:
 * @self: the source
 * @name: the name that the file was promised under
 * @file: the file to write, in a folder of its own
 * @task: to be answered with g_task_return_boolean() once the file is whole, or with g_task_return_error(). Its
 *   cancellable is cancelled when the receiver gives up.
 *
 * A receiver wants a promised file.
 *
 * Returns: %TRUE if the task will be answered later. Otherwise one that has no answer yet counts as failed.
 */
/**
 * ToteDragSource::ended:
 * @self: the source
 * @dropped: whether something has accepted the items
 *
 * A drag is over. Its receiver may still ask for promised files.
 */
/**
 * ToteDragSource::failed:
 * @self: the source
 * @error: the reason, in words for the user
 *
 * Another app has asked for an item in vain. With no handler, Tote shows the reason at the foot of the window.
 */
#define TOTE_TYPE_DRAG_SOURCE (tote_drag_source_get_type())
G_DECLARE_FINAL_TYPE(ToteDragSource, tote_drag_source, TOTE, DRAG_SOURCE, GObject)

/**
 * tote_drag_source_new:
 * @widget: the widget that is to be dragged
 *
 * Returns: (transfer full): an object that may be released at once, since the widget keeps it too
 */
ToteDragSource *tote_drag_source_new(GtkWidget *widget);

/**
 * tote_drag_source_add_text:
 * @self: the source
 * @text: the text
 *
 * Adds an item that is plain text.
 */
void tote_drag_source_add_text(ToteDragSource *self, const char *text);

/**
 * tote_drag_source_add_link:
 * @self: the source
 * @uri: the address
 * @title: (nullable): what it is called
 *
 * Adds an item that is a link.
 */
void tote_drag_source_add_link(ToteDragSource *self, const char *uri, const char *title);

/**
 * tote_drag_source_add_file:
 * @self: the source
 * @file: a file or a folder
 *
 * Adds an item that is a file which exists.
 */
void tote_drag_source_add_file(ToteDragSource *self, GFile *file);

/**
 * tote_drag_source_add_bytes:
 * @self: the source
 * @name: the name that it gets as a file
 * @mime_type: the type of the bytes
 * @bytes: the content
 *
 * Adds an item whose content is at hand. Receivers get the bytes or a file, as they like.
 */
void tote_drag_source_add_bytes(ToteDragSource *self, const char *name, const char *mime_type, GBytes *bytes);

/**
 * tote_drag_source_add_promised_file:
 * @self: the source
 * @name: the name of the file
 * @mime_type: its type
 *
 * Adds an item that is a file which #ToteDragSource::make-file makes on demand.
 */
void tote_drag_source_add_promised_file(ToteDragSource *self, const char *name, const char *mime_type);

/**
 * tote_drag_source_clear:
 * @self: the source
 *
 * Removes all the items. A drag that is under way keeps its own.
 */
void tote_drag_source_clear(ToteDragSource *self);

/**
 * tote_drag_source_detach:
 * @self: the source
 *
 * Stops offering items for good. The widget lets go of the source.
 */
void tote_drag_source_detach(ToteDragSource *self);

G_END_DECLS
