import ToteAppPlatform
import ToteGTK

/// A square with a file's whole thumbnail if it is a picture, and otherwise its type's icon.
@MainActor final class FileIcon {
    let widget: Widget
    private let size: Int
    private let icon: Icon
    private let picture = PixelsView(fills: false)
    private var decoding: Task<Void, Never>?

    init(size: Int) {
        self.size = size
        icon = Icon(size: size).sized(width: size, height: size)
        widget = Overlay(icon, picture).aligned(.center, .center)
    }

    func show(named name: String) {
        clear()
        icon.show(name)
    }

    func show(_ file: FilePath, thumbnail: Bool = true) {
        clear()
        icon.show(fileNamed: file.name, isFolder: file.kind == .folder)
        guard thumbnail, file.isNamedLikePicture else { return }
        let side = CGFloat(size) * widget.scale
        decoding = Task { [weak self] in
            let pixels = try? await Thumbnails.shared.pixels(of: file, side: side, keepOnDisk: false)
            if let pixels, !Task.isCancelled { self?.showThumbnail(pixels) }
        }
    }

    private func showThumbnail(_ pixels: Pixels) {
        picture.show(pixels)
        picture.isVisible = true
        // The icon gives the square its size, so it can't be hidden.
        icon.view.alpha = 0
    }

    private func clear() {
        decoding?.cancel()
        picture.show(nil)
        picture.isVisible = false
        icon.view.alpha = 1
    }
}
