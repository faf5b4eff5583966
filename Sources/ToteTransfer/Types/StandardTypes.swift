extension ContentType {
    /// Anything that can be stored, whether it is data or a directory.
    public static let item = ContentType(identifier: "public.item")
    /// Anything that a person would call a document.
    public static let content = ContentType(identifier: "public.content")
    /// A document that mixes kinds of content.
    public static let compositeContent = ContentType(identifier: "public.composite-content")
    /// A stream of bytes.
    public static let data = ContentType(identifier: "public.data")
    /// A directory of any kind.
    public static let directory = ContentType(identifier: "public.directory")
    /// A directory that the user browses.
    public static let folder = ContentType(identifier: "public.folder")
    /// Text, with or without markup.
    public static let text = ContentType(identifier: "public.text")
    /// Text without markup, in no fixed encoding.
    public static let plainText = ContentType(identifier: "public.plain-text")
    /// Plain text in UTF-8.
    public static let utf8PlainText = ContentType(identifier: "public.utf8-plain-text")
    /// Plain text in UTF-16.
    public static let utf16PlainText = ContentType(identifier: "public.utf16-plain-text")
    /// The source code of a program.
    public static let sourceCode = ContentType(identifier: "public.source-code")
    /// A table as comma-separated values.
    public static let commaSeparatedText = ContentType(identifier: "public.comma-separated-values-text")
    /// A page or a fragment in HTML.
    public static let html = ContentType(identifier: "public.html")
    /// A document in XML.
    public static let xml = ContentType(identifier: "public.xml")
    /// A document in Rich Text Format.
    public static let rtf = ContentType(identifier: "public.rtf")
    /// Data in JSON.
    public static let json = ContentType(identifier: "public.json")
    /// A person's contact details as a vCard.
    public static let vCard = ContentType(identifier: "public.vcard")
    /// A picture in any format.
    public static let image = ContentType(identifier: "public.image")
    /// A PNG picture.
    public static let png = ContentType(identifier: "public.png")
    /// A JPEG picture.
    public static let jpeg = ContentType(identifier: "public.jpeg")
    /// A TIFF picture.
    public static let tiff = ContentType(identifier: "public.tiff")
    /// A GIF picture.
    public static let gif = ContentType(identifier: "com.compuserve.gif")
    /// An SVG drawing.
    public static let svg = ContentType(identifier: "public.svg-image")
    /// A WebP picture.
    public static let webP = ContentType(identifier: "org.webmproject.webp")
    /// An AVIF picture.
    public static let avif = ContentType(identifier: "public.avif")
    /// A HEIC picture.
    public static let heic = ContentType(identifier: "public.heic")
    /// A Windows bitmap.
    public static let bmp = ContentType(identifier: "com.microsoft.bmp")
    /// A Windows icon.
    public static let ico = ContentType(identifier: "com.microsoft.ico")
    /// Sound or video in any format.
    public static let audiovisualContent = ContentType(identifier: "public.audiovisual-content")
    /// Sound in any format.
    public static let audio = ContentType(identifier: "public.audio")
    /// A movie in any format, with or without sound.
    public static let movie = ContentType(identifier: "public.movie")
    /// Moving pictures, which are a kind of ``movie``.
    public static let video = ContentType(identifier: "public.video")
    /// Sound in the MP3 format.
    public static let mp3 = ContentType(identifier: "public.mp3")
    /// An MPEG-4 video.
    public static let mpeg4Movie = ContentType(identifier: "public.mpeg-4")
    /// A PDF document.
    public static let pdf = ContentType(identifier: "com.adobe.pdf")
    /// A spreadsheet in any format.
    public static let spreadsheet = ContentType(identifier: "public.spreadsheet")
    /// Slides in any format.
    public static let presentation = ContentType(identifier: "public.presentation")
    /// A font in any format.
    public static let font = ContentType(identifier: "public.font")
    /// Files that are packed or compressed, in any format.
    public static let archive = ContentType(identifier: "public.archive")
    /// A zip archive.
    public static let zip = ContentType(identifier: "public.zip-archive")
    /// One URL, in UTF-8.
    public static let url = ContentType(identifier: "public.url")
    /// The URL of a local file.
    public static let fileURL = ContentType(identifier: "public.file-url")
    /// The title of the item's URL, in UTF-8.
    public static let urlName = ContentType(identifier: "public.url-name")
    /// The address that the item's picture came from, in UTF-8. For a picture inside a link, ``url`` is the link.
    public static let imageAddress = ContentType(identifier: "org.tote.image-address")
    /// Entries that are dragged out of an archive, whose names are known only after the drop.
    ///
    /// The item loads as a folder that holds the entries.
    public static let archiveEntries = ContentType(identifier: "org.tote.archive-entries")
    /// A point on Earth, as a `geo:` URI in UTF-8.
    public static let place = ContentType(identifier: "org.tote.place")
    /// A colour, as four native-endian 16-bit values for red, green, blue and alpha.
    public static let color = ContentType(identifier: "org.tote.color")
}

// Names that iOS has for some of the system's types.
extension ContentType {
    /// Sound in the WAVE format.
    public static let wav = ContentType(identifier: "com.microsoft.waveform-audio")
    /// Sound in the AIFF format.
    public static let aiff = ContentType(identifier: "public.aiff-audio")
    /// Music in the MIDI format.
    public static let midi = ContentType(identifier: "public.midi-audio")
    /// Sound in an MPEG-4 file.
    public static let mpeg4Audio = ContentType(identifier: "public.mpeg-4-audio")
    /// An MPEG-1 or MPEG-2 video.
    public static let mpeg = ContentType(identifier: "public.mpeg")
    /// A QuickTime video.
    public static let quickTimeMovie = ContentType(identifier: "com.apple.quicktime-movie")
    /// An AVI video.
    public static let avi = ContentType(identifier: "public.avi")
    /// A camera's raw picture.
    public static let rawImage = ContentType(identifier: "public.camera-raw-image")
    /// A file that gzip has compressed.
    public static let gzip = ContentType(identifier: "org.gnu.gnu-zip-archive")
    /// A file that bzip2 has compressed.
    public static let bz2 = ContentType(identifier: "public.bzip2-archive")
    /// A table as tab-separated values.
    public static let tabSeparatedText = ContentType(identifier: "public.tab-separated-values-text")
    /// Data in YAML.
    public static let yaml = ContentType(identifier: "public.yaml")
    /// An EPUB book.
    public static let epub = ContentType(identifier: "org.idpf.epub-container")
    /// An e-mail message.
    public static let emailMessage = ContentType(identifier: "public.email-message")
}

extension TypeDeclaration {
    /// The types that conform as on iOS, whatever the system's database says or lacks.
    static let standard: [TypeDeclaration] = [
        entry(.item, under: []),
        entry(.content, under: []),
        entry(.compositeContent, under: [.content]),
        entry(.data, under: [.item], mime: ["application/octet-stream"]),
        entry(.directory, under: [.item]),
        entry(.folder, under: [.directory], mime: ["inode/directory"]),
        entry(.text, under: [.data, .content]),
        entry(.plainText, under: [.text], mime: ["text/plain"], extensions: ["txt", "text"]),
        entry(.utf8PlainText, under: [.plainText], mime: ["text/plain;charset=utf-8"], extensions: ["txt"]),
        entry(.utf16PlainText, under: [.plainText], mime: ["text/plain;charset=utf-16"], extensions: ["txt"]),
        entry(.sourceCode, under: [.plainText]),
        entry(.commaSeparatedText, under: [.text], mime: ["text/csv"], extensions: ["csv"]),
        entry(.html, under: [.text], mime: ["text/html"], extensions: ["html", "htm"]),
        entry(.xml, under: [.text], mime: ["application/xml", "text/xml"], extensions: ["xml"]),
        entry(.rtf, under: [.text], mime: ["text/rtf", "application/rtf", "text/richtext"], extensions: ["rtf"]),
        entry(.json, under: [.text], mime: ["application/json"], extensions: ["json"]),
        entry(.vCard, under: [.text], mime: ["text/vcard", "text/x-vcard"], extensions: ["vcf", "vcard"]),
        entry(.image, under: [.data, .content]),
        entry(.png, under: [.image], mime: ["image/png"], extensions: ["png"]),
        entry(.jpeg, under: [.image], mime: ["image/jpeg", "image/jpg"], extensions: ["jpg", "jpeg", "jpe", "jfif"]),
        entry(.tiff, under: [.image], mime: ["image/tiff"], extensions: ["tiff", "tif"]),
        entry(.gif, under: [.image], mime: ["image/gif"], extensions: ["gif"]),
        entry(.svg, under: [.image], mime: ["image/svg+xml"], extensions: ["svg"]),
        entry(.webP, under: [.image], mime: ["image/webp"], extensions: ["webp"]),
        entry(.avif, under: [.image], mime: ["image/avif"], extensions: ["avif"]),
        entry(.heic, under: [.image], mime: ["image/heic", "image/heif"], extensions: ["heic", "heif"]),
        entry(.bmp, under: [.image], mime: ["image/bmp", "image/x-bmp"], extensions: ["bmp"]),
        entry(.ico, under: [.image], mime: ["image/vnd.microsoft.icon", "image/x-icon"], extensions: ["ico"]),
        entry(.audiovisualContent, under: [.data, .content]),
        entry(.audio, under: [.audiovisualContent]),
        entry(.movie, under: [.audiovisualContent]),
        entry(.video, under: [.movie]),
        entry(.mp3, under: [.audio], mime: ["audio/mpeg"], extensions: ["mp3"]),
        entry(.mpeg4Movie, under: [.video], mime: ["video/mp4"], extensions: ["mp4"]),
        entry(.pdf, under: [.data, .compositeContent], mime: ["application/pdf"], extensions: ["pdf"]),
        entry(.spreadsheet, under: [.compositeContent]),
        entry(.presentation, under: [.compositeContent]),
        entry(.font, under: [.data]),
        entry(.archive, under: [.data]),
        entry(.archiveEntries, under: [.item]),
        entry(.zip, under: [.archive], mime: ["application/zip"], extensions: ["zip"]),
        entry(.url, under: [.data], mime: ["text/uri-list"]),
        entry(.fileURL, under: [.url]),
        entry(.urlName, under: [.data]),
        entry(.place, under: [.data]),
        entry(.imageAddress, under: [.data]),
        entry(.color, under: [.data], mime: ["application/x-color"]),
    ]

    private static func entry(
        _ type: ContentType, under parents: [ContentType], mime: [String] = [], extensions: [String] = []
    ) -> TypeDeclaration {
        TypeDeclaration(type.identifier, under: parents, mimeTypes: mime, extensions: extensions)
    }
}
