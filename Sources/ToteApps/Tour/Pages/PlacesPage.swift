import ToteAppPlatform
import ToteGTK

/// The same table as the timestamps', over place names.
final class PlacesPage: View {
    init() {
        super.init()
        let names = ["Prague", "Brno", "Ostrava", "Plzeň", "Liberec", "Olomouc", "České Budějovice", "Hradec Králové"]
        fill(with: Widget(TextTable(names, name: "Places")).asCard().asPage())
    }
}
