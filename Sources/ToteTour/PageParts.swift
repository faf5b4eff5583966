import ToteControls
import ToteGTK

// What the pages share for their looks. None of it is about drag and drop.

/// A page whose views follow one another downwards.
class Page: StackView {
    init() {
        // A card's shadow needs a little room at the top, below the tour's summary.
        super.init(.vertical, spacing: 12, insets: EdgeInsets(top: 2, left: 24, bottom: 24, right: 24))
    }

    /// A view that `stretches` takes the room that the others leave.
    func add(_ view: View, stretches: Bool = false) {
        addArrangedSubview(view)
        if stretches { stretchingSubviews.append(view) }
    }
}

/// A page whose views have fixed frames, on a stage in its middle.
class FixedPage: View {
    let stage: View

    init(width: CGFloat, height: CGFloat) {
        stage = View(frame: CGRect(x: 0, y: 0, width: width, height: height))
        super.init()
        addSubview(stage)
    }

    override func layoutSubviews() {
        let spareWidth = max(bounds.width - stage.frame.width, 0)
        let spareHeight = max(bounds.height - stage.frame.height, 0)
        stage.frame.origin = CGPoint(x: spareWidth / 2, y: spareHeight / 3)
    }
}

enum Palette {
    static let blue = Color(rgb: 0x3584E4)
    static let green = Color(rgb: 0x26A269)
    static let yellow = Color(rgb: 0xE5A50A)
    static let orange = Color(rgb: 0xE66100)
    static let red = Color(rgb: 0xE01B24)
    static let purple = Color(rgb: 0x9141AC)
    static let brown = Color(rgb: 0x986A44)
    static let teal = Color(rgb: 0x2190A4)
    static let hues = [blue, green, yellow, orange, red, purple, brown, teal]

    static let grey = Color(rgb: 0x5E5C64)
    /// A tint that suits light and dark windows alike.
    static let wash = Color(red: 0.5, green: 0.5, blue: 0.5, alpha: 0.14)
}

extension View {
    /// Gives the view the theme's rounded, raised background.
    func asCard() -> Self {
        layer.masksToBounds = true
        return styled("card")
    }
}

extension Label {
    /// White, centred text on a rounded colour.
    convenience init(chip text: String, color: Color, frame: CGRect = .zero) {
        self.init(frame: frame)
        self.text = text
        textColor = .white
        textAlignment = .center
        style = .heading
        backgroundColor = color
        cornerRadius = 8
        isUserInteractionEnabled = true
    }

    convenience init(caption text: String, frame: CGRect) {
        self.init(frame: frame)
        self.text = text
        textAlignment = .center
        style = .secondary
    }

    /// Changes the text as a step of undo.
    func setTextUndoably(_ newText: String?) {
        let oldText = text
        undoManager?.registerUndo(withTarget: self) { label in label.setTextUndoably(oldText) }
        text = newText
    }
}
