import ToteAppPlatform
import ToteGTK

// What the user can do with whole galleries, and with the window.
extension GalleryWindow {
    func newGallery() {
        let check: (String) throws -> Void = { [library] in _ = try GalleryLibrary.folder(named: $0, in: library.home) }
        window.ask(tr("New Gallery"), entry: "", confirm: tr("Create"), check: check) { [unowned self] name in
            attempt {
                let folder = try GalleryLibrary.folder(named: name, in: library.home)
                startGallery(in: folder)
            }
        }
    }

    func openGallery() {
        window.chooseFolder(tr("Open Gallery or Folder")) { [unowned self] url in
            if let folder = FilePath(url: url) { startGallery(in: folder) }
        }
    }

    func importGallery() {
        window.chooseFiles(tr("Import from iOS"), mimeTypes: ["application/json"]) { [unowned self] urls in
            for file in urls.compactMap(FilePath.init(url:)) {
                attempt {
                    let folder = try library.importBare(file)
                    showGallery(in: folder)
                }
            }
        }
    }

    func renameGallery(in path: FilePath) {
        let oldName = GalleryFolder(path).name
        guard isEditable(path) else { return }
        let check: (String) throws -> Void = { name in
            if name != oldName { _ = try GalleryLibrary.folder(named: name, in: path.parent) }
        }
        window.ask(tr("Rename Gallery"), entry: oldName, confirm: tr("Rename"), check: check) { [unowned self] name in
            guard name != oldName else { return }
            attempt {
                let gallery = try galleries.open(path).gallery
                let target = try GalleryLibrary.folder(named: name, in: path.parent)
                move(gallery, from: gallery.folder.path, to: target)
            }
        }
    }

    /// It is a step of undo at once, although the folder moves only when it has been saved.
    private func move(_ gallery: Gallery, from old: FilePath, to new: FilePath) {
        gallery.undoManager.registerUndo(withTarget: gallery) { [unowned self] in move($0, from: new, to: old) }
        gallery.undoManager.setActionName(tr("Rename", context: "undo step"))
        toasts.dismiss(ifButtonIs: tr("Undo"))
        renaming = Task { [earlier = renaming] in
            await earlier?.value
            let present = gallery.folder.path
            do {
                try await gallery.move(to: new)
                library.didRename(present, to: new)
                showLibrary()
            } catch {
                toasts.show(error.localizedDescription)
            }
        }
    }

    func removeGallery(in path: FilePath) {
        guard isEditable(path) else { return }
        let question = tr("Move “{1}” to the Trash?", GalleryFolder(path).name)
        let body = tr("The gallery goes to the system’s trash, with all its pictures.")
        window.ask(question, body: body, confirm: tr("Move to Trash"), isDestructive: true) { [unowned self] _ in
            attemptLater { [self] in
                let doomed = try galleries.open(path)
                await doomed.stopArrivals()
                let folderStays = try await doomed.gallery.moveToTrash()
                leave(doomed.gallery)
                let name = doomed.gallery.name
                guard folderStays else { return toasts.show(tr("“{1}” is in the system’s trash.", name)) }
                toasts.show(
                    tr(
                        "“{1}” is in the system’s trash. Its folder stays, with the files that Tote did not put there.",
                        name))
            }
        }
    }

    /// Its files stay as they are.
    func forgetGallery(in path: FilePath) {
        attemptLater { [self] in
            let forgotten = try galleries.open(path)
            await forgotten.stopArrivals()
            let isSaved = await forgotten.gallery.save()
            guard isSaved else { throw Failure(forgotten.gallery.obstacle) }
            leave(forgotten.gallery)
        }
    }

    /// Shows the folder, which becomes a gallery if it is absent or empty.
    private func startGallery(in folder: FilePath) {
        attempt {
            try GalleryFolder(folder).makeIfNew()
            showGallery(in: folder)
        }
    }

    private func leave(_ gallery: Gallery) {
        library.forget(gallery.folder.path)
        galleries.close(gallery)
        if gallery === grid.gallery { startGallery(in: library.folderToOpen) }
        search.search()
        showLibrary()
    }

    /// If it is not, the user is told why.
    private func isEditable(_ path: FilePath) -> Bool {
        var isEditable = false
        attempt {
            let gallery = try galleries.open(path).gallery
            guard gallery.isEditable else { throw Failure(gallery.obstacle) }
            isEditable = true
        }
        return isEditable
    }

    // MARK: Faults

    /// What the banner offers for a gallery's fault.
    func remedy(for gallery: Gallery) -> TitledAction? {
        switch gallery.fault {
        case .damaged, .newer:
            return (tr("Rebuild from Pictures"), { [unowned self] in attemptLater { try await gallery.rebuild() } })
        case .unsaved:
            return (tr("Try Again"), { Task { await gallery.save() } })
        case .changedElsewhere:
            return (tr("Reload"), { [unowned self] in reread(gallery) })
        case .opening, .leaving:
            return nil
        case .inUse, .readOnly, nil:
            return (tr("Try Again"), { [unowned self] in reread(gallery) })
        }
    }

    private func reread(_ gallery: Gallery) {
        gallery.reread()
        galleries.grid(of: gallery)?.fetcher.fetchMissing()
    }

    // MARK: Quitting

    func quit(asking: Bool = true) {
        Task {
            keeper.save()
            await renaming?.value
            let arriving = galleries.imports.reduce(0) { $0 + $1.total - $1.settledCount }
            let warning = tr(
                "{1} picture will not be added.", plural: "{1} pictures will not be added.", count: arriving)
            let unadded = arriving > 0 ? [warning] : []
            if asking, !unadded.isEmpty { return askToQuit(despite: await galleries.saveAll() + unadded) }
            await galleries.stopArrivals()
            let saveFaults = await galleries.saveAll()
            if asking, !saveFaults.isEmpty { return askToQuit(despite: saveFaults) }
            (saveFaults + unadded).forEach(Command.warn)
            App.quit(status: saveFaults.isEmpty ? 0 : Command.errorStatus)
        }
    }

    private func askToQuit(despite losses: [String]) {
        let body = losses.joined(separator: "\n")
        window.ask(tr("Quit Anyway?"), body: body, confirm: tr("Quit"), isDestructive: true) { [unowned self] _ in
            quit(asking: false)
        }
    }

    // MARK: Showing errors

    func attempt(_ work: () throws -> Void) {
        do {
            try work()
        } catch {
            toasts.show(error.localizedDescription)
        }
    }

    func attemptLater(_ work: @escaping @MainActor () async throws -> Void) {
        Task {
            do {
                try await work()
            } catch {
                toasts.show(error.localizedDescription)
            }
        }
    }
}
