import Foundation

/// The settings that apply to all the sections of a compositional layout.
///
/// This class belongs to the main actor.
@MainActor public final class CollectionViewCompositionalLayoutConfiguration {
    /// The direction in which the collection scrolls.
    public var scrollDirection = CollectionView.ScrollDirection.vertical
    /// The distance between one section and the next, in points.
    public var interSectionSpacing: CGFloat = 0

    /// Creates a configuration that scrolls vertically, with no room between sections.
    public init() {}
}

/// A closure that describes one section of a compositional layout.
///
/// It receives the index of the section and the room that is available. It is called on the main actor, and again after
/// each change to the items or to the collection's size. If it returns nil, the section is a plain list.
public typealias CollectionViewCompositionalLayoutSectionProvider =
    @MainActor (_ sectionIndex: Int, _ environment: any CollectionLayoutEnvironment) -> CollectionLayoutSection?

/// A layout that arranges each section in its own way, such as a list, a grid, a mosaic or a sideways band.
///
/// You describe a section by putting items into a group, which the section repeats. This class belongs to the main
/// actor.
public final class CollectionViewCompositionalLayout: CollectionViewLayout {
    /// What the provider has said about a section.
    private struct Answer {
        let design: SectionDesign
        let list: CollectionLayoutListConfiguration?
        let fitting: Fitting
        let estimatedSize: CGSize?
    }

    /// The settings that apply to all the sections.
    ///
    /// Reading this property returns a copy, so assign the copy back after you change it.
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

    /// Creates a vertically scrolling layout that asks a closure to describe each section.
    ///
    /// - Parameter sectionProvider: A closure that describes a section. It is called on the main actor when the section
    ///   is laid out, and again after each change to the items or to the collection's size.
    public init(sectionProvider: @escaping CollectionViewCompositionalLayoutSectionProvider) {
        provider = sectionProvider
        super.init()
    }

    /// Creates a layout that asks a closure to describe each section.
    ///
    /// - Parameters:
    ///   - sectionProvider: A closure that describes a section. It is called on the main actor when the section is laid
    ///     out, and again after each change to the items or to the collection's size.
    ///   - configuration: The scroll direction, and the distance between sections. The layout copies these values.
    public convenience init(
        sectionProvider: @escaping CollectionViewCompositionalLayoutSectionProvider,
        configuration: CollectionViewCompositionalLayoutConfiguration
    ) {
        self.init(sectionProvider: sectionProvider)
        self.configuration = configuration
    }

    /// Creates a vertically scrolling layout whose sections are all alike.
    ///
    /// - Parameter section: The description that is used for every section.
    public convenience init(section: CollectionLayoutSection) { self.init { _, _ in section } }

    /// Creates a layout whose sections are all alike.
    ///
    /// - Parameters:
    ///   - section: The description that is used for every section.
    ///   - configuration: The scroll direction, and the distance between sections. The layout copies these values.
    public convenience init(
        section: CollectionLayoutSection, configuration: CollectionViewCompositionalLayoutConfiguration
    ) { self.init(sectionProvider: { _, _ in section }, configuration: configuration) }

    /// Returns a layout that shows every section as a list of rows.
    ///
    /// - Parameter configuration: The style of the rows, and whether sections have headers or footers.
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
