import Foundation

/// What a list asks of an app in order to lay itself out.
@MainActor protocol ListSizing {
    func makeLayout(for content: LayoutContent) -> any ListLayout
    func headerLength(for section: Int) -> CGFloat
    var defaultSize: CGSize { get }
    /// Nil if every item has the default size. The section must have an item.
    func sizes(in section: Int) -> ((IndexPath) -> CGSize)?

    func header(for section: Int) -> View?
}
