import Foundation

/// The words that Tote itself shows or speaks. The raw value is the English text, and the gettext message id in the
/// domain `tote`. `{1}`, `{2}` and so on stand for the arguments, in any order.
package enum Phrase: String, CaseIterable {
    case dropText = "Drop Text"
    case moveText = "Move Text"
    case move = "Move"
    case drop = "Drop"
    case receiving = "Receiving…"
    case cancel = "Cancel"
    case dismiss = "Dismiss"
    case errorAndOthers = "{1} (and {2} more)"
    case undo = "Undo"
    case undoAction = "Undo {1}"
    case redo = "Redo"
    case redoAction = "Redo {1}"
    case edit = "Edit"
    case done = "Done"
    case add = "Add"
    case save = "Save"
    case delete = "Delete"
    case refresh = "Refresh"
    case item = "item"
    case items = "{1} items"
    case list = "List"
    case listWith = "List with {1}"
    case target = "drop target"
    case pickedUp = "Picked up {1}. Tab chooses a destination, arrows a position, Enter drops, Escape cancels."
    case added = "Added {1}. Carrying {2}."
    case over = "Over {1}"
    case overPosition = "{1}, position {2} of {3}"
    case overPositionInParent = "In {1}, position {2} of {3}"
    case noDestination = "No destination accepts {1}"
    case movedTo = "Moved {1} to position {2} of {3}"
    case copiedTo = "Copied {1} to position {2} of {3}"
    case movedToParent = "Moved {1} to position {2} of {3} in {4}"
    case copiedToParent = "Copied {1} to position {2} of {3} in {4}"
    case dropped = "Dropped {1} on {2}"
    case cancelled = "Cancelled dragging {1}"
    case sortedList = "This list is sorted, so its order can’t be changed by dragging."

    @MainActor package static var translate: (String) -> String = { $0 }

    @MainActor package func text(_ arguments: Any...) -> String {
        let pieces = Self.translate(rawValue).split(separator: "{", omittingEmptySubsequences: false)
        var text = String(pieces[0])
        for piece in pieces.dropFirst() { text += Self.fill(piece, with: arguments) }
        return text
    }

    /// `piece` is what follows an opening brace. A brace that names no argument stays as it is.
    private static func fill(_ piece: Substring, with arguments: [Any]) -> String {
        let isClosed = piece.dropFirst().first == "}"
        guard isClosed, let number = piece.first?.wholeNumberValue, arguments.indices.contains(number - 1) else {
            return "{" + piece
        }
        return "\(arguments[number - 1])" + piece.dropFirst(2)
    }
}
