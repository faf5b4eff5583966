import Tote

enum AppStyle {
    static let css = """
        .page { font-weight: normal; padding: 6px 12px; }
        .banner { background: alpha(@warning_bg_color, 0.25); padding: 8px 12px; }
        .thumbnail { border-radius: 6px; }
        .tile { border-radius: 10px; background: alpha(currentColor, 0.07); }
        .tile.waiting { background: alpha(@accent_bg_color, 0.15); }
        .tile.failed { background: alpha(#99c1f1, 0.35); }
        .trash.targeted { background: @destructive_bg_color; color: @destructive_fg_color; }
        .well { border: 2px dashed alpha(currentColor, 0.2); border-radius: 12px; }
        .well.targeted { border-color: @accent_bg_color; background: alpha(@accent_bg_color, 0.12); }
        .galleries .tote-row { background-image: none; border-radius: 6px; }
        .galleries .tote-row:selected { background: alpha(currentColor, 0.1); }
        .viewer { background: #1b1b1d; color: white; }
        """

    /// A tint that suits light and dark windows alike.
    static let wash = Color(red: 0.5, green: 0.5, blue: 0.5, alpha: 0.14)
    static let palette = [0x3584E4, 0x26A269, 0xE5A50A, 0xE66100, 0xE01B24, 0x9141AC, 0x986A44, 0x2190A4].map {
        Color(rgb: $0)
    }
}

extension Label {
    /// White, centred text on a rounded colour.
    convenience init(chip text: String, color: Color, frame: CGRect = .zero) {
        self.init(frame: frame)
        (self.text, textColor, textAlignment, style) = (text, .white, .center, .heading)
        (backgroundColor, cornerRadius, isUserInteractionEnabled) = (color, 8, true)
    }

    convenience init(caption text: String, frame: CGRect) {
        self.init(frame: frame)
        (self.text, textAlignment, style) = (text, .center, .secondary)
    }

    /// Changes the text as a step of undo.
    func setTextUndoably(_ new: String?) {
        undoManager?.registerUndo(withTarget: self) { [text] in $0.setTextUndoably(text) }
        text = new
    }
}
