import Testing
import ToteTesting

/// Stands in for a toolkit's row of tabs, or for one of the tabs.
private final class TabBacking: ViewBacking {
    var tabs: [View] = []
    var onActivate: () -> Void = {}

    var activationTargets: [(view: View, isOpen: Bool)] { tabs.map { ($0, false) } }

    func activationTarget(at point: CGPoint) -> View? {
        tabs.first { $0.bounds.contains($0.convert(point, from: nil)) }
    }

    func activate() { onActivate() }

    var placement: (window: Window, frame: CGRect)? { nil }
    var enclosingView: View? { nil }
    var naturalSize: CGSize { .zero }
    var isRightToLeft: Bool { false }
    var shownText: String? { nil }
    var isActivatable: Bool { false }
    var scrollers: [any AutoScrolling] { [] }

    func contentSize(within width: CGFloat) -> CGSize? { nil }

    func viewDidChange(_ change: ViewChange) {}
}

@Suite @MainActor struct KeyboardSpringTests {
    @Test func arrivingAtTabsOfWhichNoneIsOpenOpensNothingUntilAnArrowChoosesOne() {
        let desktop = TestDesktop()
        let card = View(frame: CGRect(x: 0, y: 0, width: 50, height: 50)).draggable("Card")
        let bar = View(frame: CGRect(x: 0, y: 100, width: 300, height: 40))
        desktop.window.addSubview(card)
        desktop.window.addSubview(bar)
        var opened: [Int] = []
        let barBacking = TabBacking()
        for index in 0..<3 {
            let tab = View(frame: CGRect(x: index * 100, y: 0, width: 100, height: 40))
            let backing = TabBacking()
            backing.onActivate = { opened.append(index) }
            bar.addSubview(tab)
            tab.backing = backing
            barBacking.tabs.append(tab)
        }
        bar.backing = barBacking
        bar.isSpringLoaded = true
        desktop.focus = card

        desktop.type(.space, .tab)
        desktop.advance(by: 3)
        #expect(opened == [])

        desktop.type(.right)
        desktop.advance(by: 3)
        #expect(opened == [0])
    }
}
