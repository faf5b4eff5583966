import Foundation
internal import ToteBase

/// A view whose places may lie inside its items, as in an outline.
@MainActor protocol NestsKeyboardPlaces: KeyboardPlaces {
    /// The item that the chosen place is in. Nil at the top level.
    var spokenParent: String? { get }
}

/// Places in a view whose first text is an item's, and no name for the whole.
@MainActor protocol NamesKeyboardPlaces: KeyboardPlaces {
    var spokenName: String { get }
}

/// The view that Tab has brought a keyboard drag to, and the spring that the arrows have chosen in it.
@MainActor struct KeyboardStop {
    private(set) weak var view: View?
    /// The chosen tab, row or button of a spring-loaded container.
    private(set) weak var spring: View?
    var dropPoints: DropPoints

    init(at view: View?) {
        self.view = view
        dropPoints = DropPoints(in: view)
    }

    var places: (any KeyboardPlaces)? { view?.keyboardPlaces }

    /// Whether the arrows choose inside the view, rather than go on to the next stop.
    var takesArrows: Bool { places != nil || springs.count > 1 || dropPoints.offersChoice }

    var hasUnchosenSprings: Bool { spring == nil && !springs.isEmpty }

    var spokenName: String {
        if let described = dropPoints.chosen { return described.name }
        if let named = places as? any NamesKeyboardPlaces { return view?.accessibilityLabel ?? named.spokenName }
        let part = places?.targetedPart ?? spring
        // Translators: What a screen reader calls a destination that has no name.
        return part?.spokenName ?? view?.spokenName ?? tr("drop target")
    }

    var spokenParent: String? { (view as? any NestsKeyboardPlaces)?.spokenParent }

    /// Follows an arrow key, or the arrival if `key` is nil.
    mutating func chooseSpring(by key: Key.Name?) { spring = spring(after: key) }

    private var springs: [(view: View, isOpen: Bool)] {
        guard let view, view.isSpringLoaded, places == nil else { return [] }
        return view.backing?.activationTargets ?? []
    }

    private func spring(after key: Key.Name?) -> View? {
        let springs = springs
        if let key, let index = springs.firstIndex(where: { $0.view === spring }) {
            return springs[Self.index(after: key, from: index, last: springs.count - 1)].view
        }
        if let open = springs.first(where: \.isOpen) { return open.view }
        // Among several it starts on none, so that passing by opens nothing.
        let isPassingBy = key == nil && springs.count > 1
        return isPassingBy ? nil : springs.first?.view
    }

    private static func index(after key: Key.Name, from index: Int, last: Int) -> Int {
        switch key {
        case .home: 0
        case .end: last
        case .up, .left, .pageUp: max(index - 1, 0)
        default: min(index + 1, last)
        }
    }
}
