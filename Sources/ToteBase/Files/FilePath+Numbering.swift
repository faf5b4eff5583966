extension FilePath {
    /// Returns a numbered form of a file's name, for use when the name itself is taken.
    ///
    /// - Parameters:
    ///   - name: The name without any folder, such as `Photo.png`.
    ///   - number: The number, which goes before the extension, as in `Photo 2.png`.
    public static func numbered(_ name: String, _ number: Int) -> String {
        guard let dot = name.lastIndex(of: "."), dot != name.startIndex else { return "\(name) \(number)" }
        return "\(name[..<dot]) \(number)\(name[dot...])"
    }

    /// It bisects, since trying each number in turn would take long among thousands of namesakes.
    package func freeNumber(for name: String, after known: Int) -> Int {
        func isTaken(_ number: Int) -> Bool { child(Self.numbered(name, number)).exists }

        var taken = known
        var free = known + 1
        while isTaken(free) {
            taken = free
            free *= 2
        }
        while free - taken > 1 {
            let middle = (taken + free) / 2
            if isTaken(middle) { taken = middle } else { free = middle }
        }
        return free
    }
}
