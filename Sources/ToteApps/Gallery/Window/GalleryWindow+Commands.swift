import ToteAppPlatform
import ToteGTK

extension GalleryWindow {
    func addPictures() {
        let mimeTypes = PictureFormat.all.compactMap(\.preferredMIMEType)
        window.chooseFiles("Add Pictures", mimeTypes: mimeTypes) { [unowned self] urls in
            grid.collector.add(urls.compactMap(ItemProvider.init(contentsOf:)))
        }
    }

    // MARK: Galleries

    func newGallery() {
        window.ask("New Gallery", entry: "", confirm: "Create") { [unowned self] name in
            attempt {
                let folder = try GalleryLibrary.folder(named: name, in: library.home)
                showGallery(in: folder)
            }
        }
    }

    func openGallery() {
        window.chooseFolder("Open Gallery") { [unowned self] url in
            if let folder = FilePath(url: url) { showGallery(in: folder) }
        }
    }

    func importGallery() {
        window.chooseFiles("Import from iOS", mimeTypes: ["application/json"]) { [unowned self] urls in
            for file in urls.compactMap(FilePath.init(url:)) {
                attempt {
                    let folder = try library.importBare(file)
                    showGallery(in: folder)
                }
            }
        }
    }

    func renameGallery() {
        let gallery = grid.gallery
        window.ask("Rename Gallery", entry: gallery.name, confirm: "Rename") { [unowned self] name in
            guard name != gallery.name else { return }
            let oldFolder = gallery.folder
            attemptLater { [self] in
                try await gallery.rename(to: name)
                library.didOpen(gallery.folder, formerly: oldFolder)
                showLibrary()
            }
        }
    }

    func removeGallery() {
        let gallery = grid.gallery
        let question = "Move “\(gallery.name)” to the Trash?"
        let body = "The folder \(gallery.folder.text) goes to the system’s trash, with all that is in it."
        window.ask(question, body: body, confirm: "Move to Trash", isDestructive: true) { [unowned self] _ in
            attemptLater { [self] in try await moveToTrash(gallery) }
        }
    }

    private func moveToTrash(_ gallery: Gallery) async throws {
        guard gallery.fault != .inUse else { throw Failure(Gallery.Fault.inUse.message) }
        await gallery.save()
        try gallery.folder.moveToTrash()
        close(gallery)
        library.forget(gallery.folder)
        // Undoing a move would take tiles out of one gallery, and put them nowhere.
        undoManager?.removeAllActions()
        showGallery(in: library.folderToOpen)
    }

    // MARK: Faults

    /// What the banner offers for a gallery's fault.
    func remedy(for gallery: Gallery) -> TitledAction {
        switch gallery.fault {
        case .damaged, .newer:
            return ("Rebuild from Pictures", { [unowned self] in attemptLater { try await gallery.rebuild() } })
        case .unsaved:
            return ("Try Again", { Task { await gallery.save() } })
        case .changedElsewhere:
            return ("Reload", { [unowned self] in reread(gallery) })
        case .inUse, .readOnly, nil:
            return ("Try Again", { [unowned self] in reread(gallery) })
        }
    }

    private func reread(_ gallery: Gallery) {
        gallery.reread()
        let grid = grids.first { $0.gallery === gallery }
        grid?.fetcher.fetchMissing()
    }

    // MARK: Quitting

    func quit(asking: Bool = true) {
        Task {
            let saveFaults = await saveAll()
            var losses = saveFaults
            let arriving = grids.map(\.collector.pending).reduce(0, +)
            if arriving > 0 { losses.append("\(counted(arriving, "picture")) will not be added.") }

            if asking, !losses.isEmpty {
                askToQuit(despite: losses)
            } else {
                losses.forEach(Command.warn)
                App.quit(status: saveFaults.isEmpty ? 0 : Command.errorStatus)
            }
        }
    }

    /// Returns a message for each gallery that could not be saved.
    private func saveAll() async -> [String] {
        var faults: [String] = []
        for gallery in grids.map(\.gallery) {
            let isSaved = await gallery.save()
            if !isSaved { faults.append("\(gallery.name): \(gallery.fault?.message ?? "")") }
        }
        return faults
    }

    private func askToQuit(despite losses: [String]) {
        let body = losses.joined(separator: "\n")
        window.ask("Quit Anyway?", body: body, confirm: "Quit", isDestructive: true) { [unowned self] _ in
            quit(asking: false)
        }
    }

    // MARK: Showing errors

    private func attempt(_ work: () throws -> Void) {
        do {
            try work()
        } catch {
            toasts.show(error.localizedDescription)
        }
    }

    private func attemptLater(_ work: @escaping @MainActor () async throws -> Void) {
        Task {
            do {
                try await work()
            } catch {
                toasts.show(error.localizedDescription)
            }
        }
    }
}
