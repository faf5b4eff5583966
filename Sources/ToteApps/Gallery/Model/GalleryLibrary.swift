import Foundation
import ToteAppPlatform

/// The galleries that the sidebar lists. Several processes share the list, so each change starts from the file.
struct GalleryLibrary {
    private struct Stored: Codable {
        var version = StoredJSON.version
        var galleries: [URL] = []
        var last: URL?
    }

    var file = FilePath.data.appending("galleries.json")
    /// Where new galleries go.
    var home = FilePath.pictures.appending("Galleries")

    var folders: [FilePath] {
        guard let stored = read() else { return [] }
        return stored.galleries.compactMap(existingFolder)
    }

    /// The last gallery, or else any, or else a first one.
    var folderToOpen: FilePath {
        if let last = read()?.last, let folder = existingFolder(at: last) { return folder }
        return folders.first ?? home.appending("My Pictures" + GalleryFolder.ending)
    }

    /// The folder for a new gallery. It throws if the name is unfit or taken.
    static func folder(named name: String, in parent: FilePath) throws -> FilePath {
        let name = name.trimmingCharacters(in: .whitespacesAndNewlines)
        guard !name.isEmpty, !name.contains("/"), !name.hasPrefix(".") else {
            throw Failure(tr(error: "A gallery’s name can’t be empty, hold a “/” or start with a dot."))
        }
        let folder = parent.appending(name + GalleryFolder.ending)
        guard !folder.exists else { throw Failure(tr(error: "There is a gallery called “{1}” already.", name)) }
        return folder
    }

    /// Makes a gallery beside an iOS app's file, or in `home` if that can't be written to. The file is left alone.
    func importBare(_ source: FilePath) throws -> FilePath {
        let bare: BareGallery
        do {
            bare = try StoredJSON.read(BareGallery.self, from: source)
        } catch {
            throw Failure(tr(error: "cannot import {1}: {2}", source.text, error.localizedDescription))
        }
        let parent = source.parent.isWritable ? source.parent : home
        let name = source.url.deletingPathExtension().lastPathComponent
        let folder = freeFolder(named: name, in: parent)
        try folder.makeFolder()
        let document = GalleryDocument(images: bare.images)
        try GalleryFolder(folder).document.write(StoredJSON.encode(document))
        return folder
    }

    func didOpen(_ folder: FilePath) {
        change { stored in
            if !stored.galleries.contains(folder.url) { stored.galleries.append(folder.url) }
            stored.last = folder.url
        }
    }

    /// It keeps its place in the list.
    func didRename(_ old: FilePath, to new: FilePath) {
        change { stored in
            stored.galleries.removeAll { $0 == new.url }
            stored.galleries.replace([old.url], with: [new.url])
            if stored.last == old.url { stored.last = new.url }
        }
    }

    func forget(_ folder: FilePath) {
        change { stored in
            stored.galleries.removeAll { $0 == folder.url }
            if stored.last == folder.url { stored.last = nil }
        }
    }

    private func existingFolder(at url: URL) -> FilePath? {
        guard let folder = FilePath(url: url), folder.kind == .folder else { return nil }
        return folder
    }

    /// "name.gallery", or else "name 2.gallery" and so on.
    private func freeFolder(named name: String, in parent: FilePath) -> FilePath {
        var folder = parent.appending(name + GalleryFolder.ending)
        var number = 1
        while folder.exists {
            number += 1
            folder = parent.appending("\(name) \(number)\(GalleryFolder.ending)")
        }
        return folder
    }

    /// Nil if the file is absent, damaged or of another version.
    private func read() -> Stored? {
        guard let stored = try? StoredJSON.read(Stored.self, from: file) else { return nil }
        return stored.version == StoredJSON.version ? stored : nil
    }

    private func readOrStartAnew() throws -> Stored {
        if let stored = read() { return stored }
        if file.exists {
            let aside = try file.parent.move(in: file, named: "galleries.old.json")
            Command.warn(tr("cannot read {1}; it is now {2}", file.text, aside.name))
        }
        return Stored()
    }

    private func change(_ edit: (inout Stored) -> Void) {
        do {
            try file.parent.makeFolder()
            var stored = try readOrStartAnew()
            edit(&stored)
            try file.write(StoredJSON.encode(stored), durable: false)
        } catch {
            Command.warn(tr("cannot save the list of galleries: {1}", error.localizedDescription))
        }
    }
}
