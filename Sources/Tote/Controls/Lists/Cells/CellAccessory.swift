import Foundation

/// A mark or a control at the side of a ``CollectionViewListCell``.
///
/// ```swift
/// cell.accessories = [.checkmark(), .reorder(displayed: .always)]
/// ```
public struct CellAccessory: Sendable {
    /// When an accessory shows.
    public enum DisplayedState: Sendable {
        /// Whether the list is editing or not.
        case always
        /// While the list `isEditing`.
        case whenEditing
        /// While it is not.
        case whenNotEditing
    }

    /// How an accessory looks.
    public struct Options: Sendable {
        /// Whether it is left out.
        public var isHidden: Bool
        /// Its colour, or nil for the theme's.
        public var tintColor: Color?

        /// Makes options.
        public init(isHidden: Bool? = nil, tintColor: Color? = nil) {
            self.isHidden = isHidden == true
            self.tintColor = tintColor
        }
    }

    /// How the arrow of a parent in an outline looks and acts.
    public struct OutlineDisclosureOptions: Sendable {
        /// What opens and closes the parent.
        public enum Style: Sendable {
            /// As ``header`` in a cell with a header's content configuration, and otherwise as ``cell``.
            case automatic
            /// A click anywhere in the row, which then selects nothing.
            case header
            /// A click on the arrow.
            case cell
        }

        /// What opens and closes the parent.
        public var style: Style
        /// Whether the arrow is left out.
        public var isHidden: Bool
        /// Its colour, or nil for the theme's.
        public var tintColor: Color?

        /// Makes options.
        public init(style: Style = .automatic, isHidden: Bool? = nil, tintColor: Color? = nil) {
            self.style = style
            self.isHidden = isHidden == true
            self.tintColor = tintColor
        }
    }

    /// The options of a reorder handle.
    public typealias ReorderOptions = Options
    /// The options of a check mark.
    public typealias CheckmarkOptions = Options
    /// The options of a disclosure indicator.
    public typealias DisclosureIndicatorOptions = Options
    /// What a click on an accessory does.
    public typealias ActionHandler = @MainActor () -> Void

    /// In their order in a row.
    enum Kind: Comparable { case outlineDisclosure, checkmark, disclosureIndicator, reorder }

    let kind: Kind
    let displayed: DisplayedState
    let options: Options
    var disclosureStyle = OutlineDisclosureOptions.Style.automatic
    var action: ActionHandler?

    /// A handle that lifts the item at once, under a finger too. It shows only if the item can be moved.
    public static func reorder(displayed: DisplayedState = .whenEditing, options: Options = Options()) -> Self {
        Self(kind: .reorder, displayed: displayed, options: options)
    }

    /// A check mark.
    public static func checkmark(displayed: DisplayedState = .always, options: Options = Options()) -> Self {
        Self(kind: .checkmark, displayed: displayed, options: options)
    }

    /// An arrow which says that the row leads somewhere.
    public static func disclosureIndicator(displayed: DisplayedState = .always, options: Options = Options()) -> Self {
        Self(kind: .disclosureIndicator, displayed: displayed, options: options)
    }

    /// Adjusts the arrow that every parent in an outline has. With an `actionHandler`, a click calls that instead of
    /// opening or closing the parent.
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
