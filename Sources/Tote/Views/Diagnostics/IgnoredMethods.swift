import Foundation

/// Warns of an optional delegate method that only a subclass implements.
///
/// Swift fills a protocol's requirements once, for the class that adopts it. Where that class takes the default, a
/// subclass's method overrides nothing and is never called, and the compiler says nothing.
@MainActor package enum IgnoredMethods {
    #if DEBUG
        private static let isChecking = true
    #else
        /// The optimizer drops and merges methods, so the symbols would mislead.
        private static let isChecking = false
    #endif

    private static var checked: Set<[ObjectIdentifier]> = []

    /// Writes to standard error, once for each class and protocol. Pass `(any SomeDelegate.Type).self` as `adopter`.
    static func warn<Adopter>(of delegate: AnyObject?, as adopter: Adopter.Type) {
        guard isChecking, let delegate else { return }
        let isNew = checked.insert([ObjectIdentifier(type(of: delegate)), ObjectIdentifier(adopter)]).inserted
        guard isNew else { return }
        for warning in warnings(of: delegate, as: adopter) {
            try? FileHandle.standardError.write(contentsOf: Data("Tote-WARNING: \(warning)\n".utf8))
        }
    }

    package static func warnings<Adopter>(of delegate: AnyObject, as adopter: Adopter.Type) -> [String] {
        let classes = Array(sequence(first: type(of: delegate) as AnyClass, next: _getSuperclass))
        guard let index = classes.lastIndex(where: { $0 is Adopter }), index > 0 else { return [] }
        let base: AnyClass = classes[index]
        let protocolName = String(ProgramSymbols.plainName(of: adopter).trimmingPrefix("any ").dropLast(".Type".count))
        guard let optional = ProgramSymbols.methods(ofTypeNamed: protocolName), methods(of: base) != nil else {
            return []
        }
        let overridable = classes[index...].compactMap(methods).joined()
        var defaulted = optional.subtracting(overridable)
        if let forwarder = delegate as? any ForwardsMethods { defaulted = defaulted.filter { !forwarder.forwards($0) } }
        return classes[..<index].flatMap { subclass in
            let ignored = defaulted.intersection(methods(of: subclass) ?? [])
            return ignored.sorted().map { method in
                """
                \(subclass).\(shortName(of: method)) is never called, because \(base) adopts \(protocolName) without \
                it. Declare the method in the body of \(base) too, and mark this one `override`.
                """
            }
        }
    }

    private static func methods(of type: AnyClass) -> Set<String>? {
        ProgramSymbols.methods(ofTypeNamed: ProgramSymbols.plainName(of: type))
    }

    /// Turns `f(_: A, at: B) -> C` into `f(_:at:)`.
    private static func shortName(of method: String) -> String {
        let labels = method.matches(of: #/\w+:/#).map(\.output).joined()
        return "\(method.prefix { $0 != "(" })(\(labels))"
    }
}

/// A delegate that reaches some of its subclasses' methods in another way than by overriding.
@MainActor package protocol ForwardsMethods {
    /// The method is spelled like `f(at: Swift.Int) -> ()`.
    func forwards(_ method: String) -> Bool
}
