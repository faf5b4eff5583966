extension ContentType {
    /// Anything that can be stored: data or a directory.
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
    /// Comma-separated values.
    public static let commaSeparatedText = ContentType(identifier: "public.comma-separated-values-text")
    /// HTML.
    public static let html = ContentType(identifier: "public.html")
    /// XML.
    public static let xml = ContentType(identifier: "public.xml")
    /// Rich Text Format.
    public static let rtf = ContentType(identifier: "public.rtf")
    /// JSON.
    public static let json = ContentType(identifier: "public.json")
    /// A contact.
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
    /// Sound or video.
    public static let audiovisualContent = ContentType(identifier: "public.audiovisual-content")
    /// Sound.
    public static let audio = ContentType(identifier: "public.audio")
    /// Video, with or without sound.
    public static let movie = ContentType(identifier: "public.movie")
    /// MP3 sound.
    public static let mp3 = ContentType(identifier: "public.mp3")
    /// An MPEG-4 video.
    public static let mpeg4Movie = ContentType(identifier: "public.mpeg-4")
    /// A PDF document.
    public static let pdf = ContentType(identifier: "com.adobe.pdf")
    /// A zip archive.
    public static let zip = ContentType(identifier: "public.zip-archive")
    /// One URL, in UTF-8.
    public static let url = ContentType(identifier: "public.url")
    /// The URL of a local file.
    public static let fileURL = ContentType(identifier: "public.file-url")
    /// The title of the item's URL, in UTF-8.
    public static let urlName = ContentType(identifier: "public.url-name")
    /// Where the item's picture came from, in UTF-8. For a picture inside a link, ``url`` is the link.
    public static let imageAddress = ContentType(identifier: "org.tote.image-address")
    /// A point on Earth, as a `geo:` URI in UTF-8.
    public static let place = ContentType(identifier: "org.tote.place")
    /// A colour: red, green, blue and alpha as native-endian 16-bit values.
    public static let color = ContentType(identifier: "org.tote.color")
}

extension TypeDeclaration {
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
        entry(.mp3, under: [.audio], mime: ["audio/mpeg"], extensions: ["mp3"]),
        entry(.mpeg4Movie, under: [.movie], mime: ["video/mp4"], extensions: ["mp4"]),
        entry(.pdf, under: [.data, .compositeContent], mime: ["application/pdf"], extensions: ["pdf"]),
        entry(.zip, under: [.data], mime: ["application/zip"], extensions: ["zip"]),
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
        TypeDeclaration(type.identifier, parents: parents.map(\.identifier), mimeTypes: mime, extensions: extensions)
    }
}
