import Tote
import ToteAppPlatform

/// Works on the shelf from a command: through the running shelf if there is one, and otherwise in its place.
@MainActor struct ShelfRemote {
    private enum Obeyed {
        case byRunningShelf
        case byThisProcess([ShelfItem])
    }

    private static let patience = Duration.seconds(60)
    private static let pollInterval = Duration.milliseconds(10)

    let folder: FilePath
    var trash = Trash.system

    var inbox: ShelfInbox { ShelfInbox(of: folder) }

    /// Nil if a shelf is running already.
    func open() throws -> Shelf? {
        let turn = try inbox.takeTurn()
        defer { withExtendedLifetime(turn) {} }
        return try Shelf(folder: folder, trash: trash)
    }

    func isRunning() throws -> Bool {
        // Outside a turn, only a window holds the lock.
        let turn = try inbox.takeTurn()
        defer { withExtendedLifetime(turn) {} }
        return FolderLock(folder) == nil
    }

    /// It costs no more on a long shelf, since it only leaves a letter. If `onFailure` throws, none is added.
    func add(_ offerings: [Offering], onFailure: (Offering, any Error) throws -> Void = { throw $1 }) async throws {
        guard !offerings.isEmpty else { return }
        let lastingFiles = offerings.compactMap(lastingFile)
        if lastingFiles.count == offerings.count {
            // A shelf that has run since before an upgrade understands this letter too.
            try inbox.post(.addFiles(lastingFiles.map(\.url)))
            return
        }

        // A shelf that opened now would sweep away the content that no letter names yet.
        let turn = try inbox.takeTurn()
        defer { withExtendedLifetime(turn) {} }
        var items: [ShelfItem] = []
        do {
            for offering in offerings {
                do { items.append(try await keep(offering)) } catch { try onFailure(offering, error) }
            }
            try inbox.post(.add(items))
        } catch {
            for item in items { item.discardContent(in: folder) }
            throw error
        }
    }

    /// Oldest first, with all that has been added or dropped so far.
    func items() async throws -> [ShelfItem] {
        switch try await deliver(.save) {
        case .byThisProcess(let items): items.oldestFirst
        case .byRunningShelf: try ShelfFolder(path: folder).savedItems().oldestFirst
        }
    }

    func remove(_ ids: [UUID]) async throws {
        if !ids.isEmpty { try await deliver(.remove(ids)) }
    }

    private func lastingFile(of offering: Offering) -> FilePath? {
        guard case .file(let file) = offering.content, !ShelfItem.needsSpare(file, in: folder) else { return nil }
        return file
    }

    private func keep(_ offering: Offering) async throws -> ShelfItem {
        if case .file(let file) = offering.content { return try await ShelfItem.keeping(file, in: folder) }
        return try await ShelfItem.keeping(offering.provider, in: folder)
    }

    /// Returns once the letter has been obeyed and the shelf saved.
    @discardableResult private func deliver(_ letter: ShelfLetter) async throws -> Obeyed {
        let file = try inbox.post(letter)
        // What has been reported as failed must not be done later.
        defer { file.remove() }
        let deadline = ContinuousClock.now + Self.patience
        while file.exists {
            // The running shelf may quit before it has read the letter.
            if let items = try await standInForShelf() { return .byThisProcess(items) }
            guard ContinuousClock.now < deadline else {
                throw Failure(
                    tr(
                        error: "the running shelf has not answered for {1} seconds",
                        count: Int(Self.patience.components.seconds)))
            }
            try await Task.sleep(for: Self.pollInterval)
        }
        return .byRunningShelf
    }

    /// Nil if a shelf is running. The turn is held throughout, so that nobody takes this process for one.
    private func standInForShelf() async throws -> [ShelfItem]? {
        let turn = try inbox.takeTurn()
        defer { withExtendedLifetime(turn) {} }
        guard let shelf = try Shelf(folder: folder, trash: trash) else { return nil }
        defer { shelf.close() }
        if let fault = shelf.fault { throw Failure(fault) }
        shelf.onFailure = { Command.warn($0) }
        await InboxReader(for: shelf).read().value
        guard await shelf.save() else { throw Failure(shelf.fault ?? tr(error: "the shelf is not saved")) }
        return shelf.items.elements
    }
}
