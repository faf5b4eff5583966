import ToteAppPlatform
import ToteGTK

/// A square with a file's thumbnail if it is a picture, and otherwise its type's icon.
@MainActor final class FileIcon {
    let widget: Widget
    private let size: Int
    private let icon: Icon
    private let picture = Picture(fills: true).styled("thumbnail").clipped()
    private var loading: Task<Void, Never>?

    init(size: Int) {
        self.size = size
        icon = Icon(size: size).sized(size, size)
        widget = Overlay(icon, picture).aligned(.center, .center)
    }

    func show(named name: String) {
        clear()
        icon.show(name)
    }

    func show(_ file: FilePath, thumbnail: Bool = true) {
        clear()
        icon.show(fileNamed: file.name, isFolder: file.kind == .folder)
        guard thumbnail, Pixels.mimeType(ofFileNamed: file.name).hasPrefix("image/") else { return }
        loading = Task { [weak self, width = CGFloat(size * 2) * widget.scale] in
            guard let pixels = try? await Thumbnails.shared.pixels(of: file, width: width, keepOnDisk: false), let self,
                !Task.isCancelled
            else { return }
            picture.show(pixels)
            (picture.isVisible, icon.view.alpha) = (true, 0)
        }
    }

    private func clear() {
        loading?.cancel()
        picture.show(nil)
        (picture.isVisible, icon.view.alpha) = (false, 1)
    }
}
