import ToteAppPlatform
import ToteTour

/// Shows the files that a page of the tour is written in, one below the other.
@MainActor struct SourcePane {
    let widget = Bin().expanding()

    /// The widgets are made anew, so each page's source starts at its top.
    func show(_ files: [TourPage.SourceFile]) {
        let listing = files.map { "// \($0.name)\n\n\($0.text)" }.joined(separator: "\n")
        let runs = SwiftToken.split(listing).map { CodeView.Run($0.text, color: Self.color(of: $0.kind)) }
        let code = CodeView().styled("code").describe(tr("Source code"))
        code.show(runs)
        widget.show(Scroller(code, across: true))
    }

    /// These suit the dark background that code has in every theme.
    private static func color(of kind: SwiftToken.Kind) -> String? {
        switch kind {
        case .comment: "#9a9996"
        case .string: "#8ff0a4"
        case .keyword: "#dc8add"
        case .type: "#99c1f1"
        case .number: "#ffbe6f"
        case .other: nil
        }
    }
}
