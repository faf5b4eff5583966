import Foundation

extension ListView {
    /// The size of the gap for what a drag brings.
    func gapSize(for session: any DropSession, at boundary: Boundary) -> CGSize {
        geometry.gapSize(preferred: session.items.first?.sourceProvider.preferredPresentationSize ?? .zero)
    }
}
