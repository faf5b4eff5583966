import Foundation

/// A place among a parent's children, by identity, so that it outlasts other changes.
struct OutlineHome<ID: Hashable>: Equatable {
    var parent: ID?
    /// The child that comes after the place. Nil at the end.
    var follower: ID?
    /// It counts only if the follower has left the parent.
    var index: Int
}

/// One change of an outline's shape. A step of undo is a list of them.
enum OutlineEdit<Element: Identifiable> {
    typealias Home = OutlineHome<Element.ID>

    case insert(Element, at: Home, expanded: Set<Element.ID> = [])
    case move(Element.ID, to: Home)
    case remove(Element.ID)

    var id: Element.ID {
        switch self {
        case .insert(let element, _, _): element.id
        case .move(let id, _), .remove(let id): id
        }
    }
}

extension OutlineStore {
    typealias Home = OutlineHome<Element.ID>

    func home(at place: OutlineTree.Place) -> Home {
        Home(
            parent: place.parent.map(outline.key), follower: place.follower.map(outline.key),
            index: tree.index(of: place))
    }

    /// Nil if the parent is gone, or can have no children any more.
    func place(of home: Home) -> OutlineTree.Place? {
        var parent: Node?
        if let id = home.parent {
            guard let node = outline.node(for: id), canHaveChildren(node) else { return nil }
            parent = node
        }
        guard let id = home.follower else { return OutlineTree.Place(parent: parent) }
        if let follower = outline.node(for: id), tree.parent(of: follower) == parent {
            return tree.place(before: follower)
        }
        return tree.place(at: home.index, in: parent)
    }

    /// An element that has lost its parent must not be lost too, so it goes after the last root.
    func placeForArrival(at home: Home) -> OutlineTree.Place { place(of: home) ?? OutlineTree.Place(parent: nil) }

    /// Returns the edit that undoes it. Nil if other changes have left nothing to do.
    mutating func make(_ edit: OutlineEdit<Element>) -> OutlineEdit<Element>? {
        switch (edit, outline.node(for: edit.id)) {
        case (.insert(let element, let home, let expanded), nil):
            insert(element, at: placeForArrival(at: home), expanded: expanded)
            return .remove(element.id)
        case (.move(let id, let home), let node?):
            guard let place = place(of: home) else { return nil }
            if let parent = place.parent, tree.isNode(parent, within: node) { return nil }
            let formerHome = homeWithout(node)
            move(node, to: place)
            return .move(id, to: formerHome)
        case (.remove, let node?):
            let undo = OutlineEdit.insert(element(of: node), at: homeWithout(node), expanded: expandedIDs(from: node))
            remove(node)
            return undo
        case (.insert, _?), (.move, nil), (.remove, nil):
            return nil
        }
    }

    /// The rows of some elements and of their descendants.
    func rows(ofBranches ids: [Element.ID]) -> [Element.ID: Int] {
        var rows: [Element.ID: Int] = [:]
        for top in tree.outermost(of: ids.compactMap(outline.node)) {
            guard let first = tree.row(of: top) else { continue }
            let below = tree.isExpanded(top) ? outline.keys(below: top, skippingHidden: true) : []
            for (row, id) in zip(first..., [outline.key(of: top)] + below) { rows[id] = row }
        }
        return rows
    }

    /// Where a node stands, as it will be named once the node has left.
    private func homeWithout(_ node: Node) -> Home {
        var home = home(at: tree.place(after: node))
        home.index -= 1
        return home
    }

    private func expandedIDs(from top: Node) -> Set<Element.ID> {
        let excerpt = outline.excerpt(below: top, includingTop: true)
        return Set(zip(excerpt.keys, excerpt.lines).filter { $1.isExpanded }.map(\.0))
    }
}
