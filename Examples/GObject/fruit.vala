// A list box that reorders, takes text and files from any app, and drags itself out as a file.
// Build it with: valac --pkg tote-1 fruit.vala

void activate (Application app) {
    var store = new Gtk.StringList ({"Apple", "Pear", "Plum"});
    var rows = new Gtk.ListBox () { vexpand = true };
    rows.bind_model (store, item => new Gtk.Label (((Gtk.StringObject) item).string) { height_request = 40 });
    new Tote.Reorder (rows, store);
    new Tote.DropZone (rows).drop.connect ((items, x, y) => {
        for (uint index = 0; index < items.get_n_items (); index++) {
            var item = (Tote.Item) items.get_item (index);
            store.append (item.name ?? item.text);
        }
    });

    var label = new Gtk.Label ("Drag me out") { height_request = 60 };
    var source = new Tote.DragSource (label);
    source.add_promised_file ("fruit.txt", "text/plain");
    source.make_file.connect ((name, file, task) => {
        var lines = new StringBuilder ();
        for (uint index = 0; index < store.get_n_items (); index++) {
            lines.append (store.get_string (index) + "\n");
        }
        try {
            file.replace_contents (lines.data, null, false, NONE, null);
            task.return_boolean (true);
        } catch (Error error) {
            task.return_error (error);
        }
        return true;
    });

    var column = new Gtk.Box (VERTICAL, 0);
    column.append (rows);
    column.append (label);
    var window = new Gtk.ApplicationWindow ((Gtk.Application) app) { title = "Fruit", child = column };
    window.set_default_size (320, 360);
    window.present ();
}

int main (string[] arguments) {
    var app = new Gtk.Application (null, 0);
    app.activate.connect (activate);
    return app.run (arguments);
}
