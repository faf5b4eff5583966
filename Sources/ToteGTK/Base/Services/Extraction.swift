import Tote
internal import ToteBase
import ToteWire

/// Watches an archiver that answers before it starts, and never says when it is done.
@MainActor enum Extraction {
    private static let lookInterval = Duration.milliseconds(50)

    static func waitUntilDone(in folder: FilePath, by process: Int?, isRunning: () async throws -> Bool) async throws {
        var watch = ExtractionWatch(startingAt: GLibClock.shared.now)
        while true {
            let wasRunning = try await isRunning()
            var look = await look(at: folder, writtenBy: process)
            look.isRunning = wasRunning
            let isDone = try watch.isDone(given: look, at: GLibClock.shared.now)
            if isDone { return }
            try await Task.sleep(for: lookInterval)
        }
    }

    /// Where the process can't be seen, as from a sandbox, the folder's growth is the only sign of work.
    @concurrent private static func look(at folder: FilePath, writtenBy process: Int?) async -> ExtractionWatch.Look {
        var look = ExtractionWatch.Look()
        count(folder, into: &look)
        guard let process else { return look }
        let opened = FilePath(absolute: Array("/proc/\(process)/fd".utf8))
        let realFolder = folder.url.resolvingSymlinksInPath().path + "/"
        look.hasFileOpen = ((try? opened.childNames()) ?? []).contains { descriptor in
            let target = try? FileManager.default.destinationOfSymbolicLink(atPath: opened.child(descriptor).text)
            return target?.hasPrefix(realFolder) == true
        }
        look.processorTime = processorTime(of: process)
        return look
    }

    private nonisolated static func count(_ folder: FilePath, into look: inout ExtractionWatch.Look) {
        for name in (try? folder.childNames()) ?? [] {
            let child = folder.child(name)
            look.entryCount += 1
            if child.isLink { continue }
            if child.kind == .folder { count(child, into: &look) } else { look.byteCount += child.size ?? 0 }
        }
    }

    /// With that of its helpers: Ark leaves some formats to 7z and unrar, which work in a folder of their own.
    private nonisolated static func processorTime(of process: Int) -> TimeInterval {
        guard let status = try? String(contentsOfFile: "/proc/\(process)/stat", encoding: .utf8) else { return 0 }
        // The name may hold anything. The twelfth to fifteenth fields after it are the times, in ticks.
        let fields = status.split(separator: ")").last?.split(separator: " ") ?? []
        let ticks = fields.dropFirst(11).prefix(4).compactMap { Double($0) }.reduce(0, +)
        let listed = try? String(contentsOfFile: "/proc/\(process)/task/\(process)/children", encoding: .utf8)
        let helpers = (listed ?? "").split(separator: " ").compactMap { Int($0) }
        return ticks / Double(sysconf(Int32(_SC_CLK_TCK))) + helpers.map(processorTime).reduce(0, +)
    }
}
