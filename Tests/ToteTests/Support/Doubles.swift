import ToteTesting

@MainActor final class Log {
    private var lines: [String] = []

    func add(_ line: String) { lines.append(line) }

    /// Everything since the last call.
    func take() -> [String] { exchange(&lines, with: []) }
}

/// A source that logs every callback.
final class Source: View, DragInteractionDelegate {
    let log: Log
    var makeItems: () -> [DragItem] = { [.text("Hello")] }
    var adds = false, allowsMove = true, isRestricted = false, prefersFullSize = false
    var choose: ([any DragSession]) -> (any DragSession)? = { _ in nil }
    lazy var lifting: (DragItem) -> TargetedDragPreview? = { [unowned self] _ in TargetedDragPreview(view: self) }
    var cancelling: (TargetedDragPreview) -> TargetedDragPreview? = { $0 }
    var animate: (any DragAnimating) -> Void = { _ in }
    var onEvent: (String) -> Void = { _ in }
    private(set) lazy var interaction = DragInteraction(delegate: self)

    init(_ frame: CGRect, log: Log) {
        self.log = log
        super.init(frame: frame)
        addInteraction(interaction)
    }

    private func note<Value>(_ event: String, _ value: @autoclosure () -> Value = ()) -> Value {
        log.add(event)
        onEvent(event)
        return value()
    }

    func dragInteraction(_: DragInteraction, itemsForBeginning session: any DragSession) -> [DragItem] {
        note("items", makeItems())
    }
    func dragInteraction(_: DragInteraction, previewForLifting item: DragItem, session: any DragSession)
        -> TargetedDragPreview?
    { note("liftPreview", lifting(item)) }
    func dragInteraction(_: DragInteraction, willAnimateLiftWith animator: any DragAnimating, session: any DragSession)
    { note("animateLift", animate(animator)) }
    func dragInteraction(_: DragInteraction, sessionWillBegin session: any DragSession) { note("willBegin") }
    func dragInteraction(_: DragInteraction, sessionAllowsMoveOperation session: any DragSession) -> Bool {
        note("allowsMove", allowsMove)
    }
    func dragInteraction(_: DragInteraction, sessionIsRestrictedToDraggingApplication session: any DragSession) -> Bool
    { note("restricted", isRestricted) }
    func dragInteraction(_: DragInteraction, prefersFullSizePreviewsFor session: any DragSession) -> Bool {
        note("fullSize", prefersFullSize)
    }
    func dragInteraction(_: DragInteraction, sessionDidMove session: any DragSession) { note("didMove") }
    func dragInteraction(
        _: DragInteraction, sessionForAddingItems sessions: [any DragSession], withTouchAt point: CGPoint
    ) -> (any DragSession)? { note("choose", choose(sessions)) }
    func dragInteraction(_: DragInteraction, itemsForAddingTo session: any DragSession, withTouchAt point: CGPoint)
        -> [DragItem]
    { note("itemsForAdding", adds ? makeItems() : []) }
    func dragInteraction(
        _: DragInteraction, session: any DragSession, willAdd items: [DragItem], for adding: DragInteraction
    ) { note("willAdd") }
    func dragInteraction(_: DragInteraction, session: any DragSession, willEndWith operation: DropOperation) {
        note("willEnd \(operation)")
    }
    func dragInteraction(
        _: DragInteraction, previewForCancelling item: DragItem, withDefault preview: TargetedDragPreview
    ) -> TargetedDragPreview? { note("cancelPreview", cancelling(preview)) }
    func dragInteraction(_: DragInteraction, item: DragItem, willAnimateCancelWith animator: any DragAnimating) {
        note("animateCancel", animate(animator))
    }
    func dragInteraction(_: DragInteraction, session: any DragSession, didEndWith operation: DropOperation) {
        note("didEnd \(operation)")
    }
    func dragInteraction(_: DragInteraction, sessionDidTransferItems session: any DragSession) { note("didTransfer") }
}

/// A destination that logs every callback, and loads strings.
final class Target: View, DropInteractionDelegate {
    let log: Log
    var prefix = "", canHandle = true
    var proposal = DropProposal(operation: .copy)
    var dropping: (TargetedDragPreview) -> TargetedDragPreview? = { $0 }
    var animate: (any DragAnimating) -> Void = { _ in }
    var onEvent: (String) -> Void = { _ in }
    var received: [String] = []
    weak var session: (any DropSession)?
    lazy var perform: (any DropSession) -> Void = { [weak self] in
        $0.loadObjects(ofClass: String.self) { self?.received += $0 }
    }
    private(set) lazy var interaction = DropInteraction(delegate: self)

    init(_ frame: CGRect, log: Log, prefix: String = "") {
        (self.log, self.prefix) = (log, prefix)
        super.init(frame: frame)
        addInteraction(interaction)
    }

    private func note<Value>(_ event: String, _ value: @autoclosure () -> Value = ()) -> Value {
        log.add(prefix + event)
        onEvent(event)
        return value()
    }

    func dropInteraction(_: DropInteraction, canHandle session: any DropSession) -> Bool {
        note("canHandle", canHandle)
    }
    func dropInteraction(_: DropInteraction, sessionDidEnter session: any DropSession) {
        self.session = session
        note("enter")
    }
    func dropInteraction(_: DropInteraction, sessionDidUpdate session: any DropSession) -> DropProposal {
        note("update", proposal)
    }
    func dropInteraction(_: DropInteraction, sessionDidExit session: any DropSession) { note("exit") }
    func dropInteraction(_: DropInteraction, performDrop session: any DropSession) { note("perform", perform(session)) }
    func dropInteraction(
        _: DropInteraction, previewForDropping item: DragItem, withDefault preview: TargetedDragPreview
    ) -> TargetedDragPreview? { note("dropPreview", dropping(preview)) }
    func dropInteraction(_: DropInteraction, item: DragItem, willAnimateDropWith animator: any DragAnimating) {
        note("animateDrop", animate(animator))
    }
    func dropInteraction(_: DropInteraction, concludeDrop session: any DropSession) { note("conclude") }
    func dropInteraction(_: DropInteraction, sessionDidEnd session: any DropSession) { note("end") }
}

/// A source on the left and a destination on the right, each with its own log unless `sharesLog`.
@MainActor struct Scene {
    let desktop = TestDesktop()
    let source: Source
    let target: Target

    init(sharesLog: Bool = false) {
        source = Source(rect(0, 0, 100, 100), log: Log())
        target = Target(rect(400, 0, 200, 200), log: sharesLog ? source.log : Log())
        add(source)
        add(target)
    }

    @discardableResult func add<Added: View>(_ view: Added) -> Added {
        desktop.window.addSubview(view)
        return view
    }

    /// A drag that is over the destination, with the logs cleared.
    func hover(with input: TestDrag.Input = .pointer) -> TestDrag {
        defer { _ = (source.log.take(), target.log.take()) }
        return desktop.drag(source, with: input).move(to: target)
    }
}

extension DragItem {
    static func text(_ text: String) -> DragItem { DragItem(itemProvider: ItemProvider(object: text)) }
}

func rect(_ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat) -> CGRect {
    CGRect(x: x, y: y, width: width, height: height)
}

func point(_ x: CGFloat, _ y: CGFloat) -> CGPoint { CGPoint(x: x, y: y) }

func row(_ row: Int, _ section: Int = 0) -> IndexPath { IndexPath(row: row, section: section) }
