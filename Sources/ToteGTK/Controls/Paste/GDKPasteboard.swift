import Tote
internal import ToteGTKSupport
import ToteWire

/// The desktop's clipboard, in the formats that drags use.
final class GDKPasteboard: PasteboardHost {
    private static let ownItems = Attachment<[ItemProvider]>("tote-items")

    /// The display may not be open yet when the pasteboard is made.
    private let server: @MainActor () -> (any DisplayServer)?

    init(server: @escaping @MainActor () -> (any DisplayServer)?) { self.server = server }

    private var clipboard: OpaquePointer? {
        guard let display = gdk_display_get_default() else { return nil }
        return gdk_display_get_clipboard(display)
    }

    func write(_ providers: [ItemProvider], isRestricted: Bool) {
        guard let clipboard else { return }
        let offer = OutgoingOffer(isRestricted ? [] : providers, forClipboard: true)
        let content = ContentProvider.make(formats: offer.formats, on: server()) { try await offer.send($0, write: $1) }
        Self.ownItems[content.pointer] = providers
        gdk_clipboard_set_content(clipboard, cast(content.pointer))
        whenReplaced(clipboard) { offer.stopSharingFiles() }
    }

    func read() async throws -> [ItemProvider] {
        guard let clipboard else { return [] }
        if let content = gdk_clipboard_get_content(clipboard), let own = Self.ownItems[content] { return own }
        let mayBeUnanswered = gdk_clipboard_is_local(clipboard) == 0 && formatNames(of: clipboard).isEmpty
        if mayBeUnanswered { try await server()?.requireClipboardOwnerToAnswer() }
        let names = formatNames(of: clipboard)
        guard !names.isEmpty else { return [] }
        let channel = GDKChannel(source: Ref(clipboard))
        whenReplaced(clipboard, channel.close)
        return try await IncomingOffer(formats: names, channel: channel).items()
    }

    private func formatNames(of clipboard: OpaquePointer) -> [String] {
        let offered = gdk_clipboard_get_formats(clipboard)
        guard gdk_clipboard_is_local(clipboard) != 0 else { return ContentProvider.names(in: offered) }
        // One of the app's own widgets may hold a value that GDK can serialise.
        let serializable = gdk_content_formats_union_serialize_mime_types(gdk_content_formats_ref(offered))
        defer { gdk_content_formats_unref(serializable) }
        return ContentProvider.names(in: serializable)
    }

    private func whenReplaced(_ clipboard: OpaquePointer, _ action: @escaping () -> Void) {
        var replaced: Connection?
        replaced = connect(clipboard, "changed") { _ in
            action()
            replaced.take()?.disconnect()
        }
    }
}
