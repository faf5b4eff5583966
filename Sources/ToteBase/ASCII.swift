// Internal, because other modules would see an extension's members without importing it.
extension UInt8 {
    var isASCIIDigit: Bool { self >= UInt8(ascii: "0") && self <= UInt8(ascii: "9") }

    var isASCIILetter: Bool { asciiLowercased >= UInt8(ascii: "a") && asciiLowercased <= UInt8(ascii: "z") }

    var asciiLowercased: UInt8 {
        guard self >= UInt8(ascii: "A"), self <= UInt8(ascii: "Z") else { return self }
        return self - UInt8(ascii: "A") + UInt8(ascii: "a")
    }
}
