import Tote
import ToteAppPlatform

/// What differs between `tote drag` and the programs that it stands in for: their flags, their words and their output.
@MainActor protocol Dialect {
    var options: TerminalOptions { get }

    /// What the window starts with. It is asked before the display is opened.
    func readOfferings() throws -> [Offering]
    /// What it starts with besides. It is asked once the display is open, since it may take long.
    func prepare() throws -> [Offering]
    /// Nil if the name is of no use, which the user is told.
    func offering(forStreamed name: [UInt8]) -> Offering?

    func label(of file: FilePath, givenAs given: String) -> String
    /// What stands for all the rows in a compact window.
    func summary(of offerings: [Offering]) -> String

    func accepts(_ provider: ItemProvider) -> Bool
    func load(_ provider: ItemProvider) async -> [DroppedItem]
    /// What is printed for it, without the separator. Nil after a failure.
    func record(of item: DroppedItem) -> [UInt8]?

    func report(_ event: TerminalEvent)
    func status(after outcome: TerminalOutcome) -> Int32
}

extension Dialect {
    func prepare() throws -> [Offering] { [] }

    func offering(forStreamed name: [UInt8]) -> Offering? { nil }

    func report(_ event: TerminalEvent) {}

    func status(after outcome: TerminalOutcome) -> Int32 { 0 }
}

enum TerminalEvent {
    case dragBegan([Offering])
    case dragWasCancelled
    case delivered([Offering])
    case received([DroppedItem])
}

/// What has happened by the time that the command ends.
enum TerminalOutcome {
    case nothingDelivered
    case delivered
    case itemFailed
    /// Standard input has ended without naming anything.
    case nothingToOffer
}

/// Ends a command that has said all that it has to say.
struct EarlyExit: Error {
    let status: Int32
}
