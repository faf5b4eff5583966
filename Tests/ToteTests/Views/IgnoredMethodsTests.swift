import Testing
import ToteTesting

private class BaseDelegate: DropInteractionDelegate {
    func dropInteraction(_ interaction: DropInteraction, sessionDidEnter session: any DropSession) {}
}

private class OverridingDelegate: BaseDelegate {
    override func dropInteraction(_ interaction: DropInteraction, sessionDidEnter session: any DropSession) {}
    func dropInteraction(_ interaction: DropInteraction, somethingOfItsOwn session: any DropSession) {}
}

private final class MistakenDelegate: OverridingDelegate {
    func dropInteraction(_ interaction: DropInteraction, performDrop session: any DropSession) {}
}

enum Nest {
    class EmptyHeights<Element>: TableViewDelegate {}

    class Heights: EmptyHeights<[Int]> {}

    @MainActor class NoDelegate {
        func tableView(_ tableView: TableView, heightForRowAt indexPath: IndexPath) -> CGFloat { 1 }
    }

    class LateAdopter: NoDelegate, TableViewDelegate {}

    final class LateOverrider: LateAdopter {
        override func tableView(_ tableView: TableView, heightForRowAt indexPath: IndexPath) -> CGFloat { 2 }
    }
}

extension Nest.Heights {
    func tableView(_ tableView: TableView, heightForRowAt indexPath: IndexPath) -> CGFloat { 3 }
}

#if DEBUG
    @Suite @MainActor struct IgnoredMethodsTests {
        let drops = (any DropInteractionDelegate.Type).self
        let tables = (any TableViewDelegate.Type).self

        @Test func theWarningNamesTheMethodTheClassesAndTheCure() {
            let expected = """
                MistakenDelegate.dropInteraction(_:performDrop:) is never called, because BaseDelegate adopts \
                Tote.DropInteractionDelegate without it. Declare the method in the body of BaseDelegate too, and mark \
                this one `override`.
                """
            #expect(IgnoredMethods.warnings(of: MistakenDelegate(), as: drops) == [expected])
        }

        @Test func aMethodInAnExtensionIsFoundUnderAGenericBase() {
            let warnings = IgnoredMethods.warnings(of: Nest.Heights(), as: tables)
            #expect(warnings.map { $0.prefix { $0 != " " } } == ["Heights.tableView(_:heightForRowAt:)"])
        }

        @Test func correctCodeGetsNoWarning() {
            #expect(IgnoredMethods.warnings(of: BaseDelegate(), as: drops) == [])
            #expect(IgnoredMethods.warnings(of: OverridingDelegate(), as: drops) == [])
            #expect(IgnoredMethods.warnings(of: Nest.LateOverrider(), as: tables) == [])
        }
    }
#endif
