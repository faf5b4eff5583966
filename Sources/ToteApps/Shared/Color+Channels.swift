import Tote

extension Color {
    /// Nil unless there are four: red, green, blue and alpha, each from 0 to 1.
    init?(channels: [Double]) {
        guard channels.count == 4 else { return nil }
        self.init(red: channels[0], green: channels[1], blue: channels[2], alpha: channels[3])
    }

    init?(channelBytes: [Int]) { self.init(channels: channelBytes.map { Double($0) / 255 }) }

    /// Red, green, blue and alpha, each from 0 to 1.
    var channels: [Double] { [red, green, blue, alpha].map { Double($0) } }

    /// Red, green, blue and alpha, each from 0 to 255.
    var channelBytes: [Int] { channels.map { Int(($0 * 255).rounded()) } }
}

/// Such as "#3584e4".
func hexNotation(of channelBytes: some Sequence<Int>) -> String {
    "#" + channelBytes.map { String(format: "%02x", $0) }.joined()
}

/// The last of the four channels is left out if the colour is opaque.
func hexNotation(withoutFullOpacity channelBytes: [Int]) -> String {
    let isOpaque = channelBytes.last == 255
    return hexNotation(of: isOpaque ? Array(channelBytes.dropLast()) : channelBytes)
}
