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

        nonisolated init(_ file: FilePath) { (size, modified) = (file.size, file.modified) }
    }

    var file: FilePath
    /// Called after each attempt, with its error if it failed.
    var onSave: ((any Error)?) -> Void = { _ in }
    private(set) var hasChanges = false
    private let content: () -> Document?
    private var stamp: Stamp
    private var timer: Task<Void, Never>?
    private var writing: Task<Bool, Never>?

    /// Make it just before reading the file.
    init(file: FilePath, content: @escaping () -> Document?) {
        (self.file, self.content, stamp) = (file, content, Stamp(file))
    }

    func forgetChanges() { (stamp, hasChanges) = (Stamp(file), false) }

    func changed() {
        hasChanges = true
        timer =
            timer
            ?? Task { [weak self] in
                try? await Task.sleep(for: .seconds(0.25))
                self?.timer = nil
                await self?.save()
            }
    }

    /// Returns whether all that has changed so far is on the disk.
    @discardableResult func save() async -> Bool {
        let task = Task { [earlier = writing] in
            _ = await earlier?.value
            guard hasChanges, let document = content() else { return !hasChanges }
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
        writing = task
        return await task.value
    }

    @concurrent private static func write(_ document: Document, to file: FilePath, over stamp: Stamp) async throws
        -> Stamp
    {
        let data = try StoredJSON.encode(document)
        guard !file.exists || Stamp(file) == stamp else { throw Conflict() }
        try file.write(data)
        return Stamp(file)
    }
}

extension Error {
    /// Without the path, for a message that names the thing already.
    var cause: String { (self as? FileError).map { $0.cause + "." } ?? localizedDescription }

    var isCancellation: Bool { self is CancellationError || (self as? CocoaError)?.code == .userCancelled }
}
