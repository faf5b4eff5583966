import Foundation

/// Makes a collection's supplementary views, and keeps those that have stopped showing for reuse.
@MainActor final class SupplementPool {
    private struct Name: Hashable {
        let kind: String
        let identifier: String
    }

    private var makers: [Name: @MainActor () -> CollectionReusableView] = [:]
    private var reserve: [Name: [CollectionReusableView]] = [:]
    /// Of all the views that have been made.
    private var names: [View: Name] = [:]

    func register(_ identifier: String, ofKind kind: String, make: @escaping @MainActor () -> CollectionReusableView) {
        makers[Name(kind: kind, identifier: identifier)] = make
    }

    func require(_ identifier: String, ofKind kind: String) -> CollectionReusableView {
        let name = Name(kind: kind, identifier: identifier)
        if let used = reserve[name]?.popLast() {
            used.prepareForReuse()
            return used
        }
        guard let view = makers[name]?() else {
            fatalError("No supplementary view of the kind “\(kind)” is registered for the identifier “\(identifier)”")
        }
        view.reuseIdentifier = identifier
        view.supplementKind = kind
        names[view] = name
        return view
    }

    /// Takes a view off the screen, if it came from here. Returns whether it did.
    func takeBack(_ view: View) -> Bool {
        guard let name = names[view], let reusable = view as? CollectionReusableView else { return false }
        reusable.isHidden = true
        reserve[name, default: []].append(reusable)
        return true
    }
}
