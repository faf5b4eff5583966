import Foundation
import ToteGTKSupport
import ToteTransfer

// The checks at the border. What a C function is given can't be trusted, and no misuse may reach a Swift trap.

/// `place` is a class's name, or the `#function` of a Swift function that is named like its C function.
func reportMisuse(_ cause: String, in place: String) {
    guard let parenthesis = place.firstIndex(of: "(") else { return tote_critical("\(place): \(cause)") }
    let cName = place[..<parenthesis].map { $0.isUppercase ? "_\($0.lowercased())" : String($0) }.joined()
    tote_critical("\(cName): \(cause)")
}

/// Returns the object if it is of the type, and else says what it is.
func checked(_ object: Object?, is type: GType, as name: String, in function: String = #function) -> Object? {
    if let object, isInstance(object, of: type) { return object }
    let found = object.map { "a \(typeName(of: $0))" } ?? "NULL"
    reportMisuse("The \(name) must be a \(String(cString: g_type_name(type))), not \(found).", in: function)
    return nil
}

/// Returns the text if it is there and is UTF-8, and else says so.
func checked(_ text: UnsafePointer<CChar>?, as name: String, in function: String = #function) -> String? {
    if let text, let valid = String(validatingCString: text) { return valid }
    reportMisuse(text == nil ? "The \(name) is NULL." : "The \(name) is not UTF-8.", in: function)
    return nil
}

/// Runs `body` if this is the main thread, and else says that it is not. `pointers` are passed on to it, which the
/// compiler would not allow: it can't know that they stay on their thread.
func onMainThread<Pointers>(
    with pointers: Pointers, in function: String = #function, _ body: @MainActor (Pointers) -> Void
) {
    guard Thread.isMainThread else {
        return reportMisuse("Tote was called from a worker thread. Like GTK, it belongs to the main one.", in: function)
    }
    let passed = Unchecked(pointers)
    MainActor.assumeIsolated { body(passed.value) }
}
