import ToteAppPlatform
import ToteGTK

/// The same table as the timestamps', over place names.
final class PlacesPage: View {
    init() {
        super.init()
        let names = ["Prague", "Brno", "Ostrava", "Plzeň", "Liberec", "Olomouc", "České Budějovice", "Hradec Králové"]
        let table = TextTable(names, name: "Places")
        fill(with: Widget(table).asCard().asPage())
    }
}
