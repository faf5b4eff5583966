import Foundation

/// A mark or a control at the side of a ``CollectionViewListCell``.
///
/// ```swift
/// @MainActor func configure(_ cell: CollectionViewListCell) {
///     cell.accessories = [.checkmark(), .reorder(displayed: .always)]
/// }
/// ```
///
/// Values of this type may be used from any thread.
public struct CellAccessory: Sendable {
    /// The condition under which an accessory is visible.
    ///
    /// Values of this type may be used from any thread.
    public enum DisplayedState: Sendable {
        /// The accessory is visible whether or not the list is in editing mode.
        case always
        /// The accessory is visible only while the list's `isEditing` is true.
        case whenEditing
        /// The accessory is visible only while the list's `isEditing` is false.
        case whenNotEditing
    }

    /// The appearance of an accessory.
    ///
    /// Values of this type may be used from any thread.
    public struct Options: Sendable {
        /// Whether the accessory is hidden. A hidden accessory takes no room.
        public var isHidden: Bool
        /// The colour of the accessory, or nil for the theme's colour.
        public var tintColor: Color?

        /// Creates the options of an accessory.
        ///
        /// - Parameters:
        ///   - isHidden: Whether to hide the accessory. Nil means false.
        ///   - tintColor: The colour of the accessory, or nil for the theme's colour.
        public init(isHidden: Bool? = nil, tintColor: Color? = nil) {
            self.isHidden = isHidden == true
            self.tintColor = tintColor
        }
    }

    /// The appearance and behaviour of the arrow that expands and collapses a parent row in an outline.
    ///
    /// Values of this type may be used from any thread.
    public struct OutlineDisclosureOptions: Sendable {
        /// The part of a parent row that the user clicks to expand or collapse it.
        ///
        /// Values of this type may be used from any thread.
        public enum Style: Sendable {
            /// The row acts as with ``header`` if its content configuration is a header's, and otherwise as with
            /// ``cell``.
            case automatic
            /// A click anywhere in the row expands or collapses it, and does not select it.
            case header
            /// Only a click on the arrow expands or collapses the row.
            case cell
        }

        /// The part of the row that the user clicks to expand or collapse it.
        public var style: Style
        /// Whether the arrow is hidden.
        public var isHidden: Bool
        /// The colour of the arrow, or nil for the theme's colour.
        public var tintColor: Color?

        /// Creates the options of an outline's arrow.
        ///
        /// - Parameters:
        ///   - style: The part of the row that the user clicks to expand or collapse it.
        ///   - isHidden: Whether to hide the arrow. Nil means false.
        ///   - tintColor: The colour of the arrow, or nil for the theme's colour.
        public init(style: Style = .automatic, isHidden: Bool? = nil, tintColor: Color? = nil) {
            self.style = style
            self.isHidden = isHidden == true
            self.tintColor = tintColor
        }
    }

    /// The appearance of a reorder handle.
    public typealias ReorderOptions = Options
    /// The appearance of a check mark.
    public typealias CheckmarkOptions = Options
    /// The appearance of the arrow that says that a row leads somewhere.
    public typealias DisclosureIndicatorOptions = Options
    /// A closure that is called on the main actor when the user activates an accessory.
    public typealias ActionHandler = @MainActor () -> Void

    /// In their order in a row.
    enum Kind: Comparable { case outlineDisclosure, checkmark, disclosureIndicator, reorder }

    let kind: Kind
    let displayed: DisplayedState
    let options: Options
    var disclosureStyle = OutlineDisclosureOptions.Style.automatic
    var action: ActionHandler?

    /// Returns a handle by which the user drags the item to another place in its list.
    ///
    /// A drag from the handle starts at once, even under a finger. The handle is visible only if the item can be moved.
    ///
    /// - Parameters:
    ///   - displayed: When the accessory is visible.
    ///   - options: Its colour, and whether it is hidden.
    public static func reorder(displayed: DisplayedState = .whenEditing, options: Options = Options()) -> Self {
        Self(kind: .reorder, displayed: displayed, options: options)
    }

    /// Returns a check mark for the trailing end of the row.
    ///
    /// - Parameters:
    ///   - displayed: When the accessory is visible.
    ///   - options: Its colour, and whether it is hidden.
    public static func checkmark(displayed: DisplayedState = .always, options: Options = Options()) -> Self {
        Self(kind: .checkmark, displayed: displayed, options: options)
    }

    /// Returns an arrow for the trailing end of the row, which tells the user that the row leads somewhere.
    ///
    /// - Parameters:
    ///   - displayed: When the accessory is visible.
    ///   - options: Its colour, and whether it is hidden.
    public static func disclosureIndicator(displayed: DisplayedState = .always, options: Options = Options()) -> Self {
        Self(kind: .disclosureIndicator, displayed: displayed, options: options)
    }

    /// Returns an accessory that adjusts the arrow which every parent row in an outline has.
    ///
    /// - Parameters:
    ///   - displayed: When the arrow is visible.
    ///   - options: The arrow's colour, and the part of the row that responds to a click.
    ///   - actionHandler: A closure that is called on the main actor when the user asks to expand or collapse the row.
    ///     The row then changes only if the closure changes it. With nil, the list expands and collapses the row.
    public static func outlineDisclosure(
        displayed: DisplayedState = .always, options: OutlineDisclosureOptions = OutlineDisclosureOptions(),
        actionHandler: ActionHandler? = nil
    ) -> Self {
        let look = Options(isHidden: options.isHidden, tintColor: options.tintColor)
        return Self(
            kind: .outlineDisclosure, displayed: displayed, options: look, disclosureStyle: options.style,
            action: actionHandler)
    }

    func shows(whileEditing isEditing: Bool) -> Bool {
        guard !options.isHidden else { return false }
        switch displayed {
        case .always: return true
        case .whenEditing: return isEditing
        case .whenNotEditing: return !isEditing
        }
    }
}
