import Tote
internal import ToteGTKSupport

/// Styles as the tags of a text buffer. The app's own bold and italic tags are read too.
@MainActor enum TextTags {
    private typealias Tag = UnsafeMutablePointer<GtkTextTag>

    private static let prefix = "tote-"
    private static let linkPrefix = prefix + "link:"
    private static let lightestBold = Int(PANGO_WEIGHT_SEMIBOLD.rawValue)

    static func style(at place: UnsafePointer<GtkTextIter>) -> StyledText.Style {
        var style = StyledText.Style()
        for tag in tags(at: place) {
            if property("weight-set", of: tag) { style.isBold = property("weight", of: tag) >= lightestBold }
            if property("style-set", of: tag) {
                style.isItalic = property("style", of: tag) != Int(PANGO_STYLE_NORMAL.rawValue)
            }
            let name = name(of: tag)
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
        for tag in tags(at: start) where name(of: tag).hasPrefix(prefix) {
            gtk_text_buffer_remove_tag(buffer, tag, start, end)
        }
        for name in tagNames(for: style, in: buffer, linkColor: linkColor) {
            gtk_text_buffer_apply_tag_by_name(buffer, name, start, end)
        }
    }

    /// Makes the tags that the buffer lacks.
    private static func tagNames(
        for style: StyledText.Style, in buffer: UnsafeMutablePointer<GtkTextBuffer>?, linkColor: Color
    ) -> [String] {
        let table = gtk_text_buffer_get_tag_table(buffer)
        var names: [String] = []
        func add(_ name: String, configure: (Tag) -> Void) {
            names.append(name)
            guard gtk_text_tag_table_lookup(table, name) == nil else { return }
            let tag = Ref(taking: gtk_text_tag_new(name))
            configure(cast(tag.pointer))
            gtk_text_tag_table_add(table, cast(tag.pointer))
        }
        if style.isBold {
            add(prefix + "bold") { setProperty("weight", of: $0, to: Int(PANGO_WEIGHT_BOLD.rawValue)) }
        }
        if style.isItalic {
            add(prefix + "italic") { setProperty("style", of: $0, to: Int(PANGO_STYLE_ITALIC.rawValue)) }
        }
        if let link = style.link {
            add(linkPrefix + link.absoluteString) { showAsLink($0, in: linkColor) }
        }
        return names
    }

    private static func showAsLink(_ tag: Tag, in color: Color) {
        var rgba = color.rgba
        setProperty("underline", of: tag, to: Int(PANGO_UNDERLINE_SINGLE.rawValue))
        setProperty("foreground", of: tag, to: takeString(gdk_rgba_to_string(&rgba)) ?? "blue")
    }

    private static func name(of tag: Tag) -> String { property("name", of: tag) }

    private static func tags(at place: UnsafePointer<GtkTextIter>) -> [Tag] {
        guard let list = gtk_text_iter_get_tags(place) else { return [] }
        defer { g_slist_free(list) }
        return sequence(first: list) { $0.pointee.next }.map { cast($0.pointee.data) }
    }
}
