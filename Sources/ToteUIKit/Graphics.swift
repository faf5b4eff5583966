import Tote

extension Image {
    /// Nil unless the host recognises a picture. Without a host, the bytes are taken on trust.
    public init?(data: Data) {
        guard !data.isEmpty,
            let image = try? Image.object(withItemProviderData: data, typeIdentifier: ContentType.image.identifier)
        else { return nil }
        self = image
    }

    /// Reads a picture file.
    public init?(contentsOfFile path: String) { try? self.init(contentsOf: URL(fileURLWithPath: path)) }

    /// The picture as PNG.
    public func pngData() -> Data? { try? converted(to: .png).data }

    /// The picture as JPEG. The quality is always 0.9.
    public func jpegData(compressionQuality: CGFloat) -> Data? { try? converted(to: .jpeg).data }
}

extension BezierPath {
    /// Makes a copy.
    public convenience init(cgPath: CGPath) {
        self.init()
        append(cgPath)
    }

    /// A copy, which later changes to this path leave alone.
    public var cgPath: CGPath { BezierPath(cgPath: self) }
}

extension Color {
    /// The same colour.
    public init(cgColor: CGColor) { self = cgColor }

    /// The same colour.
    public var cgColor: CGColor { self }

    /// Makes a colour from a hue, a saturation and a brightness, each from 0 to 1.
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
    public init(white: CGFloat, alpha: CGFloat) { self.init(red: white, green: white, blue: white, alpha: alpha) }

    /// UIKit's pure colours.
    public static let red = Color(rgb: 0xFF0000), green = Color(rgb: 0x00FF00), blue = Color(rgb: 0x0000FF)
    /// UIKit's mixed colours.
    public static let yellow = Color(rgb: 0xFFFF00), cyan = Color(rgb: 0x00FFFF), magenta = Color(rgb: 0xFF00FF),
        orange = Color(rgb: 0xFF8000), purple = Color(rgb: 0x800080), brown = Color(rgb: 0x996633)
    /// UIKit's greys.
    public static let gray = Color(rgb: 0x808080), lightGray = Color(rgb: 0xAAAAAA), darkGray = Color(rgb: 0x555555)
}

extension CGRect {
    /// What is left inside the insets.
    public func inset(by insets: EdgeInsets) -> CGRect {
        let size = CGSize(width: width - insets.left - insets.right, height: height - insets.top - insets.bottom)
        return CGRect(origin: CGPoint(x: minX + insets.left, y: minY + insets.top), size: size)
    }
}
