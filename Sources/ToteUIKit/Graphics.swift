import Tote

extension Image {
    /// Makes a picture from encoded bytes, or returns nil if they are not recognised as a picture.
    ///
    /// Recognising a format needs `ToteGTK`. Without it, as in a test, any bytes are accepted.
    ///
    /// - Parameter data: The bytes, as a file of the picture would hold them. For empty data, the initializer returns
    ///   nil.
    public init?(data: Data) {
        guard !data.isEmpty,
            let image = try? Image.object(withItemProviderData: data, typeIdentifier: ContentType.image.identifier)
        else { return nil }
        self = image
    }

    /// Reads a picture from a file, or returns nil if the file can't be read or is not a picture.
    ///
    /// - Parameter path: The file's path, which is absolute or relative to the working directory.
    public init?(contentsOfFile path: String) { try? self.init(contentsOf: URL(fileURLWithPath: path)) }

    /// Returns the picture encoded as PNG, or nil if it can't be converted.
    public func pngData() -> Data? { try? converted(to: .png).data }

    /// Returns the picture encoded as JPEG, or nil if it can't be converted.
    ///
    /// - Parameter compressionQuality: Ignored. A picture that is not JPEG already is encoded with the quality 0.9.
    public func jpegData(compressionQuality: CGFloat) -> Data? { try? converted(to: .jpeg).data }
}

extension BezierPath {
    /// Makes a copy of a path.
    ///
    /// - Parameter cgPath: The path to copy. Later changes to it leave the copy alone.
    public convenience init(cgPath: CGPath) {
        self.init()
        append(cgPath)
    }

    /// A copy of the path, which later changes to this path leave alone.
    public var cgPath: CGPath { BezierPath(cgPath: self) }
}

extension Color {
    /// Makes a copy of a colour, since `CGColor` and `UIColor` are the same type here.
    ///
    /// - Parameter cgColor: The colour to copy.
    public init(cgColor: CGColor) { self = cgColor }

    /// The colour itself, since `CGColor` and `UIColor` are the same type here.
    public var cgColor: CGColor { self }

    /// Makes a colour from a hue, a saturation and a brightness.
    ///
    /// - Parameters:
    ///   - hue: The place on the colour wheel, from 0 to 1. Both ends are red.
    ///   - saturation: The strength of the hue, from 0 for grey to 1 for the pure colour.
    ///   - brightness: The brightness, from 0 for black to 1.
    ///   - alpha: The opacity, from 0 for transparent to 1 for opaque.
    public init(hue: CGFloat, saturation: CGFloat, brightness: CGFloat, alpha: CGFloat) {
        // A component is full within a sixth of the wheel from its own hue, and none beyond a third.
        func component(peakingAt peak: CGFloat) -> CGFloat {
            let distance = abs((hue - peak).remainder(dividingBy: 1))
            let fading = min(max(6 * distance - 1, 0), 1)
            return brightness * (1 - saturation * fading)
        }
        self.init(
            red: component(peakingAt: 0), green: component(peakingAt: 1 / 3), blue: component(peakingAt: 2 / 3),
            alpha: alpha)
    }

    /// Makes a grey.
    ///
    /// - Parameters:
    ///   - white: The brightness, from 0 for black to 1 for white.
    ///   - alpha: The opacity, from 0 for transparent to 1 for opaque.
    public init(white: CGFloat, alpha: CGFloat) { self.init(red: white, green: white, blue: white, alpha: alpha) }

    /// A pure primary colour, with the value that it has on iOS.
    public static let red = Color(rgb: 0xFF0000), green = Color(rgb: 0x00FF00), blue = Color(rgb: 0x0000FF)
    /// A mixed colour, with the value that it has on iOS.
    public static let yellow = Color(rgb: 0xFFFF00), cyan = Color(rgb: 0x00FFFF), magenta = Color(rgb: 0xFF00FF),
        orange = Color(rgb: 0xFF8000), purple = Color(rgb: 0x800080), brown = Color(rgb: 0x996633)
    /// A grey, with the value that it has on iOS.
    public static let gray = Color(rgb: 0x808080), lightGray = Color(rgb: 0xAAAAAA), darkGray = Color(rgb: 0x555555)
}

extension CGRect {
    /// Returns the part of the rectangle that is left inside some insets.
    ///
    /// - Parameter insets: How far each edge moves inwards. A negative inset moves its edge outwards.
    public func inset(by insets: EdgeInsets) -> CGRect {
        let size = CGSize(width: width - insets.left - insets.right, height: height - insets.top - insets.bottom)
        return CGRect(origin: CGPoint(x: minX + insets.left, y: minY + insets.top), size: size)
    }
}
