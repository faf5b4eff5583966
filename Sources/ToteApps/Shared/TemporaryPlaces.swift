import Foundation
import ToteAppPlatform

extension FilePath {
    /// Whether the file lies where the app that gave it may soon delete it.
    var isTemporary: Bool {
        [
            FilePath("/tmp"), FilePath("/var/tmp"), FilePath("/run"), FilePath(NSTemporaryDirectory()),
            FilePath.cache.parent,
        ]
        .contains(where: isInside)
    }
}
