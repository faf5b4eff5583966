import Foundation

/// Feedback that the host draws over a view, whatever widget that is.
@MainActor package struct Mark {
    package enum Style: Equatable, Sendable {
        case caret
        case ring
        case highlight(strength: CGFloat)
        /// Dims the ``veiledRects``.
        case veil
    }

    package weak var view: View?
    /// In the view's coordinates; nil for all of it.
    package var rect: CGRect?
    package var style: Style
    /// In the view's coordinates. It is asked for each frame, since the content may scroll.
    package var veiledRects: () -> [CGRect] = { [] }

    package var frameInWindow: CGRect? {
        guard let view else { return nil }
        return view.convert(rect ?? view.bounds, to: nil)
    }
}
