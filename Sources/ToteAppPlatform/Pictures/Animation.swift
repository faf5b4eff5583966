import Foundation
internal import ToteGTKSupport

/// The frames of an animated picture, which are decoded one at a time and off the main thread.
public actor Animation {
    public struct Frame: Sendable {
        public let pixels: Pixels
        /// Nil if the animation ends with it.
        public let duration: Duration?
    }

    private static let animatedTypes = ["image/gif", "image/webp", "image/apng", "application/x-navi-animation"]
    /// Browsers slow down quicker frames too.
    private static let fewestMilliseconds: Int32 = 20

    private let cursor: Ref
    /// How far it has played. The loader is told this for the time, so that no frame is skipped.
    private var time = GTimeVal()

    /// Nil for a still picture.
    public init?(_ file: PictureFile) {
        guard Self.animatedTypes.contains(file.mimeType), let frames = Bitmap.animation(in: file.data) else {
            return nil
        }
        var start = GTimeVal()
        guard let first = gdk_pixbuf_animation_get_iter(cast(frames.pointer), &start) else { return nil }
        cursor = Ref(taking: first)
    }

    public func nextFrame() -> Frame? {
        guard let pixbuf = gdk_pixbuf_animation_iter_get_pixbuf(cast(cursor.pointer)) else { return nil }
        let pixels = Pixels(Bitmap(borrowing: pixbuf), keepsEncodable: false)
        let delay = gdk_pixbuf_animation_iter_get_delay_time(cast(cursor.pointer))
        guard delay >= 0 else { return Frame(pixels: pixels, duration: nil) }
        let milliseconds = Int(max(delay, Self.fewestMilliseconds))
        g_time_val_add(&time, milliseconds * 1000)
        gdk_pixbuf_animation_iter_advance(cast(cursor.pointer), &time)
        return Frame(pixels: pixels, duration: .milliseconds(milliseconds))
    }
}
