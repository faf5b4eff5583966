import Testing
import ToteControls
import ToteTesting

@MainActor private func box(_ width: CGFloat, _ height: CGFloat) -> View { View(frame: rect(0, 0, width, height)) }

@Suite @MainActor struct ControlsTests {
    let desktop = TestDesktop()

    @discardableResult func show<Shown: View>(_ view: Shown, width: CGFloat = 300, height: CGFloat = 100) -> Shown {
        view.frame = rect(0, 0, width, height)
        desktop.window.addSubview(view)
        desktop.advance(by: 0)
        return view
    }

    @Test(arguments: [false, true]) func aRowGivesItsSpareRoomToWhatStretches(isRightToLeft: Bool) {
        let middle = View()
        let views = [box(40, 20), middle, box(60, 0)]
        let row = show(StackView(.horizontal, views, spacing: 10, stretching: [middle]))
        row.isRightToLeft = isRightToLeft
        let starts: [CGFloat] = isRightToLeft ? [260, 70, 0] : [0, 50, 240]
        #expect(
            views.map(\.frame) == [
                rect(starts[0], 40, 40, 20), rect(starts[1], 0, 180, 100), rect(starts[2], 0, 60, 100),
            ])
    }

    @Test(arguments: [(StackView.Distribution.fill, [0, 40]), (.fillEqually, [0, 150]), (.equalSpacing, [0, 240])])
    func eachDistributionSharesTheLength(distribution: StackView.Distribution, starts: [CGFloat]) {
        let row = show(StackView(.horizontal, [box(40, 20), box(60, 20)], distribution: distribution))
        #expect(row.arrangedSubviews.map(\.frame.minX) == starts)
    }

    @Test func aColumnClosesUpOverWhatIsHiddenOrRemoved() {
        let views = [box(0, 20), box(0, 30), box(0, 10)]
        let column = show(StackView(.vertical, views, spacing: 5))
        #expect(views[2].frame.minY == 60)
        views[0].isHidden = true
        #expect(views[2].frame.minY == 35)
        views[1].removeFromSuperview()
        #expect(views[2].frame.minY == 0)
        #expect(column.arrangedSubviews == [views[0], views[2]])
    }

    @Test func aLabelThatGainsLinesPushesDownWhatFollows() {
        let label = Label()
        label.numberOfLines = 0
        label.text = "Short"
        let below = box(0, 10)
        show(StackView(.vertical, [label, below]), width: 100)
        let lineHeight = below.frame.minY
        label.text = "One\nTwo\nThree"
        #expect(lineHeight > 0 && below.frame.minY == 3 * lineHeight)
    }

    @Test func aViewThatIsTakenOutAndPutBackStillFollowsItsText() {
        let label = Label()
        label.text = "One"
        let row = show(StackView(.horizontal, [box(10, 10), label]))
        row.removeArrangedSubview(label)
        row.insertArrangedSubview(label, at: 0)
        label.text = "Longer"
        #expect(label.frame == rect(0, 0, 48, 100))
    }

    @Test func aCheckBoxReportsOnlyTheUsersChanges() {
        var reported: [Bool] = []
        let checkBox = CheckBox { reported.append($0) }
        checkBox.isOn = true
        checkBox.performClick()
        checkBox.isEnabled = false
        checkBox.performClick()
        #expect(reported == [false])
    }

    @Test func aHoveringDragTicksASpringLoadedBoxAndNeverUnticksIt() {
        let checkBox = show(CheckBox("Open"))
        checkBox.isSpringLoaded = true
        let source = Source(rect(400, 0, 50, 50), log: Log())
        desktop.window.addSubview(source)
        let drag = desktop.drag(source)
        for _ in 0..<2 {
            drag.move(to: source).move(to: checkBox)
            desktop.advance(by: 2)
            #expect(checkBox.isOn)
        }
    }

    @Test func aDragAtAScrollViewsEdgeScrollsToTheEndOfItsContent() {
        let target = Target(rect(0, 0, 0, 900), log: Log())
        let scroller = show(ScrollView(.vertical, StackView(.vertical, [target])), height: 300)
        let source = Source(rect(400, 0, 50, 50), log: Log())
        desktop.window.addSubview(source)
        desktop.drag(source).move(to: desktop.window, at: point(150, 297))
        desktop.advance(by: 3)
        #expect(scroller.contentOffset == point(0, 600))
    }

    @Test func aScrollViewComesBackWhenItsContentShrinks() {
        let views = [box(0, 200), box(0, 200)]
        let scroller = show(ScrollView(.vertical, StackView(.vertical, views)))
        scroller.scrollRectToVisible(rect(0, 390, 10, 10))
        #expect(scroller.contentOffset.y == 300)
        views[1].isHidden = true
        #expect(scroller.contentOffset.y == 100)
    }
}
