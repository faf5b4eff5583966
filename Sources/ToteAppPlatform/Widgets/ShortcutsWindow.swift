internal import ToteGTKSupport

extension AppWindow {
    public typealias Shortcut = (title: String, keys: String)
    public typealias ShortcutGroup = (title: String, shortcuts: [Shortcut])

    public func showShortcuts(_ groups: [ShortcutGroup]) {
        // GTK 4.8 can fill this window only from a builder's XML.
        let builder = Ref(taking: gtk_builder_new_from_string(interfaceXML(for: groups), -1))
        guard let window = gtk_builder_get_object(cast(builder.pointer), "window") else { return }
        gtk_window_set_transient_for(cast(window), cast(pointer))
        gtk_window_present(cast(window))
    }

    private func interfaceXML(for groups: [ShortcutGroup]) -> String {
        let section = objectXML("GtkShortcutsSection", ["max-height": "14"], children: groups.map(groupXML))
        let window = objectXML(
            "GtkShortcutsWindow", id: "window", ["modal": "1", "title": tr("Shortcuts")], children: [section])
        return "<interface>\(window)</interface>"
    }

    private func groupXML(_ group: ShortcutGroup) -> String {
        let shortcuts = group.shortcuts.map { shortcut in
            objectXML("GtkShortcutsShortcut", ["title": shortcut.title, "accelerator": shortcut.keys])
        }
        return objectXML("GtkShortcutsGroup", ["title": group.title], children: shortcuts)
    }

    private func objectXML(
        _ className: String, id: String? = nil, _ properties: KeyValuePairs<String, String>, children: [String] = []
    ) -> String {
        var xml = "<object class='\(className)'"
        if let id { xml += " id='\(id)'" }
        xml += ">"
        for (name, value) in properties {
            xml += "<property name='\(name)'>\(escapedForMarkup(value))</property>"
        }
        for child in children {
            xml += "<child>\(child)</child>"
        }
        return xml + "</object>"
    }
}
