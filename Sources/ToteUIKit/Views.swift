import Tote

/// A collection's delegate gives the sizes already.
@MainActor public protocol UICollectionViewDelegateFlowLayout: CollectionViewDelegate {}

extension View {
    /// Animates with Tote's spring, whose duration is its own.
    public static func animate(
        withDuration duration: TimeInterval, animations: @escaping @MainActor () -> Void,
        completion: (@MainActor (Bool) -> Void)? = nil
    ) {
        animate(animations)
        if let completion { DispatchQueue.main.asyncAfter(deadline: .now() + duration) { completion(true) } }
    }
}

extension ListView {
    /// With no updates, it asks for the heights and sizes again.
    @_disfavoredOverload public func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil)
    {
        performBatchUpdates({ updates?() }, completion: completion)
    }
}
