import Tote

// A colour is a plain value, so these suit the theme at the time when they are read.

extension Color {
    /// A warm colour of the desktop's palette.
    public static let systemOrange = Color(rgb: 0xFF7800), systemYellow = Color(rgb: 0xF6D32D),
        systemPink = Color(rgb: 0xD56199), systemBrown = Color(rgb: 0x986A44)
    /// A cool colour of the desktop's palette.
    public static let systemPurple = Color(rgb: 0x9141AC), systemIndigo = Color(rgb: 0x5856D6),
        systemTeal = Color(rgb: 0x2190A4), systemCyan = Color(rgb: 0x32ADE6), systemMint = Color(rgb: 0x2EC2A8)
    /// A grey that shows on both light and dark backgrounds.
    public static let systemGray = Color(rgb: 0x8E8E93)
    /// The colour of links.
    public static let link = systemBlue

    /// A grey that is one step nearer to the current theme's background than `systemGray`.
    public static var systemGray2: Color { themed(light: 0xAEAEB2, dark: 0x77777B) }
    /// A grey that is two steps nearer to the current theme's background than `systemGray`.
    public static var systemGray3: Color { themed(light: 0xC7C7CC, dark: 0x5E5E62) }
    /// A grey that is three steps nearer to the current theme's background than `systemGray`.
    public static var systemGray4: Color { themed(light: 0xD1D1D6, dark: 0x4A4A4D) }
    /// A grey that is four steps nearer to the current theme's background than `systemGray`.
    public static var systemGray5: Color { themed(light: 0xE5E5EA, dark: 0x3A3A3C) }
    /// A grey that is five steps nearer to the current theme's background than `systemGray`.
    public static var systemGray6: Color { themed(light: 0xF2F2F4, dark: 0x2E2E30) }

    /// The colour of text, which is black in a light theme and white in a dark one.
    ///
    /// A colour is a plain value, so it does not follow a later change of the theme.
    public static var label: Color { themed(light: 0x000000, dark: 0xFFFFFF) }
    /// The colour of text that matters less.
    public static var secondaryLabel: Color { label.withAlphaComponent(0.6) }
    /// The colour of text that matters least.
    public static var tertiaryLabel: Color { label.withAlphaComponent(0.3) }
    /// The colour of a hint in an empty field.
    public static var placeholderText: Color { tertiaryLabel }
    /// The colour of thin lines.
    public static var separator: Color { label.withAlphaComponent(0.18) }
    /// A translucent grey for shapes.
    public static var systemFill: Color { systemGray.withAlphaComponent(0.2) }

    /// The background of content, in the current theme.
    public static var systemBackground: Color { themed(light: 0xFFFFFF, dark: 0x1E1E1E) }
    /// The background of something that lies on `systemBackground`.
    public static var secondarySystemBackground: Color { systemGray6 }
    /// The background of something that lies on `secondarySystemBackground`.
    public static var tertiarySystemBackground: Color { themed(light: 0xFFFFFF, dark: 0x3A3A3C) }
    /// The background around groups of rows.
    public static var systemGroupedBackground: Color { themed(light: 0xF2F2F4, dark: 0x1E1E1E) }
    /// The background of a group of rows that lies on `systemGroupedBackground`.
    public static var secondarySystemGroupedBackground: Color { themed(light: 0xFFFFFF, dark: 0x2E2E30) }

    private static func themed(light: UInt32, dark: UInt32) -> Color { Color(rgb: Theme.isDark ? dark : light) }
}
