/// What a source that offers nothing but move does once a receiver agrees to that, as far as its formats tell.
package enum MoveOnlySource: Sendable {
    /// A browser's tab stays where it is.
    case neverDeletes
    /// GTK 3 waits for the receiver's word that it has finished.
    case deletesWhenFinished
    /// Qt takes the drop itself for its cue, and can't be told from a source that waits.
    case mayDeleteAtDrop

    /// GTK 3 lists it with every drag that allows a move.
    private static let gtk3Mark = "DELETE"

    package init(formats: [String]) {
        if formats.contains(WireFormat.mozillaTab) {
            self = .neverDeletes
        } else if formats.contains(Self.gtk3Mark) {
            self = .deletesWhenFinished
        } else {
            self = .mayDeleteAtDrop
        }
    }
}
