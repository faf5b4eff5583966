import Foundation

/// The first bytes by which a text may declare its charset.
package struct ByteOrderMark {
    /// UTF-32 comes first, because its little-endian mark starts with that of UTF-16.
    private static let all = [
        ByteOrderMark(charset: "UTF-32LE", bytes: [0xFF, 0xFE, 0, 0]),
        ByteOrderMark(charset: "UTF-32BE", bytes: [0, 0, 0xFE, 0xFF]),
        ByteOrderMark(charset: "UTF-16LE", bytes: [0xFF, 0xFE]),
        ByteOrderMark(charset: "UTF-16BE", bytes: [0xFE, 0xFF]),
        ByteOrderMark(charset: TextDecoding.utf8, bytes: [0xEF, 0xBB, 0xBF]),
    ]

    package let charset: String
    package let bytes: [UInt8]

    package static func starting(_ data: Data) -> ByteOrderMark? { all.first { data.starts(with: $0.bytes) } }
}
