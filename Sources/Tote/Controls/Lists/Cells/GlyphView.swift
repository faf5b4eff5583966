import Foundation

/// A small sign in a cell, which the host draws in the text's colour.
package final class GlyphView: View {
    package enum Shape: Equatable {
        case handle, checkmark
        case arrowLeft, arrowRight, arrowDown
    }

    package struct Glyph: Equatable {
        package var shape: Shape
        /// Nil for the theme's colour.
        package var tint: Color?
    }

    package internal(set) var glyph: Glyph { didSet { if glyph != oldValue { backing?.viewDidChange(.content) } } }

    init(_ glyph: Glyph) {
        self.glyph = glyph
        super.init()
    }
}
