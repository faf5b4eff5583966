import Tote
internal import ToteBase
internal import ToteGTKSupport
import ToteWire

/// Files and folders on shares and devices, through GIO.
@MainActor enum RemoteFiles {
    private static let attributes = "standard::name,standard::type,standard::size,standard::symlink-target"
    /// A drag waits for this while it hovers, so only so many are asked about, for so long.
    private static let describedLimit = 200
    private static let describingTime: TimeInterval = 1
    /// A share that shows links as what they lead to may have a loop.
    private static let depthLimit = 64
    private static let namesAtOnce: Int32 = 100

    static func folders(among uris: [String]) async -> Set<String> {
        let questions = uris.prefix(describedLimit).filter { !isOnAnotherComputer($0) }.map { uri in
            Task {
                let info = try? await info(of: Ref(taking: g_file_new_for_uri(uri)), within: describingTime)
                return info.map(kind) == G_FILE_TYPE_DIRECTORY ? uri : nil
            }
        }
        var folders: Set<String> = []
        for question in questions {
            if let uri = await question.value { folders.insert(uri) }
        }
        return folders
    }

    static func fetch(_ uri: String, progress: Progress) async throws -> Payload {
        guard !isOnAnotherComputer(uri) else {
            throw ItemProviderError(.itemUnavailable, tr(error: "{1} is on another computer.", uri))
        }
        let file = Ref(taking: g_file_new_for_uri(uri))
        do {
            let info = try await info(of: file, within: TransferLimits.readStall)
            // Reading a device might never end.
            guard kind(of: info) != G_FILE_TYPE_SPECIAL else { throw GLibError(tr(error: "It is not a regular file.")) }
            guard kind(of: info) == G_FILE_TYPE_DIRECTORY else {
                progress.totalUnitCount = Int64(g_file_info_get_size(cast(info.pointer)))
                return .scratchFile(try await download(file, progress: progress))
            }
            let copy = try ScratchFile.emptyFolder(named: "Folder")
            try await copyChildren(of: file, to: copy.path, depth: 1)
            return .scratchFile(copy)
        } catch let error as GLibError {
            throw ItemProviderError(.itemUnavailable, "\(uri): \(error)")
        }
    }

    /// GIO would take another host's file for the local one of the same path.
    private static func isOnAnotherComputer(_ uri: String) -> Bool { uri.lowercased().hasPrefix("file:") }

    private static func kind(of info: Ref) -> GFileType { g_file_info_get_file_type(cast(info.pointer)) }

    private static func info(of file: Ref, within limit: TimeInterval) async throws -> Ref {
        let info = try await awaitGIO(timeout: limit, abandoning: true) {
            g_file_query_info_async(cast(file.pointer), attributes, .init(rawValue: 0), G_PRIORITY_DEFAULT, $0, $1, $2)
        } finish: {
            g_file_query_info_finish(cast(file.pointer), $0, $1)
        }
        guard let info else { throw GLibError(tr(error: "It can't be described.")) }
        return Ref(taking: info)
    }

    private static func download(_ file: Ref, progress: Progress? = nil) async throws -> ScratchFile {
        let opened = try await awaitGIO(timeout: TransferLimits.readStall) {
            g_file_read_async(cast(file.pointer), G_PRIORITY_DEFAULT, $0, $1, $2)
        } finish: {
            g_file_read_finish(cast(file.pointer), $0, $1)
        }
        guard let opened else { throw GLibError(tr(error: "It gave no stream.")) }
        let stream = Ref(taking: opened)
        let part = try PartFile()
        while true {
            let piece = try await readChunk(from: stream, timeout: TransferLimits.readStall)
            if piece.isEmpty { break }
            try await Task.detached { try part.append(piece) }.value
            progress?.completedUnitCount += Int64(piece.count)
        }
        // A phone serves one file at a time, and some shares report a broken read only now.
        try await awaitGIO(timeout: TransferLimits.readStall) {
            g_input_stream_close_async(cast(stream.pointer), G_PRIORITY_DEFAULT, $0, $1, $2)
        } finish: {
            g_input_stream_close_finish(cast(stream.pointer), $0, $1)
        }
        return try part.finish()
    }

    /// Links stay links, and devices are left out, as in the copy of a local folder.
    private static func copyChildren(of folder: Ref, to destination: FilePath, depth: Int) async throws {
        guard depth <= depthLimit else {
            throw GLibError(tr(error: "Its folders are nested over {1} deep.", count: depthLimit))
        }
        for info in try await children(of: folder) {
            let name = try name(in: info)
            let original = Ref(taking: g_file_get_child(cast(folder.pointer), g_file_info_get_name(cast(info.pointer))))
            let copy = destination.child(name)
            switch kind(of: info) {
            case G_FILE_TYPE_DIRECTORY:
                guard mkdir(copy.cString, 0o777) == 0 else { throw copy.failure() }
                try await copyChildren(of: original, to: copy, depth: depth + 1)
            case G_FILE_TYPE_SYMBOLIC_LINK:
                guard let target = g_file_info_get_symlink_target(cast(info.pointer)) else { continue }
                guard symlink(target, copy.cString) == 0 else { throw copy.failure() }
            case G_FILE_TYPE_SPECIAL:
                continue
            default:
                let file = try await download(original)
                guard rename(file.path.cString, copy.cString) == 0 else { throw copy.failure() }
                file.remove()
            }
        }
    }

    /// The other side chooses it, and must not lead out of our folder.
    private static func name(in info: Ref) throws -> [UInt8] {
        guard let text = g_file_info_get_name(cast(info.pointer)) else {
            throw GLibError(tr(error: "An entry has no name."))
        }
        let name = Array(UnsafeRawBufferPointer(start: text, count: strlen(text)))
        let shown = String(cString: text)
        guard !["", ".", ".."].contains(shown), !name.contains(UInt8(ascii: "/")) else {
            throw GLibError(tr(error: "It holds an entry with the name “{1}”, which no file can have.", shown))
        }
        return name
    }

    private static func children(of folder: Ref) async throws -> [Ref] {
        let opened = try await awaitGIO(timeout: TransferLimits.readStall) {
            g_file_enumerate_children_async(
                cast(folder.pointer), attributes, TOTE_NOT_FOLLOWING_LINKS, G_PRIORITY_DEFAULT, $0, $1, $2)
        } finish: {
            g_file_enumerate_children_finish(cast(folder.pointer), $0, $1)
        }
        guard let opened else { throw GLibError(tr(error: "It can't be listed.")) }
        let listing = Ref(taking: opened)
        var children: [Ref] = []
        while let batch = try await nextBatch(of: listing) {
            defer { g_list_free(batch) }
            for node in sequence(first: batch, next: \.pointee.next) { children.append(Ref(taking: node.pointee.data)) }
            guard children.count <= TransferLimits.itemCount else {
                throw GLibError(tr(error: "A folder in it is over the limit of 100,000 entries."))
            }
        }
        return children
    }

    private static func nextBatch(of listing: Ref) async throws -> UnsafeMutablePointer<GList>? {
        try await awaitGIO(timeout: TransferLimits.readStall) {
            g_file_enumerator_next_files_async(cast(listing.pointer), namesAtOnce, G_PRIORITY_DEFAULT, $0, $1, $2)
        } finish: {
            g_file_enumerator_next_files_finish(cast(listing.pointer), $0, $1)
        }
    }
}
