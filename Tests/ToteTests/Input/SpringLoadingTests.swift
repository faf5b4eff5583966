import Testing
import ToteTesting

private final class Watcher: SpringLoadedInteractionBehavior, SpringLoadedInteractionEffect {
    let log = Log()
    var allows = true
    var onAsk: () -> Void = {}

    func shouldAllow(_ interaction: SpringLoadedInteraction, with context: SpringLoadedInteractionContext) -> Bool {
        onAsk()
        context.targetItem = "item"
        return allows
    }

    func interactionDidFinish(_ interaction: SpringLoadedInteraction) { log.add("finish") }
    func interaction(_ interaction: SpringLoadedInteraction, didChangeWith context: SpringLoadedInteractionContext) {
        log.add("\(context.state)")
    }
}

@Suite @MainActor struct SpringLoadingTests {
    let scene = Scene(), tab = View(frame: rect(0, 300, 80, 40))
    private let watcher = Watcher()

    init() {
        scene.add(tab).addInteraction(
            SpringLoadedInteraction(interactionBehavior: watcher, interactionEffect: watcher) {
                [watcher, tab] _, context in
                watcher.log.add(
                    "open \(context.targetView === tab) \(context.targetItem ?? "") \(context.location(in: tab).x)")
            })
    }

    @Test func aHoverOfASecondActivatesOnceAndTheDragGoesOn() {
        let drag = scene.desktop.drag(scene.source).move(to: tab)
        scene.desktop.advance(by: 0.9)
        #expect(watcher.log.take() == ["possible", "activating"])
        scene.desktop.advance(by: 3)
        #expect(watcher.log.take() == ["activated", "open true item 40.0", "finish"])
        #expect(drag.move(to: scene.target).drop() == .copy)
    }

    @Test func leavingOrARefusalByTheBehaviourResetsTheSpring() async throws {
        let drag = try await scene.desktop.foreign("x").move(to: tab).move(to: scene.target)
        #expect(watcher.log.take() == ["possible", "inactive", "finish"])
        drag.move(to: tab)
        watcher.allows = false
        drag.move(to: tab)
        scene.desktop.advance(by: 2)
        #expect(watcher.log.take() == ["possible", "inactive", "finish"])
    }

    @Test func aSpringLoadedListSelectsTheRowButNeverADraggedOne() {
        let desktop = TestDesktop()
        let table = Rows("ABC", on: desktop)
        table.intent = .insertIntoDestinationIndexPath
        #expect(!table.isSpringLoaded)
        table.isSpringLoaded = true
        let drag = desktop.drag(table[0])
        desktop.advance(by: 2)
        #expect(table.indexPathForSelectedRow == nil)
        drag.move(to: table[1])
        desktop.advance(by: 0.8)
        drag.move(to: table[2])
        desktop.advance(by: 0.8)
        #expect(table.indexPathForSelectedRow == nil && desktop.window.marks.values.map(\.view) == [table[2]])
        desktop.advance(by: 0.3)
        #expect(table.indexPathForSelectedRow == row(2) && desktop.window.marks.isEmpty)
    }

    @Test func aDragThatEndsWhileTheBehaviourIsAskedLeavesNoHighlight() {
        let button = scene.add(View(frame: rect(200, 300, 80, 40)))
        button.addInteraction(
            SpringLoadedInteraction(interactionBehavior: watcher) { [watcher] _, _ in watcher.log.add("open") })
        watcher.onAsk = { [unowned desktop = scene.desktop] in desktop.engine.windowDidClose(desktop.window) }
        scene.desktop.drag(scene.source).move(to: button)
        scene.desktop.advance(by: 2)
        #expect(scene.desktop.window.marks.isEmpty)
        #expect(!watcher.log.take().contains("open"))
    }
}
