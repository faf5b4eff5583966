import Foundation

/// One element of an ``ArrayEditor``, with an identity that tells it from equal ones.
///
/// It is a class so that a weak reference can tell whether a step of undo still remembers it.
final class ArrayEntry<Element>: Identifiable {
    let id = UUID()
    var value: Element

    init(_ value: Element) { self.value = value }
}

/// Finds an editor's entries again in an array that the app has set.
struct EntryMatcher<Element> {
    private struct Departed {
        weak var entry: ArrayEntry<Element>?
    }

    /// The entries that steps of undo have taken out, and could put back.
    private var departed: [UUID: Departed] = [:]
    private var countAfterPruning = 0

    mutating func noteRemoval(of entries: [ArrayEntry<Element>]) {
        // Pruning goes through them all, so it waits until their number has doubled.
        if departed.count >= 2 * countAfterPruning {
            departed = departed.filter { $0.value.entry != nil }
            countAfterPruning = departed.count
        }
        for entry in entries { departed[entry.id] = Departed(entry: entry) }
    }

    /// The entries for `values`, and each one's index among the `old` ones, if it was there.
    func match(_ values: [Element], to old: [ArrayEntry<Element>]) -> (entries: [ArrayEntry<Element>], sources: [Int?])
    {
        let keys = values.map(Self.key)
        let sources = Matching(from: old.map { Self.key(of: $0.value) }, to: keys).sources
        var found = sources.map { source in source.map { old[$0] } }
        // If the app puts back what the user took out, undoing the removal must not add it a second time.
        let newcomers = sources.indices.filter { sources[$0] == nil }
        let absent = newcomers.isEmpty ? [] : departedEntries(missingFrom: old)
        let returns = Matching(from: absent.map { Self.key(of: $0.value) }, to: newcomers.map { keys[$0] }).sources
        for case (let index, let source?) in zip(newcomers, returns) { found[index] = absent[source] }
        let entries = zip(found, values).map { entry, value in
            entry?.value = value
            return entry ?? ArrayEntry(value)
        }
        return (entries, sources)
    }

    private func departedEntries(missingFrom present: [ArrayEntry<Element>]) -> [ArrayEntry<Element>] {
        var absent = departed
        for entry in present where !absent.isEmpty { absent[entry.id] = nil }
        return absent.values.compactMap(\.entry)
    }

    /// What makes two values the same element: the best that their type offers.
    private static func key(of value: Element) -> AnyHashable {
        if let identifiable = value as? any Identifiable { return identifiable.erasedID }
        return contentKey(of: value)
    }

    /// Equal for equal values. An object that can't be hashed is equal only to itself.
    private static func contentKey(of value: Any) -> AnyHashable {
        if let hashable = value as? any Hashable { return AnyHashable(hashable) }
        let mirror = Mirror(reflecting: value)
        if mirror.displayStyle == .class { return ObjectIdentifier(value as AnyObject) }
        guard !mirror.children.isEmpty else { return String(reflecting: value) }
        // The label tells an enum's cases apart.
        let parts = mirror.children.map { [AnyHashable($0.label), contentKey(of: $0.value)] }
        return mirror.displayStyle == .dictionary ? AnyHashable(Set(parts)) : AnyHashable(parts)
    }
}

extension Identifiable {
    fileprivate var erasedID: AnyHashable { id }
}
