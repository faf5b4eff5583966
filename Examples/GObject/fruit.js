#!/usr/bin/env -S gjs -m
// A list view that reorders, takes text and files from any app, and drags itself out as a file.
import Gio from 'gi://Gio';
import Gtk from 'gi://Gtk?version=4.0';
import Tote from 'gi://Tote?version=1';

const app = new Gtk.Application();
app.connect('activate', () => {
    const store = new Gio.ListStore({item_type: Gtk.StringObject});
    const add = name => store.append(Gtk.StringObject.new(name));
    ['Apple', 'Pear', 'Plum'].forEach(add);

    const factory = new Gtk.SignalListItemFactory();
    factory.connect('setup', (_, row) => row.set_child(new Gtk.Label({height_request: 40})));
    factory.connect('bind', (_, row) => row.child.set_label(row.item.string));
    const rows = new Gtk.ListView({model: new Gtk.NoSelection({model: store}), factory});
    new Tote.Reorder({widget: rows, store}).watch_factory(factory);
    new Tote.DropZone({widget: rows}).connect('drop', (_, items) => {
        for (let index = 0; index < items.get_n_items(); index++)
            add(items.get_item(index).name ?? items.get_item(index).text);
    });

    const label = new Gtk.Label({label: 'Drag me out', height_request: 60});
    const source = new Tote.DragSource({widget: label});
    source.add_promised_file('fruit.txt', 'text/plain');
    source.connect('make-file', (_, _name, file, task) => {
        const lines = Array.from({length: store.get_n_items()}, (__, index) => `${store.get_item(index).string}\n`);
        file.replace_contents(lines.join(''), null, false, Gio.FileCreateFlags.NONE, null);
        task.return_boolean(true);
    });

    const child = new Gtk.Box({orientation: Gtk.Orientation.VERTICAL});
    child.append(new Gtk.ScrolledWindow({child: rows, vexpand: true}));
    child.append(label);
    const window = new Gtk.ApplicationWindow({application: app, title: 'Fruit', child});
    window.set_default_size(320, 360);
    window.present();
});
app.run([]);
