/// A type of the system's MIME database for which Apple has an identifier.
struct AppleType {
    let identifier: String
    let mimeType: String
    /// What it conforms to on iOS, whatever the database says.
    let family: ContentType

    static let all: [AppleType] = table.flatMap { family, mimeTypes in
        mimeTypes.map { AppleType(identifier: $0.key, mimeType: $0.value, family: family) }
    }
    static let byIdentifier = Dictionary(uniqueKeysWithValues: all.map { ($0.identifier, $0) })

    /// Extensions that the database lacks, lists behind a rarer one, or also gives to a rarer type.
    static let mimeTypesByExtension = [
        "mov": "video/quicktime", "mpg": "video/mpeg", "ogg": "audio/ogg", "otf": "font/otf", "swift": "text/x-swift",
        "ts": "video/mp2t", "caf": "audio/x-caf",
    ]

    var extensions: [String] { Self.mimeTypesByExtension.filter { $0.value == mimeType }.map(\.key) }

    private static var table: KeyValuePairs<ContentType, KeyValuePairs<String, String>> {
        [
            .audio: [
                "com.microsoft.waveform-audio": "audio/x-wav",
                "com.apple.coreaudio-format": "audio/x-caf",
                "public.aiff-audio": "audio/x-aiff",
                "public.aifc-audio": "audio/x-aifc",
                "public.au-audio": "audio/basic",
                "public.aac-audio": "audio/aac",
                "public.ac3-audio": "audio/ac3",
                "public.mp2": "audio/mp2",
                "public.mpeg-4-audio": "audio/mp4",
                "public.midi-audio": "audio/midi",
                "org.xiph.flac": "audio/flac",
                "org.xiph.ogg-audio": "audio/ogg",
                "org.3gpp.adaptive-multi-rate-audio": "audio/amr",
                "com.microsoft.windows-media-wma": "audio/x-ms-wma",
                "public.m3u-playlist": "audio/x-mpegurl",
                "public.pls-playlist": "audio/x-scpls",
            ],
            .video: [
                "com.apple.quicktime-movie": "video/quicktime",
                "public.mpeg": "video/mpeg",
                "public.mpeg-2-transport-stream": "video/mp2t",
                "public.avi": "video/x-msvideo",
                "public.3gpp": "video/3gpp",
                "public.3gpp2": "video/3gpp2",
                "public.dv-movie": "video/dv",
                "org.webmproject.webm": "video/webm",
                "org.matroska.mkv": "video/x-matroska",
                "com.microsoft.advanced-systems-format": "application/vnd.ms-asf",
                "com.adobe.flash.video": "video/x-flv",
                "com.microsoft.windows-media-wmv": "video/x-ms-wmv",
            ],
            .image: [
                "public.jpeg-2000": "image/jp2",
                "public.jpeg-xl": "image/jxl",
                "public.pbm": "image/x-portable-bitmap",
                "public.xbitmap-image": "image/x-xbitmap",
                "com.adobe.photoshop-image": "image/vnd.adobe.photoshop",
                "com.apple.icns": "image/x-icns",
                "com.ilm.openexr-image": "image/x-exr",
                "com.truevision.tga-image": "image/x-tga",
                "public.camera-raw-image": "image/x-dcraw",
                "com.adobe.raw-image": "image/x-adobe-dng",
                "com.canon.cr2-raw-image": "image/x-canon-cr2",
                "com.canon.cr3-raw-image": "image/x-canon-cr3",
                "com.fuji.raw-image": "image/x-fuji-raf",
                "com.nikon.raw-image": "image/x-nikon-nef",
                "com.olympus.raw-image": "image/x-olympus-orf",
                "com.sony.arw-raw-image": "image/x-sony-arw",
            ],
            .archive: [
                "public.tar-archive": "application/x-tar",
                "public.cpio-archive": "application/x-cpio",
                "public.bzip2-archive": "application/x-bzip2",
                "org.gnu.gnu-zip-archive": "application/gzip",
                "org.gnu.gnu-zip-tar-archive": "application/x-compressed-tar",
                "org.tukaani.xz-archive": "application/x-xz",
                "org.7-zip.7-zip-archive": "application/x-7z-compressed",
                "com.rarlab.rar-archive": "application/vnd.rar",
                "com.sun.java-archive": "application/java-archive",
                "public.iso-image": "application/x-cd-image",
                "com.apple.disk-image-udif": "application/x-apple-diskimage",
            ],
            .sourceCode: [
                "public.c-source": "text/x-csrc",
                "public.c-header": "text/x-chdr",
                "public.c-plus-plus-source": "text/x-c++src",
                "public.c-plus-plus-header": "text/x-c++hdr",
                "public.objective-c-source": "text/x-objcsrc",
                "public.swift-source": "text/x-swift",
                "public.make-source": "text/x-makefile",
                "public.shell-script": "application/x-shellscript",
                "public.python-script": "text/x-python",
                "public.ruby-script": "application/x-ruby",
                "public.perl-script": "application/x-perl",
                "public.php-script": "application/x-php",
                "com.netscape.javascript-source": "application/javascript",
                "com.sun.java-source": "text/x-java",
            ],
            .text: [
                "net.daringfireball.markdown": "text/markdown",
                "public.tab-separated-values-text": "text/tab-separated-values",
                "public.yaml": "application/x-yaml",
                "public.css": "text/css",
                "public.xhtml": "application/xhtml+xml",
                "public.patch-file": "text/x-patch",
                "com.apple.log": "text/x-log",
                "com.apple.ical.ics": "text/calendar",
                "org.w3.webvtt": "text/vtt",
                "public.email-message": "message/rfc822",
            ],
            .compositeContent: [
                "com.adobe.postscript": "application/postscript",
                "org.idpf.epub-container": "application/epub+zip",
                "com.microsoft.word.doc": "application/msword",
                "org.oasis-open.opendocument.text": "application/vnd.oasis.opendocument.text",
                "org.openxmlformats.wordprocessingml.document":
                    "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
            ],
            .spreadsheet: [
                "com.microsoft.excel.xls": "application/vnd.ms-excel",
                "org.oasis-open.opendocument.spreadsheet": "application/vnd.oasis.opendocument.spreadsheet",
                "org.openxmlformats.spreadsheetml.sheet":
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
            ],
            .presentation: [
                "com.microsoft.powerpoint.ppt": "application/vnd.ms-powerpoint",
                "org.oasis-open.opendocument.presentation": "application/vnd.oasis.opendocument.presentation",
                "org.openxmlformats.presentationml.presentation":
                    "application/vnd.openxmlformats-officedocument.presentationml.presentation",
            ],
            .font: [
                "public.truetype-ttf-font": "font/ttf",
                "public.opentype-font": "font/otf",
            ],
        ]
    }
}
