import Tote
internal import ToteGTKSupport

/// Styles as the tags of a text buffer. The app's own bold and italic tags are read too.
@MainActor enum TextTags {
    private typealias Tag = UnsafeMutablePointer<GtkTextTag>

    private static let prefix = "tote-"
    private static let linkPrefix = prefix + "link:"

    static func style(at place: UnsafePointer<GtkTextIter>) -> StyledText.Style {
        var style = StyledText.Style()
        for tag in tags(at: place) {
            if property("weight-set", of: tag) { style.isBold = property("weight", of: tag) >= 600 }
            if property("style-set", of: tag) {
                style.isItalic = property("style", of: tag) != Int(PANGO_STYLE_NORMAL.rawValue)
            }
            let name: String = property("name", of: tag)
            if name.hasPrefix(linkPrefix) { style.link = URL(string: String(name.dropFirst(linkPrefix.count))) }
        }
        return style
    }

    static func apply(
        _ style: StyledText.Style, from start: UnsafePointer<GtkTextIter>, to end: UnsafePointer<GtkTextIter>,
        linkColor: Color
    ) {
        let buffer = gtk_text_iter_get_buffer(start)
        // Text takes the tags of the place where it is inserted.
        for tag in tags(at: start) where (property("name", of: tag) as String).hasPrefix(prefix) {
            gtk_text_buffer_remove_tag(buffer, tag, start, end)
        }
        func add(_ name: String, configure: (Tag) -> Void) {
            let table = gtk_text_buffer_get_tag_table(buffer)
            if gtk_text_tag_table_lookup(table, name) == nil {
                let tag = Ref(taking: gtk_text_tag_new(name))
                configure(cast(tag.pointer))
                gtk_text_tag_table_add(table, cast(tag.pointer))
            }
            gtk_text_buffer_apply_tag_by_name(buffer, name, start, end)
        }
        if style.isBold { add(prefix + "bold") { setProperty("weight", of: $0, to: 700) } }
        if style.isItalic {
            add(prefix + "italic") { setProperty("style", of: $0, to: Int(PANGO_STYLE_ITALIC.rawValue)) }
        }
        guard let link = style.link else { return }
        add(linkPrefix + link.absoluteString) { tag in
            var color = linkColor.rgba
            setProperty("underline", of: tag, to: Int(PANGO_UNDERLINE_SINGLE.rawValue))
            setProperty("foreground", of: tag, to: takeString(gdk_rgba_to_string(&color)) ?? "blue")
        }
    }

    private static func tags(at place: UnsafePointer<GtkTextIter>) -> [Tag] {
        guard let list = gtk_text_iter_get_tags(place) else { return [] }
        defer { g_slist_free(list) }
        return sequence(first: list) { $0.pointee.next }.map { cast($0.pointee.data) }
    }
}
