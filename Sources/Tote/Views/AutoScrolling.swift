import Foundation

/// Something that scrolls along one axis on request, as when a contact is near its edge.
@MainActor package protocol AutoScrolling: AnyObject {
    var scrollAxis: Axis { get }
    var viewportInWindow: CGRect { get }
    /// A positive distance brings what lies below or to the right into view. Returns false at the end.
    func scroll(by distance: CGFloat) -> Bool
    /// Whether it is a container of the toolkit's, which need not have a view.
    var isToolkits: Bool { get }
}

extension AutoScrolling {
    package var isToolkits: Bool { false }
}

/// A view that scrolls its own content, in whole or in parts.
@MainActor package protocol ScrollsContent: View {
    /// Those that move what lies at a point of the window, innermost first.
    func scrollers(at point: CGPoint) -> [any AutoScrolling]
}

extension View {
    /// All that moves a point of the window which lies in this view, innermost first.
    func scrollers(around point: CGPoint) -> [any AutoScrolling] {
        lineage.flatMap { view in
            let own = (view as? any ScrollsContent)?.scrollers(at: point) ?? []
            return own + (view.backing?.scrollers ?? [])
        }
    }

    /// Scrolls this view and all around it, each as little as will show a rectangle of it.
    package func scrollEverythingToShow(_ rect: CGRect) {
        var shown = convert(rect, to: nil)
        for scroller in scrollers(around: shown.midpoint) {
            let axis = scroller.scrollAxis
            let distance = axis.distance(toShow: shown, in: scroller.viewportInWindow)
            guard distance != 0, scroller.scroll(by: distance) else { continue }
            shown = axis.shift(shown, by: -distance)
            // The next key may come before the next frame, and must find the views that have come to show.
            (scroller as? View)?.layOutBeforeFrame()
        }
    }
}

extension Axis {
    /// How far a viewport must move. One that shows nothing else than a longer rectangle stays.
    func distance(toShow rect: CGRect, in viewport: CGRect) -> CGFloat {
        let toStart = start(of: rect) - start(of: viewport)
        let toEnd = end(of: rect) - end(of: viewport)
        return CGFloat.zero.clamped(from: min(toStart, toEnd), to: max(toStart, toEnd))
    }
}
