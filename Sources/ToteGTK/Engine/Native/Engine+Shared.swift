import Tote

extension Engine {
    /// The engine of all the program's windows.
    static let shared = Engine(clock: GLibClock.shared)
}
