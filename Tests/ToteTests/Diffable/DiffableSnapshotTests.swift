import Testing
import ToteTesting

@Suite struct DiffableSnapshotTests {
    var snapshot = LetterSnapshot("AabcBdeC")

    @Test func itAnswersWhereThingsAre() {
        #expect(snapshot.numberOfItems == 5 && snapshot.numberOfSections == 3)
        #expect(snapshot.itemIdentifiers == letters("abcde") && snapshot.numberOfItems(inSection: "C") == 0)
        #expect(snapshot.indexOfItem("e") == 4 && snapshot.indexOfItem("x") == nil)
        #expect(snapshot.indexOfSection("B") == 1 && snapshot.sectionIdentifier(containingItem: "d") == "B")
    }

    @Test mutating func itemsAreInsertedMovedAndDeleted() {
        snapshot.insertItems(["x", "y"], beforeItem: "b")
        snapshot.insertItems(["z"], afterItem: "e")
        snapshot.moveItem("a", afterItem: "c")
        snapshot.moveItem("x", beforeItem: "e")
        snapshot.moveItem("d", beforeItem: "d")
        snapshot.deleteItems(["b", "unknown", "z"])
        #expect(snapshot.text == "AycaBdxeC")
        #expect(snapshot.itemIdentifiers.map(snapshot.indexOfItem) == [0, 1, 2, 3, 4, 5])
    }

    @Test mutating func addingAnItemThatIsThereMovesIt() {
        snapshot.appendItems(["a"], toSection: "B")
        snapshot.insertItems(["b", "n"], afterItem: "c")
        #expect(snapshot.text == "AcbnBdeaC" && snapshot.numberOfItems == 6)
    }

    @Test mutating func sectionsTakeTheirItemsAlong() {
        snapshot.insertSections(["X"], afterSection: "A")
        snapshot.insertSections(["Y"], beforeSection: "A")
        snapshot.moveSection("A", afterSection: "C")
        snapshot.moveSection("C", beforeSection: "Y")
        #expect(snapshot.text == "CYXBdeAabc" && snapshot.indexOfItem("a") == 2)
        snapshot.deleteSections(["B", "unknown"])
        #expect(snapshot.text == "CYXAabc" && snapshot.indexOfItem("d") == nil && snapshot.indexOfSection("A") == 3)
        snapshot.deleteAllItems()
        #expect(snapshot.numberOfSections == 0 && snapshot.numberOfItems == 0)
    }

    @Test mutating func marksNameOnlyWhatIsStillThere() {
        snapshot.reloadItems(["d", "a", "b"])
        snapshot.reconfigureItems(["c"])
        snapshot.reloadSections(["B"])
        snapshot.deleteItems(["b"])
        #expect(snapshot.reloadedItemIdentifiers == ["a", "d"] && snapshot.reconfiguredItemIdentifiers == ["c"])
        #expect(snapshot.reloadedSectionIdentifiers == ["B"])
    }

    @Test func appendingOneByOneHashesEachItemAFewTimes() {
        final class Tally { var hashes = 0 }
        struct Counted: Hashable {
            let number: Int
            let tally: Tally

            static func == (left: Self, right: Self) -> Bool { left.number == right.number }

            func hash(into hasher: inout Hasher) {
                tally.hashes += 1
                hasher.combine(number)
            }
        }
        let tally = Tally()
        var long = DiffableDataSourceSnapshot<Int, Counted>()
        long.appendSections([0])
        for number in 0..<2000 { long.appendItems([Counted(number: number, tally: tally)]) }
        #expect(tally.hashes < 10 * long.numberOfItems)
    }

    @Test func aDuplicateIsNamed() async throws {
        let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
            var snapshot = LetterSnapshot("A")
            snapshot.appendItems(["twin", "twin"])
        }
        #expect(
            String(decoding: try #require(result).standardErrorContent, as: UTF8.self).contains("twin is added twice"))
    }
}
