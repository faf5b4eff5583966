import Testing
import ToteTestSupport
import ToteTesting

/// Checks the order of each session's callbacks, and now and then calls back into Tote from inside one.
@MainActor private final class Auditor: DragInteractionDelegate, DropInteractionDelegate {
    private static let allowed: [String: Set<String>] = [
        "": ["begin", "enter"], "begin": ["willEnd"], "willEnd": ["didEnd"], "didEnd": ["transfer"],
        "enter": ["exit", "perform", "end"], "exit": ["enter", "end"], "perform": ["conclude"], "conclude": ["end"],
    ]

    private struct Key: Hashable {
        let session: ObjectIdentifier, interaction: ObjectIdentifier
    }

    /// Sessions are held, so that no address is used twice.
    private var last: [Key: (event: String, session: AnyObject)] = [:]
    /// The drags that were dropped on a box.
    var received: [any DragSession] = []
    var faults: [String] = []
    var meddle: () -> Void = {}
    var makeProvider: () -> ItemProvider = ItemProvider.init

    var unfinished: [String] { last.values.map(\.event).filter { !["didEnd", "transfer", "end"].contains($0) } }

    func forget() { (last, received) = ([:], []) }

    private func note(_ event: String, _ session: AnyObject, _ interaction: AnyObject) {
        let key = Key(session: ObjectIdentifier(session), interaction: ObjectIdentifier(interaction))
        let before = last.updateValue((event, session), forKey: key)?.event ?? ""
        if Self.allowed[before]?.contains(event) != true { faults.append("\(event) after \(before)") }
        meddle()
    }

    private func state(_ session: AnyObject, _ interaction: AnyObject) -> String? {
        last[Key(session: ObjectIdentifier(session), interaction: ObjectIdentifier(interaction))]?.event
    }

    func dragInteraction(_: DragInteraction, itemsForBeginning session: any DragSession) -> [DragItem] {
        meddle()
        return [DragItem(itemProvider: makeProvider())]
    }

    func dragInteraction(_: DragInteraction, itemsForAddingTo session: any DragSession, withTouchAt point: CGPoint)
        -> [DragItem]
    { [DragItem(itemProvider: makeProvider())] }
    func dragInteraction(
        _: DragInteraction, sessionForAddingItems sessions: [any DragSession], withTouchAt point: CGPoint
    ) -> (any DragSession)? { sessions.last }
    func dragInteraction(_ source: DragInteraction, sessionWillBegin session: any DragSession) {
        note("begin", session, source)
    }
    func dragInteraction(
        _ source: DragInteraction, session: any DragSession, willAdd items: [DragItem], for adding: DragInteraction
    ) { if state(session, source) == nil { note("begin", session, source) } }
    func dragInteraction(_ source: DragInteraction, session: any DragSession, willEndWith operation: DropOperation) {
        note("willEnd", session, source)
    }
    func dragInteraction(_ source: DragInteraction, session: any DragSession, didEndWith operation: DropOperation) {
        note("didEnd", session, source)
    }
    func dragInteraction(_ source: DragInteraction, sessionDidTransferItems session: any DragSession) {
        note("transfer", session, source)
    }
    func dropInteraction(_ target: DropInteraction, sessionDidEnter session: any DropSession) {
        note("enter", session, target)
    }
    func dropInteraction(_ target: DropInteraction, sessionDidExit session: any DropSession) {
        note("exit", session, target)
    }
    func dropInteraction(_ target: DropInteraction, concludeDrop session: any DropSession) {
        note("conclude", session, target)
    }
    func dropInteraction(_ target: DropInteraction, sessionDidEnd session: any DropSession) {
        note("end", session, target)
    }

    func dropInteraction(_ target: DropInteraction, sessionDidUpdate session: any DropSession) -> DropProposal {
        if state(session, target) != "enter" { faults.append("update after \(state(session, target) ?? "nothing")") }
        meddle()
        return DropProposal(operation: .copy)
    }

    func dropInteraction(_ target: DropInteraction, performDrop session: any DropSession) {
        received += session.localDragSession.map { [$0] } ?? []
        note("perform", session, target)
        session.loadObjects(ofClass: String.self) { _ in }
    }
}

/// One desktop's worth of random steps.
@MainActor private final class Round {
    let (desktop, auditor) = (TestDesktop(), Auditor())
    let lists: [ReorderableList<String>]
    var random: SeededRandom
    var boxes: [View] = [], contacts: [TestDrag] = [], visitors: [ForeignDrag] = [], held: [HeldItem] = []
    /// How often each of the lists' own items should be in them, copies apart.
    var tokens: [String: Int] = [:]
    var remnants: [() -> AnyObject?] = []
    var drags: [ObjectIdentifier: Drag] = [:]
    private var depth = 0

    init(seed: Int) {
        random = SeededRandom(seed)
        lists = [desktop.list([], x: 0), desktop.list([], x: 300)]
        for list in lists { list.editor.movesFromOtherLists = true }
        for index in 0..<4 {
            let box = View(frame: rect(CGFloat(index) * 150, 450, 140, 140))
            let drop = DropInteraction(delegate: auditor)
            drop.allowsSimultaneousDropSessions = index.isMultiple(of: 2)
            for interaction: any Interaction in [drop, DragInteraction(delegate: auditor)] {
                box.addInteraction(interaction)
            }
            box.isSpringLoaded = true
            desktop.window.addSubview(box)
            boxes.append(box)
        }
        auditor.makeProvider = { [unowned self] in provider() }
        auditor.meddle = { [unowned self] in if depth < 3, random.below(8) == 0 { disturb() } }
        for _ in 0..<20 { changeModel(adding: true) }
    }

    func provider() -> ItemProvider {
        guard random.below(3) == 0 else { return ItemProvider(object: "copy") }
        held.append(desktop.heldItem())
        return held[held.count - 1].provider
    }

    var anywhere: CGPoint { point(CGFloat(random.below(620)), CGFloat(random.below(600))) }

    func changeModel(adding: Bool) {
        let editor = lists[random.below(2)].editor
        if adding {
            let token = "token \(random.next())"
            tokens[token] = 1
            editor.insert(contentsOf: [token], at: random.below(editor.items.count + 1))
        } else if let index = editor.items.indices.randomElement(using: &random) {
            tokens[editor.items[index]]? -= 1
            editor.remove(atOffsets: [index])
        }
    }

    /// What a delegate might do from inside a callback.
    func disturb() {
        depth += 1
        defer { depth -= 1 }
        switch random.below(7) {
        case 0: _ = desktop.engine.cancelAll()
        case 1: boxes[random.below(4)].removeFromSuperview()
        case 2, 3: desktop.window.addSubview(boxes[random.below(4)])
        case 4: desktop.engine.windowDidClose(desktop.window)
        default: changeModel(adding: random.below(2) == 0)
        }
    }

    /// A drag that mixes a list's rows with other items copies them.
    func countCopies() async throws {
        for drag in exchange(&drags, with: [:]).values
        where drag.outcome == .copy && !auditor.received.contains(where: { $0 === drag }) {
            for item in drag.items where item.localObject != nil {
                tokens[try await item.sourceProvider.loadObject(ofClass: String.self)]? += 1
            }
        }
    }

    func step() {
        for drag in desktop.engine.drags { drags[ObjectIdentifier(drag)] = drag }
        switch random.below(24) {
        case 0...3 where contacts.count < 4:
            contacts.append(desktop.drag(desktop.window, at: anywhere, with: random.below(2) == 0 ? .pointer : .finger))
            if let session = contacts.last?.session { remnants.append { [weak session] in session } }
        case 4...11: contacts.randomElement(using: &random)?.move(to: desktop.window, at: anywhere)
        case 12...14 where !contacts.isEmpty:
            contacts.remove(at: random.below(contacts.count)).drop()
        case 15: desktop.tap(desktop.window, at: anywhere)
        case 16 where visitors.count < 2:
            visitors.append(ForeignDrag([provider()], desktop: desktop))
            remnants.append { [weak session = visitors.last?.session] in session }
        case 17: visitors.randomElement(using: &random)?.move(to: desktop.window, at: anywhere)
        case 18: if random.below(3) == 0 { visitors.popLast()?.cancel() } else { visitors.popLast()?.drop() }
        case 19: if random.below(2) == 0 { held.popLast()?.fail() } else { held.popLast()?.finish(with: "late") }
        case 20: disturb()
        case 21:
            if random.below(4) == 0 { desktop.focus = (boxes + lists).randomElement(using: &random) }
            desktop.type([.space, .tab, .down, .up, .enter, .escape][random.below(6)])
        default: desktop.advance(by: Double(random.below(20)) / 100)
        }
    }

    func finish() async throws {
        auditor.meddle = {}
        desktop.type(.escape)
        for contact in exchange(&contacts, with: []) { contact.cancel() }
        for visitor in exchange(&visitors, with: []) { visitor.cancel() }
        for item in held { item.fail() }
        for _ in 1...2 { try await desktop.settle() }
    }
}

@Suite @MainActor struct EnduranceTests {
    /// `make soak` asks for a million.
    static let steps = ProcessInfo.processInfo.environment["TOTE_SOAK_STEPS"].flatMap { Int($0) } ?? 10000

    @Test func aKeyboardDragThatADelegateCancelsOnTheWayLeavesNoRing() {
        for callbacks in 1...6 {
            let round = Round(seed: 0)
            var left = callbacks
            round.auditor.meddle = { [unowned round] in
                left -= 1
                if left == 0 { _ = round.desktop.engine.cancelAll() }
            }
            round.desktop.focus = round.boxes[3]
            for key: TestKey in [.space, .tab, .escape] { round.desktop.type(key) }
            #expect(left <= 0 && round.desktop.window.marks.isEmpty, "after \(callbacks) callbacks")
        }
    }

    @Test func randomStepsKeepEveryPromise() async throws {
        for seed in 0..<Self.steps / 500 {
            let round = Round(seed: seed)
            for step in 0..<500 {
                round.step()
                if step.isMultiple(of: 25) { await Task.yield() }
            }
            try await round.finish()
            try #require(round.auditor.faults == [] && round.auditor.unfinished == [], "seed \(seed)")
            try #require(
                !round.lists.contains { $0.hasUncommittedUpdates || $0.hasActiveDrag || $0.hasActiveDrop },
                "seed \(seed)")
            try await round.countCopies()
            let listed = round.lists.flatMap(\.editor.items).filter { $0.hasPrefix("token") }
            try #require(
                Dictionary(listed.map { ($0, 1) }, uniquingKeysWith: +) == round.tokens.filter { $0.value != 0 },
                "seed \(seed)")
            round.auditor.forget()
            try await round.desktop.wait(for: "seed \(seed) to free its sessions") {
                !round.remnants.contains { $0() != nil }
            }
            #expect(round.desktop.engine.drags.isEmpty, "seed \(seed)")
            #expect(round.desktop.window.marks.values.map(\.style).isEmpty, "seed \(seed)")
            #expect(!round.desktop.window.renderFrame(), "seed \(seed)")
        }
    }
}
