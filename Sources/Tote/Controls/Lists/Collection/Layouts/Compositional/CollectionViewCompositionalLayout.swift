import Foundation

/// What holds for all the sections of a compositional layout.
@MainActor public final class CollectionViewCompositionalLayoutConfiguration {
    /// The way that the collection scrolls.
    public var scrollDirection = CollectionView.ScrollDirection.vertical
    /// The room between sections.
    public var interSectionSpacing: CGFloat = 0

    /// Makes a configuration.
    public init() {}
}

/// Describes one section. It is asked again after each change to the items or to the collection's size. A section for
/// which it returns nil is a plain list.
public typealias CollectionViewCompositionalLayoutSectionProvider =
    @MainActor (_ sectionIndex: Int, _ environment: any CollectionLayoutEnvironment) -> CollectionLayoutSection?

/// Lays out each section in its own way: as a list, a grid, a mosaic, or a band that scrolls sideways.
public final class CollectionViewCompositionalLayout: CollectionViewLayout {
    /// What the provider has said about a section.
    private struct Answer {
        let design: SectionDesign
        let list: CollectionLayoutListConfiguration?
        let fitting: Fitting
        let estimatedSize: CGSize?
    }

    /// A copy of the configuration. Set it to make a change.
    public var configuration: CollectionViewCompositionalLayoutConfiguration {
        get {
            let copy = CollectionViewCompositionalLayoutConfiguration()
            copy.scrollDirection = scrollDirection
            copy.interSectionSpacing = sectionSpacing
            return copy
        }
        set {
            scrollDirection = newValue.scrollDirection
            sectionSpacing = newValue.interSectionSpacing
            invalidateLayout()
        }
    }

    private let provider: CollectionViewCompositionalLayoutSectionProvider
    private var scrollDirection = CollectionView.ScrollDirection.vertical
    private var sectionSpacing: CGFloat = 0
    private var answers: [Int: Answer] = [:]
    /// The geometry's generation that the answers are for.
    private var generation: Int?

    /// Makes a layout that asks about each section.
    public init(sectionProvider: @escaping CollectionViewCompositionalLayoutSectionProvider) {
        provider = sectionProvider
        super.init()
    }

    /// Makes a layout that asks about each section.
    public convenience init(
        sectionProvider: @escaping CollectionViewCompositionalLayoutSectionProvider,
        configuration: CollectionViewCompositionalLayoutConfiguration
    ) {
        self.init(sectionProvider: sectionProvider)
        self.configuration = configuration
    }

    /// Makes a layout whose sections are all alike.
    public convenience init(section: CollectionLayoutSection) { self.init { _, _ in section } }

    /// Makes a layout whose sections are all alike.
    public convenience init(
        section: CollectionLayoutSection, configuration: CollectionViewCompositionalLayoutConfiguration
    ) { self.init(sectionProvider: { _, _ in section }, configuration: configuration) }

    /// A layout whose sections are all lists.
    public static func list(using configuration: CollectionLayoutListConfiguration) -> CollectionViewCompositionalLayout
    {
        CollectionViewCompositionalLayout { _, environment in
            .list(using: configuration, layoutEnvironment: environment)
        }
    }

    override var followsEdits: Bool { true }

    override var dependsOnLength: Bool { true }

    override var asksForSizes: Bool { false }

    override func makeLayout(for content: LayoutContent) -> any ListLayout {
        answers = [:]
        return CompositionalLayout.along(scrollDirection.axis, of: content, sectionSpacing: sectionSpacing) { [self] in
            answer(about: $0).design
        }
    }

    override func estimatedSize(ofItemsIn section: Int) -> CGSize? { answer(about: section).estimatedSize }

    override func fitting(ofItemsIn section: Int) -> Fitting { answer(about: section).fitting }

    override func fitting(ofSupplement kind: String, in section: Int) -> Fitting {
        let axis = scrollDirection.axis
        guard answer(about: section).design.estimatesLength(ofKind: kind, along: axis) else { return .fixed }
        return axis == .vertical ? .height : .width
    }

    override func rowLook(in section: Int) -> RowLook? { answer(about: section).list?.rowLook }

    override func isHeader(_ indexPath: IndexPath) -> Bool {
        indexPath.item == 0 && answer(about: indexPath.section).list?.headerMode == .firstItemInSection
    }

    private func answer(about index: Int) -> Answer {
        let current = collectionView?.geometry.generation
        if current != generation { answers = [:] }
        generation = current
        if let known = answers[index] { return known }

        let environment = LayoutEnvironment(of: collectionView)
        // The app may have removed sections that it has yet to announce, and must not be asked about those.
        let isPresent = index < collectionView?.client.sectionCount ?? 0
        let provided = isPresent ? provider(index, environment) : nil
        let section = provided ?? .list(using: .init(appearance: .plain), layoutEnvironment: environment)
        let design = section.design(along: scrollDirection.axis)
        let fitting = design.group.fitting
        let firstSize = design.firstItemSize(in: environment.effectiveContentSize, along: scrollDirection.axis)
        let answer = Answer(
            design: design, list: section.list, fitting: fitting, estimatedSize: fitting == .fixed ? nil : firstSize)
        answers[index] = answer
        return answer
    }
}
