/// What drives a drag: the pointer, the keyboard, or one finger from the moment it lands until it lifts.
package enum ContactID: Hashable, Sendable {
    case pointer
    case keyboard
    case touch(Int)
}
