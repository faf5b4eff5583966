import Foundation

/// The array behind a ``ReorderableList`` or a ``ReorderableGrid``, with its drags, drops and undo.
@MainActor public final class ArrayEditor<Element: Transferable> {
    typealias Entry = ArrayEntry<Element>

    /// Called after every change: by a drop, an undo, or one of the methods here.
    public var onChange: (@MainActor ([Element]) -> Void)?
    /// Called before a reorder, with offsets from before the removal, as in SwiftUI.
    public var onMove: (@MainActor (_ source: IndexSet, _ destination: Int) -> Void)?
    /// Called when a dropped item fails to load.
    public var onError: (@MainActor (any Error) -> Void)?
    /// Whether items from another reorderable list of this app are moved here, rather than copied.
    public var movesFromOtherLists = false

    let array: UndoableArray<Entry>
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
            guard !reports.isOutdatedEcho(newValue) else { return }
            let (matched, sources) = matcher.match(newValue, to: entries)
            let survivorCount = sources.count { $0 != nil }
            let staysEmpty = entries.isEmpty && newValue.isEmpty
            let isSameArray = staysEmpty || (survivorCount > 0 && 2 * survivorCount >= count)
            array.replaceQuietly(with: matched, sources: sources)
            if !isSameArray { array.forgetUndo() }
        }
    }

    /// Inserts elements, as a step of undo.
    public func insert(contentsOf elements: [Element], at index: Int) {
        guard !elements.isEmpty else { return }
        array.insertQuietly(elements.map(Entry.init), at: index)
        reportChange()
    }

    /// Removes elements, as a step of undo.
    public func remove(atOffsets offsets: IndexSet) { array.remove(Set(offsets.map { entries[$0].id })) }

    var list: ListView? {
        get { array.list }
        set { array.list = newValue }
    }

    var entries: [Entry] { array.elements }

    var count: Int { entries.count }

    subscript(index: Int) -> Element { entries[index].value }

    func reportChange() {
        if let onChange { reports.report(items, to: onChange) }
    }
}

@MainActor protocol AnyArrayEditor: AnyObject {
    /// Removes items that have been moved elsewhere. Both halves of a move are undone by the destination's manager.
    func giveUp(_ items: [DragItem], recordingIn manager: UndoManager?)
}

@MainActor protocol ArrayBacked {
    var anyEditor: any AnyArrayEditor { get }
}
