import Foundation

/// The changes made to views inside animation blocks, and the way back.
@MainActor final class AnimatedChanges {
    private(set) static var current: AnimatedChanges?
    private var reversals: [@MainActor () -> Void] = []

    static func suspended(_ block: () -> Void) {
        let outer = current.take()
        block()
        current = outer
    }

    func record(_ block: () -> Void) {
        let outer = exchange(&Self.current, with: self)
        block()
        Self.current = outer
    }

    func remember(_ reversal: @escaping @MainActor () -> Void) { reversals.append(reversal) }

    func reverse() {
        AnimatedChanges().record {
            for reversal in exchange(&reversals, with: []).reversed() { reversal() }
        }
    }
}
