import Tote
internal import ToteBase
internal import ToteGTKSupport

/// A folder as a zip archive in memory. Symbolic links are stored as links, and never followed.
struct ZipArchive {
    private var body = Data()
    private var directory = Data()
    private var count = 0

    @Sendable static func make(of folder: FilePath) throws -> Data {
        var archive = ZipArchive()
        try archive.add(folder, as: Array(FileName.safe(folder.name).utf8), isRoot: true)
        let ending = number(0x0605_4B50, 4) + number(0, 4) + number(archive.count, 2) + number(archive.count, 2)
        return archive.body + archive.directory + ending + number(archive.directory.count, 4)
            + number(archive.body.count, 4) + number(0, 2)
    }

    private mutating func add(_ path: FilePath, as name: [UInt8], isRoot: Bool = false) throws {
        var status = stat()
        guard (isRoot ? stat(path.cString, &status) : lstat(path.cString, &status)) == 0 else {
            return try path.requireAvailability()
        }
        switch status.st_mode & S_IFMT {
        case S_IFDIR:
            try addEntry(name + "/".utf8, content: Data(), status: status)
            for child in try path.sortedChildNames() {
                try add(path.child(child), as: name + "/".utf8 + child)
            }
        case S_IFLNK:
            var target = [CChar](repeating: 0, count: 4096)
            let length = readlink(path.cString, &target, target.count)
            try addEntry(
                name, content: Data(target.prefix(max(length, 0)).map(UInt8.init(bitPattern:))), status: status)
        case S_IFREG:
            try addEntry(name, content: path.readWhole(limit: Payload.memoryLimit), status: status)
        default:
            break
        }
    }

    private mutating func addEntry(_ name: [UInt8], content: Data, status: stat) throws {
        let bytes = [UInt8](content)
        var length = compressBound(uLong(bytes.count))
        var packed = [UInt8](repeating: 0, count: Int(length))
        compress(&packed, &length, bytes, uLong(bytes.count))
        // Zip wants the bare stream, without zlib's header and checksum.
        let deflated = packed[2..<Int(length) - 4]
        let stored = deflated.count < bytes.count ? deflated : bytes[...]
        count += 1
        guard count < 0xFFFF, body.count + stored.count <= Payload.memoryLimit else {
            throw ItemProviderError(
                .unavailableCoercion, "The folder is too large to zip (65,534 entries or 1 GB): load it as a file.")
        }
        let fields: [(Int, Int)] = [
            (20, 2), (0x800, 2), (stored.count < bytes.count ? 8 : 0, 2), (Self.dosTime(status.st_mtim.tv_sec), 4),
            (Int(crc32(0, bytes, uInt(bytes.count))), 4), (stored.count, 4), (bytes.count, 4), (name.count, 2), (0, 2),
        ]
        let header = Data(fields.flatMap(Self.number))
        let madeOnUnix = Self.number(0x0201_4B50, 4) + Self.number(0x0314, 2)
        directory +=
            madeOnUnix + header + Data(count: 6) + Self.number(Int(status.st_mode) << 16, 4)
            + Self.number(body.count, 4) + name
        body += Self.number(0x0403_4B50, 4) + header + name + stored
    }

    private static func dosTime(_ seconds: time_t) -> Int {
        var (seconds, parts) = (seconds, tm())
        localtime_r(&seconds, &parts)
        let date = Int(max(parts.tm_year - 80, 0)) << 9 | Int(parts.tm_mon + 1) << 5 | Int(parts.tm_mday)
        return date << 16 | Int(parts.tm_hour) << 11 | Int(parts.tm_min) << 5 | Int(parts.tm_sec / 2)
    }

    private static func number(_ value: Int, _ size: Int) -> Data {
        Data((0..<size).map { UInt8(truncatingIfNeeded: value >> ($0 * 8)) })
    }
}
