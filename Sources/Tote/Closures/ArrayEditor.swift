import Foundation

/// The array behind a ``ReorderableList``, a ``ReorderableGrid`` or a ``ReorderableStrip``, with its drags, drops and
/// undo.
///
/// An element that need not travel to other apps only has to say that it is ``Reorderable``.
@MainActor public final class ArrayEditor<Element: Transferable> {
    typealias Entry = ArrayEntry<Element>

    /// Called after every change: by a drop, an undo, or one of the methods here.
    public var onChange: (@MainActor ([Element]) -> Void)?
    /// Called before a reorder, with offsets from before the removal, as in SwiftUI.
    public var onMove: (@MainActor (_ source: IndexSet, _ destination: Int) -> Void)?
    /// Called when a dropped item fails to load. Without it, the error goes where those of any view do.
    public var onError: (@MainActor (any Error) -> Void)?
    /// Whether items from another reorderable list of this app are moved here, rather than copied.
    public var movesFromOtherLists = false { didSet { if movesFromOtherLists { MovingEditors.add(self) } } }
    /// Says which elements are pinned. Those at the array's start can't be dragged, and no drop goes ahead of them.
    public var isPinned: (@MainActor (Element) -> Bool)?

    let array: UndoableArray<Entry>
    var importers: [Importer] = []
    var receivers: [Receiver] = []
    private let reports = RecentReports<Element>()
    private var matcher = EntryMatcher<Element>()

    init(_ items: [Element]) {
        array = UndoableArray(items.map(Entry.init))
        array.onChange = { [weak self] removed in
            if !removed.isEmpty { self?.matcher.noteRemoval(of: removed) }
            self?.reportChange()
        }
    }

    /// The elements. They may be set at any time, also from ``onChange``, which setting them does not call.
    ///
    /// An element that is in both the old array and the new keeps its selection, its place in a drag and its undo. It is
    /// recognised by its `id` if it has one, and otherwise by its value. If fewer than half of the old elements are
    /// left, the array counts as another one, and its undo is forgotten.
    public var items: [Element] {
        get { entries.map(\.value) }
        set {
            let oldCount = count
            guard let survivorCount = replace(with: newValue) else { return }
            let staysEmpty = oldCount == 0 && newValue.isEmpty
            let isSameArray = staysEmpty || (survivorCount > 0 && 2 * survivorCount >= oldCount)
            if !isSameArray { array.forgetUndo() }
        }
    }

    /// Sets ``items`` to a later state of the same array, so that undo is kept however few of the elements are left.
    public func sync(to items: [Element]) { replace(with: items) }

    /// Adds an element at the end, as a step of undo.
    public func append(_ element: Element) { insert(contentsOf: [element], at: count) }

    /// Inserts elements, as a step of undo.
    public func insert(contentsOf elements: [Element], at index: Int) {
        guard !elements.isEmpty else { return }
        array.insertQuietly(elements.map(Entry.init), at: index)
        reportChange()
    }

    /// Removes elements, as a step of undo.
    public func remove(atOffsets offsets: IndexSet) {
        array.likelyIndices = Array(offsets)
        array.remove(Set(offsets.map { entries[$0].id }))
    }

    var list: ListView? {
        get { array.list }
        set { array.list = newValue }
    }

    var entries: [Entry] { array.elements }

    var count: Int { entries.count }

    subscript(index: Int) -> Element { entries[index].value }

    /// How many elements at the start are pinned.
    var pinnedCount: Int {
        guard let isPinned else { return 0 }
        return entries.prefix { isPinned($0.value) }.count
    }

    /// For the cell that is about to show it.
    func elementToShow(at path: IndexPath) -> Element {
        array.noteUndoManager()
        return self[path.item]
    }

    func reportChange() {
        if let onChange { reports.report(items, to: onChange) }
    }

    /// Returns how many of the old elements are left, or nil if the array was an outdated echo.
    @discardableResult private func replace(with values: [Element]) -> Int? {
        guard !reports.isOutdatedEcho(values) else { return nil }
        let (matched, sources) = matcher.match(values, to: entries)
        array.replaceQuietly(with: matched, sources: sources)
        return sources.count { $0 != nil }
    }
}

@MainActor protocol AnyArrayEditor: AnyObject {
    /// Removes items that have been moved elsewhere. Both halves of a move are undone by the destination's manager.
    func giveUp(_ items: [DragItem], recordingIn manager: UndoManager?)
}

@MainActor protocol ArrayBacked {
    var anyEditor: any AnyArrayEditor { get }
}
