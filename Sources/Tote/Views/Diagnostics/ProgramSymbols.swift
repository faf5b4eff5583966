import Foundation

/// The Swift methods that the running program was linked with. Swift's runtime has no list of a class's methods.
@MainActor enum ProgramSymbols {
    /// Where the fields of a 64-bit ELF file lie.
    private enum ELF {
        static let sectionTableOffset = 0x28
        static let sectionHeaderSize = 0x3A
        static let sectionCount = 0x3C
        static let typeOfSection = 0x04
        static let offsetOfSection = 0x18
        static let sizeOfSection = 0x20
        static let stringTableType: UInt32 = 3
    }

    private static var functionsByModule: [String: [String]] = [:]

    /// The methods that a class or a protocol's extensions declare, such as `f(at: Swift.Int) -> ()`. Nil if the program
    /// has no symbols for the type, as when it is stripped.
    static func methods(ofTypeNamed name: String) -> Set<String>? {
        let module = String(name.prefix { $0 != "." })
        let functions = functionsByModule[module] ?? readFunctions(of: module)
        functionsByModule[module] = functions
        let prefix = name + "."
        let methods = functions.filter { $0.hasPrefix(prefix) }.map { String($0.dropFirst(prefix.count)) }
        return methods.isEmpty ? nil : Set(methods)
    }

    /// Takes out what the runtime and the symbols spell differently: generic arguments, and the marks of privacy.
    static func plainName(of type: Any.Type) -> String {
        let name = String(reflecting: type).replacing(#/\(unknown context at [^)]*\)\.|<.*>/#, with: "")
        return withoutPrivacy(name)
    }

    private static func withoutPrivacy(_ name: String) -> String {
        guard name.contains(" in _") else { return name }
        return name.replacing(#/\((\w+) in _[0-9A-F]+\)/#) { $0.1 }
    }

    private static func readFunctions(of module: String) -> [String] {
        guard let file = try? Data(contentsOf: URL(fileURLWithPath: "/proc/self/exe"), options: .alwaysMapped) else {
            return []
        }
        let mangled = file.withUnsafeBytes { bytes in
            stringTables(in: bytes).flatMap { symbols(in: $0, startingWith: "$s\(module.utf8.count)\(module)") }
        }
        // A method's name ends in F. A deinitializer's ends in fD, and shows that a class with no methods is there.
        let functions = Set(mangled).filter { $0.hasSuffix("F") || $0.hasSuffix("fD") }
        return functions.compactMap(demangle).map {
            withoutPrivacy($0.replacing("(extension in \(module)):", with: ""))
        }
    }

    private static func stringTables(in file: UnsafeRawBufferPointer) -> [UnsafeRawBufferPointer] {
        func number<Field: FixedWidthInteger & BitwiseCopyable>(at offset: Int, as field: Field.Type) -> Int {
            Int(file.loadUnaligned(fromByteOffset: offset, as: field))
        }
        guard MemoryLayout<Int>.size == MemoryLayout<UInt64>.size else { return [] }
        let table = number(at: ELF.sectionTableOffset, as: UInt64.self)
        let headerSize = number(at: ELF.sectionHeaderSize, as: UInt16.self)
        return (0..<number(at: ELF.sectionCount, as: UInt16.self)).compactMap { index in
            let header = table + index * headerSize
            guard number(at: header + ELF.typeOfSection, as: UInt32.self) == ELF.stringTableType else { return nil }
            let start = number(at: header + ELF.offsetOfSection, as: UInt64.self)
            let size = number(at: header + ELF.sizeOfSection, as: UInt64.self)
            return UnsafeRawBufferPointer(rebasing: file[start..<start + size])
        }
    }

    private static func symbols(in table: UnsafeRawBufferPointer, startingWith prefix: String) -> [String] {
        guard let start = table.baseAddress?.assumingMemoryBound(to: CChar.self) else { return [] }
        return prefix.withCString { prefix in
            var found: [String] = []
            var name = start
            while name < start + table.count {
                // A linker may store a name as the tail of a longer one.
                if let match = strstr(name, prefix) { found.append(String(cString: match)) }
                name += strlen(name) + 1
            }
            return found
        }
    }

    private static func demangle(_ symbol: String) -> String? {
        guard let text = symbol.withCString({ runtimeDemangle($0, UInt(strlen($0)), nil, nil, 0) }) else { return nil }
        defer { free(text) }
        return String(cString: text)
    }
}

@_silgen_name("swift_demangle") private func runtimeDemangle(
    _ name: UnsafePointer<CChar>, _ length: UInt, _ output: UnsafeMutablePointer<CChar>?,
    _ outputSize: UnsafeMutablePointer<UInt>?, _ flags: UInt32
) -> UnsafeMutablePointer<CChar>?
