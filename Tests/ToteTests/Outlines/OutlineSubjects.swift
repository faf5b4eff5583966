import ToteTesting

/// The ways to have an outline.
enum OutlineKind: CaseIterable {
    case reorderable

    @MainActor func make(on desktop: TestDesktop) -> any OutlineSubject {
        switch self {
        case .reorderable: desktop.outline([])
        }
    }
}

/// An outline of names, in which those with a capital can have children.
@MainActor protocol OutlineSubject {
    var list: ListView { get }
    var rowHeight: CGFloat { get }
    /// Of the app's model, hidden ones too.
    var lines: [String] { get }
    /// Whether a dragged item can still be moved once a change has hidden its row.
    var movesHiddenItems: Bool { get }
    /// Whether a collapsed parent with no children takes a drop under it, and opens for its first child.
    var opensEmptyParents: Bool { get }
    var hasUndo: Bool { get }
    func show(_ model: PlainOutline)
    /// The first gets the focus.
    func select(rows: [Int])
}

extension ReorderableOutline<Twig>: OutlineSubject {
    var list: ListView { self }
    var movesHiddenItems: Bool { true }
    var opensEmptyParents: Bool { true }
    var hasUndo: Bool { true }

    func show(_ model: PlainOutline) {
        if lines != model.lines { editor.sync(to: [Twig](lines: model.lines)) }
        for name in model.names where editor.isExpanded(name) != model.expanded.contains(name) {
            if editor.isExpanded(name) { editor.collapse(name) } else { editor.expand(name) }
        }
    }

    func select(rows: [Int]) { selectLetters(at: rows) }
}
