import Foundation

/// Opens the collapsed parent that a drag rests on, and closes it again unless the drop goes inside it.
@MainActor final class OutlineSprings {
    private unowned let list: ListView
    /// The collapsed parent that the drag is over.
    private var target: ItemID?
    /// Oldest first.
    private var opened: [AnyHashable] = []
    /// The list has it only while there is a target, so that Tab brings no drag here that the list can't take.
    private var interaction: SpringLoadedInteraction?

    init(list: ListView) { self.list = list }

    private var outline: ListOutline { list.outline }

    /// `id` is the row that the drag is on, rather than beside.
    func hover(over id: ItemID?) {
        let new = id.flatMap { isClosed($0) ? $0 : nil }
        guard new != target else { return }
        target = new
        if let old = interaction.take() { list.removeInteraction(old) }
        if new != nil { addInteraction() }
        // The engine looks for springs before it asks the list, so it must look again.
        list.destination.contentDidMove()
    }

    func open(_ id: ItemID) {
        guard isClosed(id), let item = outline.item(of: id), let key = outline.key(of: id) else { return }
        outline.setExpandedByUser(true, item)
        opened.append(key)
    }

    /// The user or the app has chosen whether the item is expanded.
    func forget(_ key: AnyHashable) { opened.removeAll { $0 == key } }

    /// A drop goes among this parent's children, so it and its ancestors stay open.
    func keepOpen(around parent: OutlineItem) {
        opened.removeAll { key in
            guard let item = outline.source?.outlineItem(for: key) else { return true }
            return outline.isItem(parent, within: item)
        }
    }

    func closeAll() {
        for key in exchange(&opened, with: []).reversed() {
            guard let item = outline.source?.outlineItem(for: key) else { continue }
            outline.setExpanded(false, item, cause: .user)
        }
    }

    private func isClosed(_ id: ItemID) -> Bool {
        guard let item = outline.item(of: id) else { return false }
        return outline.disclosure(of: item) == .collapsed && list.source.dragState(of: id) == .none
    }

    private func addInteraction() {
        let rule = SpringRule { [weak list] context in list?.outline.springs.aim(context) == true }
        let spring = SpringLoadedInteraction(interactionBehavior: rule) { [weak list, target] _, _ in
            guard let springs = list?.outline.springs, let target, springs.target == target else { return }
            springs.open(target)
        }
        interaction = spring
        list.addInteraction(spring)
    }

    private func aim(_ context: SpringLoadedInteractionContext) -> Bool {
        guard let target, let path = list.path(of: target), let cell = list.cells[.item(target)] else { return false }
        context.targetView = cell
        context.targetItem = path
        return list.client.shouldSpringLoad(path, context)
    }
}
