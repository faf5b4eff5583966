import Foundation

/// The array behind a ``ReorderableList``, a ``ReorderableGrid`` or a ``ReorderableStrip``.
///
/// The editor handles the list's drags, drops and undo, and reports each change. An element that need not travel to
/// other apps only has to conform to ``Reorderable``. This class belongs to the main actor.
@MainActor public final class ArrayEditor<Element: Transferable> {
    typealias Entry = ArrayEntry<Element>

    /// A closure that is called on the main actor after each change, with all the elements.
    ///
    /// Drops, undo, redo and the editor's editing methods call it. Setting ``items`` and calling ``sync(to:)`` do not.
    public var onChange: (@MainActor ([Element]) -> Void)?
    /// A closure that is called on the main actor when the user reorders elements, before the array changes.
    ///
    /// It receives the offsets of the moved elements and the offset that they go to. Both are counted before the
    /// elements are removed, as in SwiftUI's `onMove`.
    public var onMove: (@MainActor (_ source: IndexSet, _ destination: Int) -> Void)?
    /// A closure that is called on the main actor when a dropped item fails to load.
    ///
    /// If it is nil, the error goes to the nearest `onTransferError` handler, or else is shown to the user.
    public var onError: (@MainActor (any Error) -> Void)?
    /// Whether elements that are dragged from another reorderable list of this app are moved here, rather than copied.
    ///
    /// The other list must have the same type of element. The default is false.
    public var movesFromOtherLists = false { didSet { if movesFromOtherLists { MovingEditors.add(self) } } }
    /// A closure that returns whether an element is pinned to the start of the array.
    ///
    /// The pinned elements at the start can't be dragged, and nothing can be dropped before them. An element that comes
    /// after one that is not pinned is never treated as pinned. The closure is called on the main actor, when a drag
    /// starts and as it moves.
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

    /// The elements, in order.
    ///
    /// You may set this at any time, even from ``onChange``. Setting it does not call ``onChange``, and is not a step
    /// of undo.
    ///
    /// An element that is in both the old array and the new one keeps its selection, its place in a drag and its undo.
    /// It is recognised by its `id` if it has one, and otherwise by its value. If fewer than half of the old elements
    /// are left, the array counts as a different one, and its undo history is forgotten.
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

    /// Replaces the elements as setting ``items`` does, but keeps the undo history however few of them are left.
    ///
    /// - Parameter items: A later state of the same array.
    public func sync(to items: [Element]) { replace(with: items) }

    /// Adds an element at the end as a step of undo.
    ///
    /// - Parameter element: The element to add.
    public func append(_ element: Element) { insert(contentsOf: [element], at: count) }

    /// Inserts elements as one step of undo.
    ///
    /// - Parameters:
    ///   - elements: The elements to insert, in order.
    ///   - index: The index that the first of them gets. An index outside the array means its nearest end.
    public func insert(contentsOf elements: [Element], at index: Int) {
        guard !elements.isEmpty else { return }
        array.insertQuietly(elements.map(Entry.init), at: index)
        reportChange()
    }

    /// Removes elements as one step of undo.
    ///
    /// - Parameter offsets: The indices of the elements, counted before any is removed. They must all be within the
    ///   array.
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
