import Foundation

/// The changes made to views inside animation blocks, and the way back.
@MainActor final class AnimatedChanges {
    /// Nil outside any animation block.
    private(set) static var current: AnimatedChanges?
    private var reversals: [@MainActor () -> Void] = []

    static func suspended(_ block: () -> Void) {
        let outer = current
        current = nil
        block()
        current = outer
    }

    func record(_ block: () -> Void) {
        let outer = Self.current
        Self.current = self
        block()
        Self.current = outer
    }

    func remember(_ reversal: @escaping @MainActor () -> Void) { reversals.append(reversal) }

    func reverse() {
        let due = exchange(&reversals, with: [])
        AnimatedChanges().record {
            for reversal in due.reversed() { reversal() }
        }
    }
}
