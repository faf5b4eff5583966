import Testing
import ToteBase

@Suite struct TranslationTests {
    @Test func aTranslationMayReorderRepeatOrLeaveOutItsArguments() {
        #expect(Translation.fill("{3}/{3}: {1}", with: ["Plum", 3, 8]) == "8/8: Plum")
    }

    @Test(arguments: ["{2}", "{1}", "%s %n", "_a_", "<b>&amp;"])
    func anArgumentIsShownAsItIs(name: String) {
        #expect(tr("Dropped {1} on {2}", name, "Fruit") == "Dropped \(name) on Fruit")
    }

    @Test(arguments: ["", "{", "}", "{}", "{}}", "{0}", "{2}", "{12}", "{-}", "{1", "{٣}", "%s %n"])
    func whatNamesNoArgumentStaysAsItIs(pattern: String) {
        #expect(Translation.fill(pattern, with: ["Plum"]) == pattern)
    }

    @Test func aCombiningMarkMayFollowAPlaceholder() {
        #expect(Translation.fill("{1}\u{301}", with: ["e"]) == "é")
    }

    @Test(arguments: [(0, "0 plums in Jar"), (1, "1 plum in Jar"), (2, "2 plums in Jar"), (-2, "-2 plums in Jar")])
    func englishHasItsSingularOnlyForOne(count: Int, expected: String) {
        #expect(tr("{1} plum in {2}", plural: "{1} plums in {2}", count: count, "Jar") == expected)
    }

    @Test func aContextIsNeverShown() {
        #expect(tr("Plum", context: "colour") == "Plum")
    }

    @Test func alternativesAreJoinedByOr() {
        #expect(alternatives(["a"]) == "a")
        #expect(alternatives(["a", "b", "c"]) == "a or b or c")
    }
}
