import ToteTesting

/// Stands for a toolkit's list of letters, 40 points each, which lays out only when it is told to.
@MainActor final class ToolkitList: HostedItems, HostedRows {
    let view: View
    var letters: [Character] { didSet { revision += 1 } }
    var isShown: (Character) -> Bool = { _ in true } { didSet { revision += 1 } }
    var selected: Set<Character> = []
    var focused: Character?
    var isSorted = false
    /// If so, it says that it has seen to a move, but makes none.
    var ignoresMoves = false
    var onSelection: (() -> Void)?
    private var revision = 0
    private(set) var poses: [RowPose] = []
    private(set) var growth: CGFloat = 0
    private(set) var afterLayout: (@MainActor () -> Bool)?
    private(set) lazy var reorderer = Reorderer(items: self, rows: self, view: view)
    let canGrow = true
    let choosesRowsByKeys = false

    init(_ text: String, on desktop: TestDesktop, x: CGFloat = 0, group: String? = nil) {
        letters = Array(text)
        view = View(frame: CGRect(x: x, y: 0, width: 200, height: 560))
        desktop.window.addSubview(view)
        reorderer.group = group
    }

    var text: String { String(letters) }

    func middle(of letter: Character) -> CGPoint { CGPoint(x: 100, y: 20 + 40 * (visible.firstIndex(of: letter) ?? 0)) }

    func layOut() {
        guard afterLayout?() == false else { return }
        (afterLayout, poses, growth) = (nil, [], 0)
    }

    private var visible: [Character] { letters.filter(isShown) }

    private static func sequence(_ letters: [Character]) -> ItemSequence {
        ItemSequence(count: letters.count) { letters[$0] }
    }

    var shown: ItemSequence { Self.sequence(visible) }
    var stored: ItemSequence { Self.sequence(letters) }
    var selection: [Int] { visible.indices.filter { selected.contains(visible[$0]) } }
    var focusedIndex: Int? { focused.flatMap(visible.firstIndex) }

    func checkRevision() -> Int { revision }

    func storedIndices(of indices: [Int]) -> [Int?] {
        let shownIndices = letters.indices.filter { isShown(letters[$0]) }
        return indices.map { shownIndices[$0] }
    }

    func setSelected(_ indices: [Int], to isSelected: Bool) {
        defer { if !indices.isEmpty { onSelection?() } }
        let named = indices.map { visible[$0] }
        if isSelected { selected.formUnion(named) } else { selected.subtract(named) }
    }

    func canTakeItems(from source: any HostedItems) -> Bool { true }

    func perform(_ relocation: Relocation, from source: any HostedItems) {
        guard let source = source as? ToolkitList, !ignoresMoves else { return }
        for (from, to) in relocation.singleMoves {
            let letter = source.letters.remove(at: from)
            source.selected.remove(letter)
            letters.insert(letter, at: to)
        }
    }

    var placedRows: PlacedRows {
        let frames = visible.indices.map { CGRect(x: 0, y: 40 * $0, width: 200, height: 40) }
        return PlacedRows(frames: frames, firstIndex: 0, in: view.bounds, flow: RowFlow(axis: .vertical))
    }

    func grip(at point: CGPoint) -> RowGrip? {
        let index = Int(point.y / 40)
        return index < visible.count ? RowGrip(index: index, isHandle: false) : nil
    }

    func portrait(ofRowAt index: Int) -> View? {
        guard visible.indices.contains(index) else { return nil }
        let portrait = View(frame: CGRect(x: 0, y: 0, width: 200, height: 40))
        portrait.accessibilityLabel = String(visible[index])
        return portrait
    }

    func followLayouts(_ action: @escaping @MainActor () -> Bool) { afterLayout = action }
    func present(_ poses: [RowPose]) { self.poses = poses }
    func grow(by length: CGFloat) { growth = length }
    func focus(rowAt index: Int) { focused = visible[index] }
    func focusInPlaceOfRows() -> Bool { false }
    func holdScrollPosition() {}
    func reveal(rowAt index: Int) {}
    func keepingAlive<Result>(_ body: () -> Result) -> Result { body() }
}
