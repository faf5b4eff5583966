import Foundation

/// The C library's charsets. Its functions are looked up by name, because GNU libiconv's header, which may come with
/// GTK's, renames them by macros that Swift can't see.
enum Iconv {
    private typealias Cursor = UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>
    private typealias Count = UnsafeMutablePointer<Int>
    private typealias Open = @convention(c) (UnsafePointer<CChar>, UnsafePointer<CChar>) -> Int
    private typealias Convert = @convention(c) (Int, Cursor?, Count?, Cursor, Count) -> Int
    private typealias Close = @convention(c) (Int) -> Int32

    private static let open = dlsym(nil, "iconv_open").map { unsafeBitCast($0, to: Open.self) }
    private static let convert = dlsym(nil, "iconv").map { unsafeBitCast($0, to: Convert.self) }
    private static let close = dlsym(nil, "iconv_close").map { unsafeBitCast($0, to: Close.self) }

    /// Nil if the charset is unknown, or the bytes are not in it.
    static func decode(_ data: Data, from charset: String) -> String? {
        // An empty name means the locale's, and a slash starts options.
        guard !charset.isEmpty, charset.allSatisfy({ $0.isLetter || $0.isNumber || "-_".contains($0) }),
            let open, let convert, let close, case let converter = open("UTF-8", charset), converter != -1
        else { return nil }
        defer { _ = close(converter) }
        var (input, output, piece) = (data, Data(), [CChar](repeating: 0, count: 1 << 16))
        let isWhole = input.withUnsafeMutableBytes { bytes in
            var (source, left) = (bytes.baseAddress?.assumingMemoryBound(to: CChar.self), bytes.count)
            return piece.withUnsafeMutableBufferPointer { buffer in
                while true {
                    var (target, room) = (buffer.baseAddress, buffer.count)
                    let isLast = left == 0
                    // The last call gives up a letter that was held back for a combining mark.
                    let result =
                        isLast
                        ? convert(converter, nil, nil, &target, &room)
                        : convert(converter, &source, &left, &target, &room)
                    guard result >= 0 || errno == E2BIG else { return false }
                    output.append(UnsafeBufferPointer(rebasing: buffer[..<(buffer.count - room)]))
                    if isLast { return true }
                }
            }
        }
        return isWhole ? String(decoding: output, as: UTF8.self) : nil
    }
}
