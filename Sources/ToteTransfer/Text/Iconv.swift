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

    private static let bufferSize = 64 << 10
    private static let noConverter = -1

    /// Nil if the charset is unknown, or the bytes are not in it.
    static func decode(_ data: Data, from charset: String) -> String? {
        guard isPlainName(charset), let open, let close else { return nil }
        let converter = open("UTF-8", charset)
        guard converter != noConverter else { return nil }
        defer { _ = close(converter) }
        // The C function wants a mutable pointer, though it only reads.
        var input = data
        let output = input.withUnsafeMutableBytes { convertAll($0, with: converter) }
        guard let output else { return nil }
        return String(decoding: output, as: UTF8.self)
    }

    /// An empty name means the locale's, and a slash starts options.
    private static func isPlainName(_ charset: String) -> Bool {
        !charset.isEmpty && charset.allSatisfy { $0.isLetter || $0.isNumber || "-_".contains($0) }
    }

    private static func convertAll(_ input: UnsafeMutableRawBufferPointer, with converter: Int) -> Data? {
        guard let convert else { return nil }
        let buffer = UnsafeMutablePointer<CChar>.allocate(capacity: bufferSize)
        defer { buffer.deallocate() }
        var source = input.baseAddress?.assumingMemoryBound(to: CChar.self)
        var left = input.count
        var output = Data()
        while true {
            var target: UnsafeMutablePointer<CChar>? = buffer
            var room = bufferSize
            let isLast = left == 0
            let result: Int
            if isLast {
                // A call without input gives up a letter that was held back for a combining mark.
                result = convert(converter, nil, nil, &target, &room)
            } else {
                result = convert(converter, &source, &left, &target, &room)
            }
            // E2BIG says only that the buffer is full.
            guard result >= 0 || errno == E2BIG else { return nil }
            output.append(UnsafeBufferPointer(start: buffer, count: bufferSize - room))
            if isLast { return output }
        }
    }
}
