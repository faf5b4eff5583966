import Tote
import ToteAppPlatform

extension ShelfItem {
    private static let spareLimit = 256 << 20

    /// Refers to a file. One in a temporary place is copied too, since its app may soon delete it.
    @concurrent static func keeping(_ file: FilePath, in shelf: FilePath) async throws -> ShelfItem {
        try file.requireExistence()
        let size =
            file.kind == .folder
            ? "Folder" : ByteCountFormatter.string(fromByteCount: Int64(file.size ?? 0), countStyle: .file)
        var item = ShelfItem(title: file.name, detail: size, name: file.name, original: file.url)
        guard file.isTemporary else { return item }
        var room = spareLimit
        guard !shelf.isInside(file), fits(file, in: &room) else {
            item.detail += ", temporary and too large to keep"
            return item
        }
        try item.folder(in: shelf).makeFolder()
        let type = file.kind == .folder ? .folder : ContentType(filenameExtension: file.url.pathExtension) ?? .data
        item.parts = [
            Part(type: type.identifier, file: try item.folder(in: shelf).addCopy(of: file, named: file.name).name)
        ]
        return item
    }

    /// Keeps every known type that the item comes in, but only its best picture.
    @MainActor static func keeping(_ provider: ItemProvider, in shelf: FilePath) async throws -> ShelfItem {
        if provider.hasItem(conformingTo: .fileURL),
            let file = FilePath(url: try await provider.loadObject(ofClass: URL.self))
        {
            return try await keeping(file, in: shelf)
        }
        let (offered, main) = (provider.registeredContentTypes, provider.fileContentType)
        // Kept beside their text, the picture of a spreadsheet's cells would make the item leave as a file.
        let isCells = offered.contains { $0.preferredMIMEType?.hasPrefix("application/x-openoffice-") == true }
        let picture = isCells && main != offered.first ? nil : offered.first { $0.conforms(to: .image) }
        let wanted = offered.filter { $0.conforms(to: .image) ? $0 == picture : $0 == main || !$0.isDynamic }
        let leads = main != nil && main == wanted.first
        let loads = (wanted.isEmpty ? Array(offered.prefix(1)) : wanted).map { type in
            (type, Task.immediate { @MainActor in try await provider.loadFileRepresentation(for: type) })
        }
        var item = ShelfItem(title: "Item", detail: offered.first?.preferredMIMEType ?? offered.first?.identifier ?? "")
        var failure: (any Error)?
        for (index, (type, load)) in loads.enumerated() {
            do {
                let stored = try await store(load.value, in: item.folder(in: shelf))
                item.parts.append(Part(type: type.identifier, file: stored.name))
                if leads, index == 0 { item.name = stored.name }
            } catch {
                if index == 0 { failure = error }
            }
        }
        guard !item.parts.isEmpty, failure == nil || !leads else {
            item.folder(in: shelf).remove()
            throw failure ?? Failure("It holds nothing.")
        }
        item.describe(in: shelf)
        return item
    }

    private static func fits(_ file: FilePath, in room: inout Int) -> Bool {
        room -= max(file.size ?? 0, 4096)
        return room >= 0
            && (file.kind != .folder || ((try? file.children()) ?? []).allSatisfy { $0.isLink || fits($0, in: &room) })
    }

    @concurrent private static func store(_ loaded: URL, in folder: FilePath) async throws -> FilePath {
        guard let file = FilePath(url: loaded) else { throw Failure("\(loaded) is not a local file.") }
        defer { file.parent.remove() }
        try folder.makeFolder()
        let stored = try folder.move(in: file, named: file.name)
        stored.synchronize()
        return stored
    }

    private mutating func describe(in shelf: FilePath) {
        func start(of type: ContentType) -> Data? {
            parts.first { ContentType(identifier: $0.type).conforms(to: type) }.flatMap {
                try? file(of: $0, in: shelf)?.read(limit: 1000)
            }
        }
        func text(_ type: ContentType) -> String? {
            start(of: type).map {
                String(decoding: $0, as: UTF8.self).split(whereSeparator: \.isWhitespace).joined(separator: " ")
            }.flatMap { $0.isEmpty ? nil : $0 }
        }
        if let name {
            title = name
            if start(of: .image) != nil {
                detail = text(.imageAddress).flatMap { URL(string: $0)?.host() } ?? "Picture"
            }
            if let card = start(of: .vCard).flatMap({
                try? Contact.object(withItemProviderData: $0, typeIdentifier: "")
            }) {
                (title, detail) = (card.name, "Contact")
            }
        } else if let shade = start(of: .color).flatMap({
            try? Color.object(withItemProviderData: $0, typeIdentifier: "")
        }) {
            color = [shade.red, shade.green, shade.blue, shade.alpha].map { Double($0) }
            (title, detail) = (
                "#"
                    + [shade.red, shade.green, shade.blue].map { String(format: "%02x", Int(($0 * 255).rounded())) }
                    .joined(), "Colour"
            )
        } else if let address = text(.url) {
            (title, detail) = (text(.urlName) ?? address, text(.urlName) == nil ? "Link" : address)
        } else if let words = text(.plainText) {
            (title, detail) = (words, "Text")
        }
    }
}
