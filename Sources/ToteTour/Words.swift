import Foundation

// The pages' words are translated with gettext. None of this is about drag and drop.

/// The words in the user's language. `{1}` stands for the argument.
func tr(_ english: String, context: String? = nil, _ argument: Any = "") -> String {
    // This is how a catalogue files words under a context.
    let key = context.map { "\($0)\u{4}\(english)" } ?? english
    let found = key.withCString { String(cString: dgettext(domain, $0)) }
    let pattern = found == key ? english : found
    return pattern.replacing("{1}", with: "\(argument)")
}

/// Words about a number of things. `{1}` stands for the count.
func tr(_ english: String, plural: String, count: Int) -> String {
    let pattern = english.withCString { one in
        plural.withCString { many in String(cString: dngettext(domain, one, many, count.magnitude)) }
    }
    return pattern.replacing("{1}", with: "\(count)")
}

private let domain = "tote"

// The C library has these two functions, but Swift's module for it leaves their header out.
private typealias CString = UnsafePointer<CChar>
private let dgettext = unsafeBitCast(dlsym(nil, "dgettext"), to: (@convention(c) (CString, CString) -> CString).self)
private let dngettext = unsafeBitCast(
    dlsym(nil, "dngettext"), to: (@convention(c) (CString, CString, CString, UInt) -> CString).self)
