import ToteControls

/// The same table as the timestamps', over place names.
final class PlacesPage: Page {
    override init() {
        super.init()
        let names = ["Prague", "Brno", "Ostrava", "Plzeň", "Liberec", "Olomouc", "České Budějovice", "Hradec Králové"]
        let table = TextTable(names, name: tr("Places"))
        add(table.asCard(), stretches: true)
    }
}
