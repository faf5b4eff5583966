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

    private let loader: Ref

    init(for data: Data, plan: @escaping (_ storedSize: CGSize) -> Plan) {
        // Left to itself, gdk-pixbuf knows a drawing only by its first bytes.
        let isDrawing = sniffMIMEType(of: data) == svgMIMEType
        let forDrawings = isDrawing ? gdk_pixbuf_loader_new_with_mime_type(svgMIMEType, nil) : nil
        loader = Ref(taking: forDrawings ?? gdk_pixbuf_loader_new())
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

    /// For a format that is scaled only after decoding, each call scales it anew.
    var pixbuf: Ref? { gdk_pixbuf_loader_get_pixbuf(cast(loader.pointer)).map { Ref($0) } }

    var animation: Ref? { gdk_pixbuf_loader_get_animation(cast(loader.pointer)).map { Ref($0) } }

    var format: OpaquePointer? { gdk_pixbuf_loader_get_format(cast(loader.pointer)) }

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
