import ToteAppPlatform

/// `tote gallery`.
@MainActor enum GalleryCommand {
    private static let summary = tr(
        """
        Collect and arrange pictures. FOLDER is made if it is absent, and an ordinary folder of pictures is shown as \
        it is. A JSON file from the iOS app is imported.
        """)

    static func run(_ words: [[UInt8]]) throws -> Int32 {
        let arguments = try Arguments(
            words, command: "tote gallery", operands: tr("[FOLDER]"), summary: summary, options: [])
        guard arguments.operands.count <= 1 else { throw Failure(tr(error: "tote gallery opens one folder")) }
        let given = arguments.operands.first.map(FilePath.init(bytes:))
        // A mistyped file to import must not become a new gallery.
        if let given, given.name.hasSuffix(".json") { try given.requireExistence() }
        let library = GalleryLibrary()
        let readAhead = startReading(GalleryFolder(given ?? library.folderToOpen))
        try App.start(id: "org.tote.Gallery", name: tr("Gallery"), adwaita: true)
        App.addStyle(AppStyle.css)

        let galleries = OpenGalleries()
        let folder = try folderToOpen(given: given, library: library)
        let isFromLibrary = given == nil && folder.exists
        if !isFromLibrary { try GalleryFolder(folder).makeIfNew() }
        let first = try galleries.open(folder, from: readAhead())
        return App.run(GalleryWindow(showing: first, of: galleries, library: library))
    }

    /// The function that it returns is for one call, once the toolkit has started.
    private static func startReading(_ folder: GalleryFolder) -> () -> Gallery.HeadStart {
        if let beginning = DocumentBeginning(of: folder) { return { .beginning(beginning) } }
        let finishReading = DocumentReading.start(of: folder)
        return { .whole(finishReading()) }
    }

    /// A file is a gallery's own document, or else one to import.
    private static func folderToOpen(given: FilePath?, library: GalleryLibrary) throws -> FilePath {
        guard let given else { return library.folderToOpen }
        guard given.kind == .file else { return given }
        let around = GalleryFolder(given.parent)
        if given == around.document, around.images.exists { return around.path }
        if given.isNamedLikePicture {
            throw Failure(tr(error: "{1} is a picture; give the folder that it is in", given.text))
        }
        return try library.importBare(given)
    }
}
