import ToteGTK
internal import ToteGTKSupport

/// Shows short messages over its content, the newest in place of the last.
///
/// libadwaita's own toasts crash if one is dismissed while it slides in, and they cut a message to one line.
public final class Toasts: Widget {
    private static let shortestStay = Duration.seconds(5)
    private static let stayPerCharacter = Duration.milliseconds(40)

    private let revealer = Revealer(.fading)
    private var buttonTitle: String?
    private var expiry: Task<Void, Never>?

    public init(_ content: Widget) {
        revealer.aligned(.center, .end).padded(12, 18)
        super.init(gtk_overlay_new())
        gtk_overlay_set_child(cast(pointer), content.pointer)
        gtk_overlay_add_overlay(cast(pointer), revealer.pointer)
    }

    public func show(_ message: String, button: TitledAction? = nil) {
        revealer.show(makeToast(message, button: button))
        buttonTitle = button?.title
        expiry?.cancel()
        expiry = Task { [weak self] in
            try? await Task.sleep(for: Self.shortestStay + Self.stayPerCharacter * message.count)
            if !Task.isCancelled { self?.dismiss() }
        }
    }

    public func isShowing(button title: String) -> Bool { buttonTitle == title }

    public func dismiss(ifButtonIs title: String) {
        if isShowing(button: title) { dismiss() }
    }

    private func dismiss() {
        expiry?.cancel()
        buttonTitle = nil
        revealer.show(nil)
    }

    private func makeToast(_ message: String, button: TitledAction?) -> Widget {
        let text = Text(message).leading().wrapped(lines: 5).expanding(down: false).set("max-width-chars", 70)
        var parts: [Widget] = [text]
        if let button {
            let offer = Button(button.title) { [weak self] in
                // A toast that is fading out has been taken back.
                guard self?.buttonTitle == button.title else { return }
                self?.dismiss()
                button.action()
            }
            parts.append(offer.aligned(.center, .center).leavingFocus())
        }
        let close = Button(tr("Dismiss"), icon: "window-close-symbolic") { [weak self] in self?.dismiss() }
        parts.append(close.styled("flat", "circular").aligned(.center, .center).leavingFocus())
        return Box.row(spacing: 8, parts).styled("message")
    }
}
