import ToteBase
import ToteFiles

/// Has gettext look under libtote's own prefix.
func bindCatalogues() {
    guard let folder = Translation.library?.parent else { return }
    // Debian's libraries lie one folder deeper, as in /usr/lib/x86_64-linux-gnu.
    let libraries = folder.parent.name == "lib" ? folder.parent : folder
    Translation.bind(toPrefix: libraries.parent)
}
