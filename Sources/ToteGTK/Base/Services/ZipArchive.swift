import Tote
internal import ToteBase
internal import ToteGTKSupport

/// A folder as a zip archive in memory. Symbolic links are stored as links, and never followed.
struct ZipArchive {
    private enum Signature {
        static let entry = 0x0403_4B50
        static let directoryEntry = 0x0201_4B50
        static let end = 0x0605_4B50
    }

    private enum Method: Int {
        case stored = 0
        case deflated = 8
    }

    /// Version 2.0 of the format.
    private static let version = 20
    /// The high byte says Unix, so that readers look at the modes.
    private static let madeBy = 3 << 8 | version
    private static let nameIsUTF8 = 1 << 11
    /// The next count would mean that the archive is a Zip64.
    private static let mostEntries = 0xFFFE

    private var body = Data()
    private var directory = Data()
    private var count = 0

    @Sendable static func make(of folder: FilePath) throws -> Data {
        var archive = ZipArchive()
        try archive.add(folder, as: Array(FileName.safe(folder.name).utf8), isRoot: true)
        return archive.body + archive.directory + archive.ending
    }

    private mutating func add(_ path: FilePath, as name: [UInt8], isRoot: Bool = false) throws {
        var status = stat()
        // The folder itself may be dragged by a link to it.
        let result = isRoot ? stat(path.cString, &status) : lstat(path.cString, &status)
        guard result == 0 else { return try path.requireAvailability() }
        switch status.st_mode & S_IFMT {
        case S_IFDIR:
            try addEntry(name + "/".utf8, content: Data(), status: status)
            for child in try path.sortedChildNames() {
                try add(path.child(child), as: name + "/".utf8 + child)
            }
        case S_IFLNK:
            try addEntry(name, content: Self.target(ofLink: path), status: status)
        case S_IFREG:
            try addEntry(name, content: path.readWhole(limit: Payload.memoryLimit), status: status)
        default:
            break
        }
    }

    private mutating func addEntry(_ name: [UInt8], content: Data, status: stat) throws {
        let bytes = [UInt8](content)
        let (method, packed) = Self.pack(bytes)
        count += 1
        guard count <= Self.mostEntries, body.count + packed.count <= Payload.memoryLimit else {
            throw ItemProviderError(
                .unavailableCoercion,
                tr(error: "The folder is too large to zip (65,534 entries or 1 GB): load it as a file."))
        }
        var header = Data()
        header.append16(Self.version)
        // Readers refuse an archive that says so of a name that is not.
        let isUTF8 = String(validating: name, as: UTF8.self) != nil
        header.append16(isUTF8 ? Self.nameIsUTF8 : 0)
        header.append16(method.rawValue)
        header.append32(Self.dosTime(status.st_mtim.tv_sec))
        header.append32(Int(crc32(0, bytes, uInt(bytes.count))))
        header.append32(packed.count)
        header.append32(bytes.count)
        header.append16(name.count)
        header.append16(0)  // The length of the extra fields.
        addToDirectory(name, header: header, mode: status.st_mode, offset: body.count)
        body.append32(Signature.entry)
        body += header
        body += name
        body += packed
    }

    private mutating func addToDirectory(_ name: [UInt8], header: Data, mode: mode_t, offset: Int) {
        directory.append32(Signature.directoryEntry)
        directory.append16(Self.madeBy)
        directory += header
        directory.append16(0)  // The length of the comment.
        directory.append16(0)  // The disk.
        directory.append16(0)  // The internal attributes.
        directory.append32(Int(mode) << 16)
        directory.append32(offset)
        directory += name
    }

    private var ending: Data {
        var ending = Data()
        ending.append32(Signature.end)
        ending.append16(0)  // This disk.
        ending.append16(0)  // The directory's disk.
        ending.append16(count)  // The entries on this disk.
        ending.append16(count)
        ending.append32(directory.count)
        ending.append32(body.count)
        ending.append16(0)  // The length of the comment.
        return ending
    }

    /// Bytes that would not shrink are stored as they are.
    private static func pack(_ bytes: [UInt8]) -> (method: Method, packed: ArraySlice<UInt8>) {
        var length = compressBound(uLong(bytes.count))
        var compressed = [UInt8](repeating: 0, count: Int(length))
        compress(&compressed, &length, bytes, uLong(bytes.count))
        // Zip wants the bare stream, without zlib's header and checksum.
        let deflated = compressed.prefix(Int(length)).dropFirst(2).dropLast(4)
        guard deflated.count < bytes.count else { return (.stored, bytes[...]) }
        return (.deflated, deflated)
    }

    private static func target(ofLink link: FilePath) -> Data {
        var target = [CChar](repeating: 0, count: Int(PATH_MAX))
        let length = readlink(link.cString, &target, target.count)
        return Data(bytes: target, count: max(length, 0))
    }

    /// The local time in bit fields, with years from 1980 and seconds in twos.
    private static func dosTime(_ seconds: time_t) -> Int {
        var seconds = seconds
        var parts = tm()
        localtime_r(&seconds, &parts)
        let date = Int(max(parts.tm_year - 80, 0)) << 9 | Int(parts.tm_mon + 1) << 5 | Int(parts.tm_mday)
        let time = Int(parts.tm_hour) << 11 | Int(parts.tm_min) << 5 | Int(parts.tm_sec / 2)
        return date << 16 | time
    }
}

/// Zip's numbers have their lowest byte first.
extension Data {
    fileprivate mutating func append16(_ value: Int) {
        append(UInt8(truncatingIfNeeded: value))
        append(UInt8(truncatingIfNeeded: value >> 8))
    }

    fileprivate mutating func append32(_ value: Int) {
        append16(value)
        append16(value >> 16)
    }
}
