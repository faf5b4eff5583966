import Foundation
import ToteAppPlatform

/// Saves a document soon after it changes, atomically and off the main thread, and never over another program's change.
@MainActor final class Autosaver<Document: Encodable & Sendable> {
    struct Conflict: LocalizedError {
        var errorDescription: String? { tr(error: "another program has changed the document") }
    }

    /// Changes that come within this time are saved together.
    private static var delay: Duration { .seconds(0.25) }
    /// A rest after each save, as a multiple of its length. Without it, a long run of changes to a large document would
    /// cost the square of its size.
    private static var restFactor: Int { 15 }
    private static var longestRest: Duration { .seconds(20) }

    var file: FilePath
    /// Called after each attempt, with its error if it failed.
    var onSave: ((any Error)?) -> Void = { _ in }
    private(set) var hasChanges = false
    private var isWriting = false
    /// Gives nil while the document must not be written.
    private let content: () -> Document?
    /// What the file held when we last read or wrote it.
    private var known = Data()
    private var restsUntil = ContinuousClock.now
    private var timer: Task<Void, Never>?
    private var writing: Task<Bool, Never>?

    init(file: FilePath, content: @escaping () -> Document?) {
        self.file = file
        self.content = content
    }

    /// Whether all that has changed is on the disk.
    var isSaved: Bool { !hasChanges && !isWriting }

    /// Call it with what has just been read from the file.
    func startOver(from data: Data) {
        known = data
        hasChanges = false
    }

    func changed() {
        hasChanges = true
        guard timer == nil else { return }
        timer = Task { [weak self, writing] in
            try? await Task.sleep(for: Self.delay)
            _ = await writing?.value
            try? await Task.sleep(until: self?.restsUntil ?? .now)
            self?.timer = nil
            await self?.save()
        }
    }

    /// Returns whether all that has changed so far is on the disk.
    @discardableResult func save() async -> Bool {
        // Each write waits for the one before it, whose bytes it must find in the file.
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
        isWriting = true
        do {
            let (data, effort) = try await Self.encode(document)
            restsUntil = .now + min(effort * Self.restFactor, Self.longestRest)
            try await Self.write(data, to: file, over: known)
            known = data
            isWriting = false
            onSave(nil)
            return true
        } catch {
            hasChanges = true
            isWriting = false
            onSave(error)
            return false
        }
    }

    @concurrent private static func encode(_ document: Document) async throws -> (data: Data, effort: Duration) {
        let start = ContinuousClock.now
        let data = try StoredJSON.encode(document)
        return (data, start.duration(to: .now))
    }

    /// Only contents count: tools that synchronize folders touch files, and write them anew.
    @concurrent private static func write(_ data: Data, to file: FilePath, over known: Data) async throws {
        // It could not be opened again.
        guard data.count <= StoredJSON.sizeLimit else {
            throw Failure(tr(error: "it is over the limit of {1} MB", StoredJSON.sizeLimit >> 20))
        }
        if file.exists {
            let present = try StoredJSON.bytes(of: file)
            guard StoredJSON.areAlike(present, known) else { throw Conflict() }
        }
        try file.write(data)
    }
}
