import Foundation
import ToteAppPlatform

/// Saves a document soon after it changes, atomically and off the main thread, and never over another program's change.
@MainActor final class Autosaver<Document: Encodable & Sendable> {
    struct Conflict: LocalizedError {
        var errorDescription: String? { "another program has changed the document" }
    }

    /// What the file was like when we last read or wrote it.
    private struct Stamp: Equatable {
        let size: Int?
        let modified: Date?

        nonisolated init(_ file: FilePath) {
            size = file.size
            modified = file.modified
        }
    }

    /// Changes that come within this time are saved together.
    private static var delay: Duration { .seconds(0.25) }

    var file: FilePath
    /// Called after each attempt, with its error if it failed.
    var onSave: ((any Error)?) -> Void = { _ in }
    private(set) var hasChanges = false
    /// Gives nil while the document must not be written.
    private let content: () -> Document?
    private var stamp: Stamp
    private var timer: Task<Void, Never>?
    private var writing: Task<Bool, Never>?

    /// Make it just before reading the file.
    init(file: FilePath, content: @escaping () -> Document?) {
        self.file = file
        self.content = content
        stamp = Stamp(file)
    }

    /// Call it just before reading the file again.
    func forgetChanges() {
        stamp = Stamp(file)
        hasChanges = false
    }

    func changed() {
        hasChanges = true
        guard timer == nil else { return }
        timer = Task { [weak self] in
            try? await Task.sleep(for: Self.delay)
            self?.timer = nil
            await self?.save()
        }
    }

    /// Returns whether all that has changed so far is on the disk.
    @discardableResult func save() async -> Bool {
        // Each write waits for the one before it, whose stamp it needs.
        let task = Task { [earlier = writing] in
            _ = await earlier?.value
            return await writeChanges()
        }
        writing = task
        return await task.value
    }

    private func writeChanges() async -> Bool {
        guard hasChanges else { return true }
        guard let document = content() else { return false }
        // This comes first, so that a change during the write is not forgotten.
        hasChanges = false
        do {
            stamp = try await Self.write(document, to: file, over: stamp)
            onSave(nil)
            return true
        } catch {
            hasChanges = true
            onSave(error)
            return false
        }
    }

    @concurrent private static func write(_ document: Document, to file: FilePath, over stamp: Stamp) async throws
        -> Stamp
    {
        let data = try StoredJSON.encode(document)
        let isChangedElsewhere = file.exists && Stamp(file) != stamp
        if isChangedElsewhere { throw Conflict() }
        try file.write(data)
        return Stamp(file)
    }
}
