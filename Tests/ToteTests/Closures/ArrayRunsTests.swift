import Testing
import ToteTestSupport

@testable import Tote

@Suite struct ArrayRunsTests {
    /// The seeds give both few runs, which are shifted, and many, which are copied.
    @Test(arguments: 0..<60) func elementsLeaveTheirPlacesAndReturnToThem(seed: Int) {
        var random = SeededRandom(seed)
        let whole = Array(0..<60)
        let chosen = whole.shuffled(using: &random).prefix(seed).sorted()
        var array = whole
        array.remove(atAscending: chosen)
        #expect(array == whole.filter { !chosen.contains($0) })
        array.insert(chosen, atAscending: chosen)
        #expect(array == whole)
    }
}
