import Foundation

/// Something that knows a list's items by keys that outlast a reload.
@MainActor protocol ItemKeys: AnyObject {
    func key(at position: Position) -> AnyHashable?
    /// Without those that are gone.
    func positions(of keys: Set<AnyHashable>) -> [AnyHashable: Position]
}

/// What was known of an item when a reload took its identity.
struct Clue {
    let key: AnyHashable?
    /// What its cell said.
    let name: String?
    let position: Position
    /// How many items its section had.
    let sectionCount: Int
    /// Whether the drag carries the app's own object for it, which the app may insert in place of whichever item it removes.
    let hasLocalObject: Bool
}

/// Finds dragged items again after a reload: by the model's own keys, or else by what their cells say.
///
/// It never guesses from a position alone. An app that is given the wrong source index loses one item and doubles another.
@MainActor struct ItemSearch {
    /// How many items on each side of its old position are read in search of a name.
    private static let reach = 100

    private let list: ListView
    private let readsCells: Bool
    private let positionsByKey: [AnyHashable: Position]
    private var names: [Position: String?] = [:]

    init(in list: ListView, for clues: [Clue], readsCells: Bool) {
        self.list = list
        self.readsCells = readsCells
        positionsByKey = list.positions(of: Set(clues.compactMap(\.key)))
    }

    mutating func find(_ clue: Clue) -> Cargo.Whereabouts {
        if let key = clue.key {
            guard let position = positionsByKey[key], let id = list.snapshot.item(at: position) else { return .deleted }
            return .known(id)
        }
        guard readsCells, let position = positionByName(clue), let id = list.snapshot.item(at: position) else {
            return .lost
        }
        return .known(id)
    }

    private mutating func positionByName(_ clue: Clue) -> Position? {
        guard let wanted = clue.name, !wanted.isEmpty else { return nil }
        let snapshot = list.snapshot
        let hasSameCount = snapshot.count(in: clue.position.section) == clue.sectionCount
        // Of two items that say the same, it does no harm to move the other one, unless the app can tell them apart.
        if hasSameCount, !clue.hasLocalObject, name(at: clue.position) == wanted { return clue.position }
        guard let first = snapshot.position(-Self.reach, after: clue.position),
            let last = snapshot.position(Self.reach, after: clue.position)
        else { return nil }
        let matches = snapshot.positions(from: first, through: last).filter { name(at: $0) == wanted }
        return matches.count == 1 ? matches[0] : nil
    }

    private mutating func name(at position: Position) -> String? {
        if let known = names[position] { return known }
        let name = list.cells.name(at: position)
        names[position] = name
        return name
    }
}

extension ListView {
    /// Gives the key of an item, if the model has any. It is made once for the many items of a lift.
    var keyReader: (Position) -> AnyHashable? {
        if let itemKeeper { return itemKeeper.key }
        guard let association = client.modelAssociation else { return { _ in nil } }
        return { association.modelIdentifierForElement(at: $0.path, in: self) }
    }

    func positions(of keys: Set<AnyHashable>) -> [AnyHashable: Position] {
        if let itemKeeper { return itemKeeper.positions(of: keys) }
        guard let association = client.modelAssociation else { return [:] }
        var positions: [AnyHashable: Position] = [:]
        for case let name as String in keys.map(\.base) {
            positions[name] = association.indexPathForElement(withModelIdentifier: name, in: self).map(Position.init)
        }
        return positions
    }
}
