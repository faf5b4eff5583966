// Gives widgets to libtote, lets go of them, and prints which are still alive after a collection.
import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import GObject from 'gi://GObject';
import Gtk from 'gi://Gtk?version=4.0';
import Tote from 'gi://Tote?version=1';
import System from 'system';

Gtk.init();

// A size group forgets a widget when that is disposed of, and keeps none alive.
const living = new Gtk.SizeGroup({mode: Gtk.SizeGroupMode.NONE});
let watched = 0;
function watch(name, widget) {
    widget.set_name(name);
    living.add_widget(widget);
    watched++;
    return widget;
}

function runLoop(seconds) {
    const loop = new GLib.MainLoop(null, false);
    GLib.timeout_add(GLib.PRIORITY_DEFAULT, seconds * 1000, () => loop.quit());
    loop.run();
}

const Card = GObject.registerClass(class Card extends Gtk.Box {
    constructor() {
        super();
        this.zone = new Tote.DropZone({widget: this});
        this.source = new Tote.DragSource({widget: this});
    }
});

const Editor = GObject.registerClass(class Editor extends Gtk.Window {
    constructor() {
        super();
        const store = new Gio.ListStore({item_type: Gtk.StringObject});
        this.child = watch('a list box', new Gtk.ListBox());
        new Tote.Reorder({widget: this.child, store}).connect('changed', () => this.close());
        this.zone = new Tote.DropZone({widget: this});
        this.zone.connect('drop', () => this.close());
    }
});

function useAndDropWidgets() {
    new Tote.DropZone({widget: watch('a label that was never shown', new Gtk.Label())});
    const store = Gtk.StringList.new(['Row']);
    const factory = new Gtk.SignalListItemFactory();
    const view = watch('a list view', new Gtk.ListView({model: new Gtk.NoSelection({model: store}), factory}));
    new Tote.Reorder({widget: view, store}).watch_factory(factory);
    const column = new Gtk.Box();
    const card = watch('a card', new Card());
    [card, view].forEach(widget => column.append(widget));
    const windows = [watch('a window', new Gtk.Window({child: column})), watch('an editor', new Editor())];
    windows.forEach(window => window.present());
    runLoop(0.3);
    column.remove(card);
    windows.forEach(window => window.destroy());
}

useAndDropWidgets();
for (let round = 0; round < 10; round++) {
    System.gc();
    runLoop(0.05);
}
print(JSON.stringify({watched, alive: living.get_widgets().map(widget => widget.name)}));
