import Foundation

/// The first bytes by which a text may say its encoding.
package enum ByteOrderMark {
    package static let utf8: [UInt8] = [0xEF, 0xBB, 0xBF]
    static let utf16LittleEndian: [UInt8] = [0xFF, 0xFE]
    static let utf16BigEndian: [UInt8] = [0xFE, 0xFF]
    private static let utf32LittleEndian: [UInt8] = [0xFF, 0xFE, 0, 0]
    private static let utf32BigEndian: [UInt8] = [0, 0, 0xFE, 0xFF]

    package static func saysUTF16(_ data: Data) -> Bool {
        data.starts(with: utf16LittleEndian) || data.starts(with: utf16BigEndian)
    }

    /// The mark alone does not count: it may as well be UTF-16's, with a null after it.
    static func saysUTF32(_ data: Data) -> Bool {
        guard data.count > utf32BigEndian.count else { return false }
        return data.starts(with: utf32LittleEndian) || data.starts(with: utf32BigEndian)
    }
}
