import Foundation
import PackagePlugin

/// Gives a target the text of its own Swift files, as `sourcesByFileName`.
///
/// A resource would not do: the installed program is one file, and a file can't be both a source and a resource.
@main struct EmbedSources: BuildToolPlugin {
    /// A raw string takes any text as it is, short of its own delimiter.
    private static let script = #"""
        set -e
        exec > "$1"
        shift
        fence='########'
        echo 'let sourcesByFileName: [String: String] = ['
        for file in "$@"; do
            printf '"%s": %s"""\n' "${file##*/}" "$fence"
            cat "$file"
            printf '\n"""%s,\n' "$fence"
        done
        echo ']'
        """#

    func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
        let sources = target.sourceModule?.sourceFiles(withSuffix: "swift").map(\.url) ?? []
        let output = context.pluginWorkDirectoryURL.appending(path: "EmbeddedSources.swift")
        let paths = ([output] + sources).map { $0.path(percentEncoded: false) }
        let command = Command.buildCommand(
            displayName: "Embedding the sources of \(target.name)", executable: URL(filePath: "/bin/sh"),
            arguments: ["-c", Self.script, "embed-sources"] + paths, inputFiles: sources, outputFiles: [output])
        return [command]
    }
}
