import Foundation

// How accessibility descriptors steer a keyboard drag. Apps often compute them, so they are asked for at each key.

/// The drop points that are described in the view at which a keyboard drag has stopped, and the chosen one.
@MainActor struct DropPoints {
    private weak var view: View?
    private var points: [AccessibilityLocationDescriptor] = []
    private var index = 0

    /// A list or a text control has places of its own.
    init(in view: View?) {
        if view?.keyboardPlaces == nil { self.view = view }
    }

    var offersChoice: Bool { points.count > 1 }

    var chosen: AccessibilityLocationDescriptor? { points.isEmpty ? nil : points[index] }

    /// Follows an arrow key, or the arrival if `key` is nil.
    mutating func choose(by key: Key.Name?) {
        guard let view else { return }
        // Any view may describe a point of another.
        let visible = view.window?.host?.visibleViews ?? []
        points = visible.flatMap { $0.accessibilityDropPointDescriptors ?? [] }.filter { $0.view === view }
        let wanted = key.flatMap { view.index(after: $0, from: index, count: points.count) } ?? index
        index = max(min(wanted, points.count - 1), 0)
    }
}

/// Which of a view's drag source descriptors the arrows have chosen.
@MainActor private final class SourceChoice {
    var index = 0
    let ring = ChoiceRing()
}

extension View {
    private static let ringSize = CGSize(width: 28, height: 28)

    /// Where a keyboard drag from this view picks up, or nil if the view describes no such place.
    var describedSources: [(source: DragInteraction, point: CGPoint)]? {
        guard let chosen = chosenDragSource, let view = chosen.view, let point = chosen.pointInWindow else {
            return nil
        }
        return view.interactions(of: DragInteraction.self).filter(\.isEnabled).map { ($0, point) }
    }

    /// Chooses the next of several described sources. Returns false past the last, so that the focus moves on.
    func chooseDragSource(by key: Key) -> Bool {
        if let chooser = keyboardPlaces as? any ChoosesSourceByKeys { return chooser.chooseSource(by: key) }
        let count = accessibilityDragSourceDescriptors?.count ?? 0
        guard count > 1, key == Key(key.name), let window else { return false }
        let choice = self[attached: SourceChoice.self] ?? SourceChoice()
        self[attached: SourceChoice.self] = choice
        let current = min(choice.index, count - 1)
        guard let next = index(after: key.name, from: current, count: count), (0..<count).contains(next) else {
            return false
        }
        choice.index = next
        if let chosenDragSource { point(out: chosenDragSource, for: choice, in: window) }
        return true
    }

    fileprivate var chosenDragSource: AccessibilityLocationDescriptor? {
        guard let described = accessibilityDragSourceDescriptors, !described.isEmpty else { return nil }
        let index = self[attached: SourceChoice.self]?.index ?? 0
        return described[min(index, described.count - 1)]
    }

    private func point(out place: AccessibilityLocationDescriptor, for choice: SourceChoice, in window: Window) {
        window.host?.announce(place.name)
        choice.ring.show(around: CGRect(center: place.point, size: Self.ringSize), of: place.view, in: window)
    }

    /// It may lie beyond either end. Nil for a key that chooses nothing.
    fileprivate func index(after key: Key.Name, from index: Int, count: Int) -> Int? {
        let rightward = backing?.isRightToLeft == true ? -1 : 1
        switch key {
        case .home: return 0
        case .end: return count - 1
        case .up: return index - 1
        case .down: return index + 1
        case .left: return index - rightward
        case .right: return index + rightward
        default: return nil
        }
    }
}

extension DragInteraction {
    /// The described place that a keyboard drag takes from this interaction now.
    var chosenDescriptor: AccessibilityLocationDescriptor? {
        guard let view else { return nil }
        let aroundFocus = view.window?.host?.focus?.lineage ?? []
        return (aroundFocus + [view]).lazy.compactMap(\.chosenDragSource).first { $0.view === view }
    }
}
