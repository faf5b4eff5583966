import ToteGTK
import ToteGTKSupport

/// A note to drag, and GTK's own expander and notebook, which spring open. The trays report what is dropped on them.
@MainActor enum GTKSprings {
    static func show() {
        let note = Label(frame: CGRect(x: 0, y: 0, width: 100, height: 48))
        note.text = "Note"
        note.draggable("Note")

        let drawer: WidgetPointer = gtk_expander_new("Drawer")
        gtk_expander_set_child(cast(drawer), makeTray("Inside the drawer"))
        View.of(drawer).isSpringLoaded = true

        let tabs: WidgetPointer = gtk_notebook_new()
        for title in ["Inbox", "Archive"] {
            gtk_notebook_append_page(cast(tabs), makeTray("\(title) tray"), gtk_label_new(title))
        }
        View.of(tabs).isSpringLoaded = true

        let column: WidgetPointer = gtk_box_new(GTK_ORIENTATION_VERTICAL, 16)
        for child in [cast(note.widgetPointer), drawer, tabs] { gtk_box_append(cast(column), child) }
        ToteFixture.show(View.of(column), width: 400, height: 400)
    }

    private static func makeTray(_ name: String) -> WidgetPointer {
        let tray: WidgetPointer = gtk_label_new(name)
        gtk_widget_set_size_request(tray, -1, 80)
        View.of(tray).dropDestination(for: String.self) { texts, _ in
            report(["on": name, "texts": texts])
            return true
        }
        return tray
    }
}
