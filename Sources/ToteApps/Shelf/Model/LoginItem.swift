import Foundation
import ToteAppPlatform

/// The file by which a desktop starts `tote shelf --auto` at login.
struct LoginItem {
    var file = FilePath.config.appending("autostart/org.tote.Shelf.desktop")

    /// A desktop's own settings turn it off by these keys, and leave the file.
    var isOn: Bool {
        guard let data = try? file.read() else { return false }
        let lines = String(decoding: data, as: UTF8.self).split(whereSeparator: \.isNewline)
        return !lines.contains("Hidden=true") && !lines.contains("X-GNOME-Autostart-enabled=false")
    }

    func turnOn(starting executable: FilePath) throws {
        // A Flatpak's settings lie in a folder of its own, where no desktop looks.
        if FilePath("/.flatpak-info").exists {
            throw Failure(tr(error: "add “flatpak run org.tote.Shelf --auto” to the desktop's startup apps"))
        }
        let entry = """
            [Desktop Entry]
            Type=Application
            Name=Shelf
            Comment=Comes to the edge of the screen when a drag starts
            Exec=\(Self.quoted(executable.text)) shelf --auto
            Icon=org.tote.Shelf

            """
        try file.parent.makeFolder()
        try file.write(Data(entry.utf8))
    }

    func turnOff() { file.remove() }

    /// A word is quoted for the command, and then escaped for the file that holds the command.
    private static func quoted(_ word: String) -> String {
        let inQuotes = word.replacing(/["`$\\]/) { "\\\($0.output)" }.replacing("%", with: "%%")
        let escaped = inQuotes.replacing("\\", with: "\\\\").replacing("\n", with: "\\n")
        return "\"\(escaped)\""
    }
}
