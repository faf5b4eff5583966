import Foundation

/// Reads the size of an AVIF or HEIC picture. Their loaders tell it only after they have decoded everything.
public enum HEIFHeader {
    private static let searchedLength = 1 << 16
    /// A box of 20 bytes: its length, its name, flags, a width and a height, of four bytes each.
    private static let startOfSizeBox = Data([0, 0, 0, 20] + "ispe".utf8)
    /// A box of 9 bytes, whose last counts quarter turns.
    private static let startOfTurnBox = Data([0, 0, 0, 9] + "irot".utf8)

    /// The declared size once the picture is turned as it says. It may be a few pixels more than the decoded one.
    public static func uprightSize(in data: Data) -> CGSize? {
        guard let size = declaredSize(in: data) else { return nil }
        let box = data.prefix(searchedLength).firstRange(of: startOfTurnBox)
        let quarterTurns = box.flatMap { data[$0.upperBound...].first } ?? 0
        return quarterTurns.isMultiple(of: 2) ? size : CGSize(width: size.height, height: size.width)
    }

    /// The largest size that the file declares. Nil for any other format.
    static func declaredSize(in data: Data) -> CGSize? {
        guard data.dropFirst(4).starts(with: "ftyp".utf8) else { return nil }
        let sizes = data.prefix(searchedLength).ranges(of: startOfSizeBox).map { start in
            let fields = data[start.upperBound...]
            let width = fields.number(at: 4, length: 4, isBigEndian: true)
            let height = fields.number(at: 8, length: 4, isBigEndian: true)
            return CGSize(width: width, height: height)
        }
        return sizes.max { $0.width * $0.height < $1.width * $1.height }
    }
}
