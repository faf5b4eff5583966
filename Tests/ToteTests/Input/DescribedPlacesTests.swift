import Testing
import ToteTesting

@Suite @MainActor struct DescribedPlacesTests {
    let desktop = TestDesktop()
    let source = Source(CGRect(x: 0, y: 0, width: 200, height: 100), log: Log())
    let target = Target(CGRect(x: 300, y: 0, width: 300, height: 100), log: Log())

    init() {
        desktop.window.addSubview(source)
        desktop.window.addSubview(target)
        desktop.focus = source
    }

    func places(_ names: String..., in view: View) -> [AccessibilityLocationDescriptor] {
        names.enumerated().map { index, name in
            AccessibilityLocationDescriptor(name: name, point: CGPoint(x: 10 + 50 * index, y: 20), in: view)
        }
    }

    @Test func theArrowsChooseWhatIsPickedUp() {
        source.accessibilityDragSourceDescriptors = places("Sun", "Moon", in: source)
        desktop.type(.right, .right)
        #expect(desktop.announcements == ["Moon"])
        desktop.type(.space)
        #expect(desktop.engine.keyboard.drag?.location(in: source) == CGPoint(x: 60, y: 20))
        #expect(desktop.announcements.last?.hasPrefix("Picked up Moon.") == true)
    }

    @Test func aViewMayDescribeAnotherViewsSource() {
        let handle = View()
        handle.accessibilityDragSourceDescriptors = places("Sun", in: source)
        desktop.window.addSubview(handle)
        desktop.focus = handle
        desktop.type(.space)
        #expect(desktop.announcements.last?.hasPrefix("Picked up Sun.") == true)
    }

    @Test func theArrowsChooseWhereItDropsEvenIfTheFirstPlaceRefuses() {
        target.accessibilityDropPointDescriptors = places("Locked", "Inbox", "Archive", in: target)
        target.onEvent = { [unowned target] event in
            guard let x = target.session?.location(in: target).x else { return }
            target.proposal = DropProposal(operation: x < 50 ? .forbidden : .copy)
        }
        var dropPoint: CGPoint?
        target.perform = { [unowned target] in dropPoint = $0.location(in: target) }
        source.accessibilityLabel = "Note"
        desktop.type(.space, .tab, .end, .up, .enter)
        #expect(
            desktop.announcements.dropFirst() == ["Over Locked", "Over Archive", "Over Inbox", "Dropped Note on Inbox"])
        #expect(dropPoint == CGPoint(x: 60, y: 20))
    }

    @Test func placesMayGoWhileADragIsOverThem() {
        target.accessibilityDropPointDescriptors = places("A", "B", "C", in: target)
        desktop.type(.space, .tab, .end)
        target.accessibilityDropPointDescriptors = places("A", in: target)
        desktop.type(.down)
        #expect(desktop.announcements.last == "Over A")
    }
}
