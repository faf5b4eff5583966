import Foundation

/// A `GdkPixbufLoader`, which decodes one picture.
struct PixbufLoader {
    /// What to do once the stored size is known.
    enum Plan {
        case keepSize
        case resize(CGSize)
        case stop
    }

    private static let pieceSize = 1 << 16
    /// The Exif orientations from this one on swap width and height.
    private static let firstTurnedOrientation: Int32 = 5

    private let loader = Ref(taking: gdk_pixbuf_loader_new())

    init(plan: @escaping (_ storedSize: CGSize) -> Plan) {
        connectOnAnyThread(loader.pointer, "size-prepared") { signal in
            guard let sender = signal.pointer(0) else { return }
            switch plan(CGSize(width: signal.int(1), height: signal.int(2))) {
            case .keepSize:
                break
            case .resize(let size):
                gdk_pixbuf_loader_set_size(cast(sender), Int32(size.width.rounded()), Int32(size.height.rounded()))
            case .stop:
                gdk_pixbuf_loader_set_size(cast(sender), 0, 0)
            }
        }
    }

    var pixbuf: OpaquePointer? { gdk_pixbuf_loader_get_pixbuf(cast(loader.pointer)) }

    /// What a stored size comes to once the picture is turned as it says.
    func upright(_ size: CGSize) -> CGSize {
        guard let pixbuf, let orientation = gdk_pixbuf_get_option(pixbuf, "orientation") else { return size }
        let isTurned = atoi(orientation) >= Self.firstTurnedOrientation
        return isTurned ? CGSize(width: size.height, height: size.width) : size
    }

    func feed(_ data: Data, until isEnough: () -> Bool) throws {
        try data.withUnsafeBytes { bytes in
            for start in stride(from: 0, to: bytes.count, by: Self.pieceSize) where !isEnough() {
                let piece = bytes.baseAddress?.advanced(by: start).assumingMemoryBound(to: UInt8.self)
                let count = min(Self.pieceSize, bytes.count - start)
                // A failed write closes the loader.
                try checked { gdk_pixbuf_loader_write(cast(loader.pointer), piece, gsize(count), $0) }
            }
        }
        try checked { gdk_pixbuf_loader_close(cast(loader.pointer), $0) }
    }
}
