import Foundation
import ToteAppPlatform

/// An app's choices and the size of its window, in a file of their own.
protocol WindowPreferences: Codable, Equatable, Sendable {
    static var fileName: String { get }
    var width: Int { get set }
    var height: Int { get set }

    init()
    /// Brings the app's own values into their ranges.
    mutating func tame()
}

extension WindowPreferences {
    private static var windowLengths: ClosedRange<Int> { 200...16384 }

    mutating func tame() {}

    /// Nothing of value is in the file, so one that can't be read counts as absent.
    static func read(from file: FilePath) -> Self {
        guard var read = try? StoredJSON.read(Self.self, from: file) else { return Self() }
        read.width = read.width.clamped(to: windowLengths)
        read.height = read.height.clamped(to: windowLengths)
        read.tame()
        return read
    }

    func write(to file: FilePath) {
        do {
            try file.parent.makeFolder()
            try file.write(StoredJSON.encode(self), durable: false)
        } catch {
            Command.warn(tr("cannot save the window's settings: {1}", error.localizedDescription))
        }
    }
}
