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

    var folders: [FilePath] { (read()?.galleries ?? []).compactMap(FilePath.init(url:)).filter { $0.kind == .folder } }

    /// The last gallery, or else any, or else a first one.
    var folderToOpen: FilePath {
        read()?.last.flatMap(FilePath.init(url:)).flatMap { $0.kind == .folder ? $0 : nil } ?? folders.first
            ?? home.appending("My Pictures.gallery")
    }

    static func folder(named name: String, in parent: FilePath) throws -> FilePath {
        let name = name.trimmingCharacters(in: .whitespacesAndNewlines)
        guard !name.isEmpty, !name.contains("/"), !name.hasPrefix(".") else {
            throw Failure("A gallery’s name can’t be empty, hold a “/” or start with a dot.")
        }
        guard !parent.appending("\(name).gallery").exists else {
            throw Failure("There is a gallery called “\(name)” already.")
        }
        return parent.appending("\(name).gallery")
    }

    /// Makes a gallery beside an iOS app's file, or in `home` if that can't be written to. The file is left alone.
    func importBare(_ source: FilePath) throws -> FilePath {
        let bare: BareGallery
        do { bare = try StoredJSON.read(BareGallery.self, from: source) } catch {
            throw Failure("cannot import \(source.text): \(error.localizedDescription)")
        }
        let (parent, stem) = (
            source.parent.isWritable ? source.parent : home, source.url.deletingPathExtension().lastPathComponent
        )
        let folder =
            (1...).lazy.map { parent.appending($0 == 1 ? "\(stem).gallery" : "\(stem) \($0).gallery") }.first {
                !$0.exists
            } ?? parent
        try folder.makeFolder()
        try folder.appending("gallery.json").write(StoredJSON.encode(GalleryDocument(images: bare.images)))
        return folder
    }

    func didOpen(_ folder: FilePath, formerly old: FilePath? = nil) {
        change { stored in
            stored.galleries = stored.galleries.map { $0 == old?.url ? folder.url : $0 }
            if !stored.galleries.contains(folder.url) { stored.galleries.append(folder.url) }
            stored.last = folder.url
        }
    }

    func forget(_ folder: FilePath) { change { $0.galleries.removeAll { $0 == folder.url } } }

    private func read() -> Stored? {
        (try? StoredJSON.read(Stored.self, from: file)).flatMap { $0.version == StoredJSON.version ? $0 : nil }
    }

    private func change(_ edit: (inout Stored) -> Void) {
        do {
            try file.parent.makeFolder()
            var stored = read()
            if stored == nil, file.exists {
                Command.warn(
                    "cannot read \(file.text); it is now \(try file.parent.move(in: file, named: "galleries.old.json").name)"
                )
            }
            stored = stored ?? Stored()
            edit(&stored!)
            try file.write(StoredJSON.encode(stored), durable: false)
        } catch {
            Command.warn("cannot save the list of galleries: \(error.localizedDescription)")
        }
    }
}
