import Foundation

extension Window {
    /// The views that the drags under way have come from.
    var dragSources: [View] { engine.drags.flatMap(\.sources).compactMap(\.view) }

    /// The view that a keyboard drag is over.
    var keyboardDragStop: View? { engine.keyboard.drag?.pinnedView }

    /// The views under a point, deepest first, whoever has placed them.
    func views(under point: CGPoint) -> [View] { dragHost?.views(at: point, for: .destination) ?? [] }
}
