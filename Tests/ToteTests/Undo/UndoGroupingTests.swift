import Testing
import ToteTesting

@MainActor private final class Word: View {
    private(set) var text = ""

    func type(_ letter: Character, in manager: UndoManager? = nil) {
        (manager ?? undoManager)?.registerUndo(withTarget: self) { $0.erase(in: manager) }
        text.append(letter)
    }

    private func erase(in manager: UndoManager?) {
        let letter = text.removeLast()
        (manager ?? undoManager)?.registerUndo(withTarget: self) { $0.type(letter, in: manager) }
    }
}

@Suite @MainActor struct UndoGroupingTests {
    let desktop = TestDesktop()
    private let word = Word()

    /// Brackets are groups, small letters changes, capitals names, `|` the end of a turn and `~` `undoNestedGroup`.
    func play(_ script: String, byEvent: Bool = true) async -> UndoManager {
        let manager = UndoManager()
        manager.groupsByEvent = byEvent
        word.undoManager = manager
        for call in script {
            switch call {
            case "(": manager.beginUndoGrouping()
            case ")": manager.endUndoGrouping()
            case "~": manager.undoNestedGroup()
            case "|": await withCheckedContinuation { turn in DispatchQueue.main.async { turn.resume() } }
            case _ where call.isUppercase: manager.setActionName(String(call))
            default: word.type(call)
            }
        }
        return manager
    }

    /// Undoes everything, and returns each step's name and letters, oldest first.
    func steps(of manager: UndoManager) -> [String] {
        var steps: [String] = []
        while manager.canUndo {
            let name = manager.undoActionName
            let before = word.text
            manager.undo()
            #expect(manager.redoActionName == name)
            steps.insert(name + before.dropFirst(word.text.count), at: 0)
        }
        return steps
    }

    @Test(
        arguments: [
            ("aN", "Na"), ("Na", "Na"), ("a|N", "Na"), ("a|N|b", "Na b"), ("a|Nb", "a Nb"), ("aM|NOb", "Ma Ob"),
            ("(Na)", "Na"), ("(aN)", "Na"), ("(a)N", "Na"), ("N(a)", "Na"), ("(a)|N", "Na"), ("(a)M(b)N", "Ma Nb"),
            ("(aM)N(b)", "Ma Nb"), ("(aM)N", "Na"), ("(a(bM)cN)", "Nabc"), ("((a)N)", "Na"),
            ("(a|(b)|c)|d", "abc d"), ("aM|(N)|b", "Ma b"), ("N|a", "a"),
        ], [true, false])
    func aNameGoesToTheStepThatItWasMeantFor(sample: (script: String, steps: String), byEvent: Bool) async {
        let manager = await play(sample.script, byEvent: byEvent)
        #expect(manager.groupingLevel == 0)
        #expect(steps(of: manager).joined(separator: " ") == sample.steps)
    }

    @Test(arguments: [
        ("(a(b)~c)", "ac"), ("(a(b)(c)~~d)", "ad"), ("(a((b)c)~)", "a"), ("((a)~)", ""), ("a(b)~", "a"),
        ("a|b|~", "a"), ("a|(b)~", "a"), ("(a()~)", "a"),
    ])
    func aNestedGroupIsUndoneAlone(script: String, left: String) async {
        let manager = await play(script)
        #expect(word.text == left)
        #expect(steps(of: manager).joined(separator: " ") == left)
    }

    @Test func aNestedGroupIsRedoneAndTitlesFollowTheNames() async {
        let manager = await play("(aN(b)~)")
        #expect(manager.undoMenuItemTitle == "Undo N" && manager.redoMenuItemTitle == "Redo N")
        manager.redo()
        #expect(word.text == "ab" && manager.redoMenuItemTitle == "Redo")
    }

    @Test func aGroupTakesInTheStepsInsideIt() async {
        let manager = await play("(a")
        manager.performStep { word.type("b") }
        manager.performStep { word.type("c") }
        word.type("d")
        manager.endUndoGrouping()
        #expect(steps(of: manager) == ["abcd"])
    }

    @Test func aGroupThatADropBeginsGoesOnAfterIt() async {
        let manager = await play("")
        manager.performStep {
            manager.beginUndoGrouping()
            word.type("a")
        }
        word.type("b")
        manager.endUndoGrouping()
        #expect(steps(of: manager) == ["ab"])
    }

    @Test func whatIsRegisteredOutsideAWindowIsUndoneInIt() throws {
        let early = try #require(word.undoManager)
        var changeCount = 0
        early.groupsByEvent = false
        word.type("a")
        let root = View()
        root.addSubview(word)
        word.type("b")
        desktop.window.addSubview(root)
        word.type("c", in: early)
        early.onChange = { changeCount += 1 }
        for left in ["ab", "a", ""] {
            desktop.type(.letter("z"), control: true)
            #expect(word.text == left)
        }
        #expect(changeCount == 3 && early.canRedo && word.undoManager === desktop.window.undoManager)
    }

    @Test func aViewThatChangesWindowsDoesNotJoinTheirHistories() {
        let other = TestDesktop()
        word.type("a")
        desktop.window.addSubview(word)
        other.window.addSubview(word)
        #expect(desktop.window.undoManager?.canUndo == true && other.window.undoManager?.canUndo == false)
    }

    @Test func withNoFocusTheContentsOwnManagerIsUsedUnlessThereAreSeveral() {
        let pane = View()
        pane.undoManager = UndoManager()
        word.undoManager = UndoManager()
        desktop.window.addSubview(word)
        desktop.window.addSubview(pane)
        word.type("a")
        desktop.type(.letter("z"), control: true)
        #expect(word.text == "a")
        pane.isHidden = true
        desktop.type(.letter("z"), control: true)
        #expect(word.text == "")
    }
}
