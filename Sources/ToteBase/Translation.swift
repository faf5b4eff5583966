internal import CToteGLib
import Foundation
import Synchronization

// All that a user reads goes through `tr`, and `make template` collects its literals. See docs/translating.md.

/// The words in the user's language. `{1}` to `{9}` stand for the arguments, in any order.
///
/// `context` tells apart the meanings of a word that other languages have two words for.
public func tr(_ english: StaticString, context: StaticString? = nil, _ arguments: Any...) -> String {
    Translation.fill(Translation.lookUp(english, context: context), with: arguments)
}

/// Words about a number of things. `{1}` is the count, and the arguments start at `{2}`.
///
/// `plural` may be left out where English has one form, since other languages get theirs all the same.
public func tr(_ english: StaticString, plural: StaticString? = nil, count: Int, _ arguments: Any...) -> String {
    Translation.fill(Translation.lookUp(english, plural: plural ?? english, count: count), with: [count] + arguments)
}

/// The message of an error, which stays in English where a script may read it.
public func tr(error english: StaticString, _ arguments: Any...) -> String {
    let pattern = Translation.translatesErrors ? Translation.lookUp(english, context: nil) : english.description
    return Translation.fill(pattern, with: arguments)
}

/// The message of an error that has a number of things in it. `{1}` is the count.
public func tr(error english: StaticString, plural: StaticString? = nil, count: Int, _ arguments: Any...) -> String {
    let plural = plural ?? english
    let inEnglish = count == 1 ? english.description : plural.description
    let pattern = Translation.translatesErrors ? Translation.lookUp(english, plural: plural, count: count) : inEnglish
    return Translation.fill(pattern, with: [count] + arguments)
}

/// Such as “image/png or image/jpeg”, for the message of an error.
package func alternatives(_ names: [String]) -> String {
    // Translators: Both are names of data formats, such as image/png.
    names.dropFirst().reduce(names.first ?? "") { tr(error: "{1} or {2}", $0, $1) }
}

/// The gettext domain `tote`.
public enum Translation {
    /// Looks for catalogues in the `share/locale` of a prefix, and not in the system's.
    public static func bind(toPrefix prefix: FilePath) { tote_bind_domain(prefix.child("share/locale").cString) }

    /// The shared library that this code is in, with links followed.
    package static var library: FilePath? {
        guard let name = tote_library_file() else { return nil }
        defer { free(name) }
        let bytes = UnsafeRawBufferPointer(start: name, count: strlen(name))
        return FilePath(absolute: Array(bytes))
    }

    /// For a program that prints its errors in JSON.
    public static func keepErrorsInEnglish() { keepsErrorsInEnglish.store(true, ordering: .relaxed) }

    private static let keepsErrorsInEnglish = Atomic(false)

    fileprivate static var translatesErrors: Bool { !keepsErrorsInEnglish.load(ordering: .relaxed) }

    fileprivate static func lookUp(_ english: StaticString, context: StaticString?) -> String {
        take(tote_translate(context?.description, english.description))
    }

    fileprivate static func lookUp(_ english: StaticString, plural: StaticString, count: Int) -> String {
        take(tote_translate_plural(english.description, plural.description, count.magnitude))
    }

    private static func take(_ text: UnsafeMutablePointer<CChar>) -> String {
        defer { free(text) }
        return String(cString: text)
    }

    /// Only the pattern is searched for placeholders, so an argument is shown as it is. A brace that names no argument
    /// stays too.
    package static func fill(_ pattern: String, with arguments: [Any]) -> String {
        // It reads scalars, since a combining mark would make one character with the brace before it.
        var rest = pattern.unicodeScalars[...]
        var text = ""
        while let scalar = rest.popFirst() {
            let isPlaceholder = scalar == "{" && rest.dropFirst().first == "}"
            if isPlaceholder, let number = Int(String(rest.prefix(1))), arguments.indices.contains(number - 1) {
                text += "\(arguments[number - 1])"
                rest.removeFirst(2)
            } else {
                text.unicodeScalars.append(scalar)
            }
        }
        return text
    }
}
