// swift-tools-version: 6.2
import PackageDescription

// SwiftPM rebuilds a target only when a direct dependency changes, so re-exported modules are named too.
let core: [Target.Dependency] = ["ToteBase", "ToteTransfer", "ToteLayout", "Tote"]
let uiKit = core + ["ToteControls", "ToteUIKit"]

let package = Package(
    name: "Tote",
    products: [
        .library(name: "ToteTransfer", targets: ["ToteTransfer"]),
        .library(name: "Tote", targets: ["Tote"]),
        .library(name: "ToteControls", targets: ["ToteControls"]),
        .library(name: "ToteTesting", targets: ["ToteTesting"]),
        .library(name: "ToteGTK", targets: ["ToteGTK"]),
        .library(name: "ToteUIKit", targets: ["ToteUIKit"]),
        .executable(name: "tote", targets: ["ToteCommand"]),
        .executable(name: "plain-gtk-example", targets: ["TotePlainGTKExample"]),
        .executable(name: "tote-fixture", targets: ["ToteFixture"]),
        .executable(name: "tote-async-fixture", targets: ["ToteAsyncFixture"]),
    ],
    // SwiftPM puts all targets in one namespace with the user's, so each name starts with Tote or CTote.
    targets: [
        .systemLibrary(name: "CToteXML", pkgConfig: "libxml-2.0", providers: [.apt(["libxml2-dev", "libgumbo-dev"])]),
        .systemLibrary(name: "CToteGIO", pkgConfig: "gio-2.0", providers: [.apt(["libglib2.0-dev"])]),
        .target(name: "CToteHTML", dependencies: ["CToteXML"], linkerSettings: [.linkedLibrary("gumbo")]),
        .target(name: "CToteGLib", dependencies: ["CToteGIO"]),
        .target(name: "ToteBase", dependencies: ["CToteHTML", "CToteGLib"]),
        .target(name: "ToteTransfer", dependencies: ["ToteBase", "CToteGLib"]),
        .target(name: "ToteWire", dependencies: ["ToteBase", "ToteTransfer"]),
        .target(name: "ToteLayout"),
        .target(name: "Tote", dependencies: ["ToteBase", "ToteTransfer", "ToteLayout"]),
        .target(name: "ToteControls", dependencies: core),
        .target(name: "ToteTesting", dependencies: core + ["ToteWire"]),
        .target(name: "ToteUIKit", dependencies: core + ["ToteControls"]),

        .systemLibrary(name: "CToteGTK", pkgConfig: "gtk4", providers: [.apt(["libgtk-4-dev"])]),
        .target(name: "ToteGTKSupport", dependencies: ["CToteGTK", "ToteBase"]),
        .target(name: "CToteMainLoop"),
        .target(name: "ToteGTK", dependencies: core + ["ToteControls", "ToteWire", "ToteGTKSupport", "CToteMainLoop"]),

        .target(name: "ToteFiles", dependencies: ["ToteBase", "ToteGTKSupport"]),
        .target(name: "ToteGObject", dependencies: core + ["ToteGTK", "ToteGTKSupport", "ToteFiles"]),

        // Without package access, the apps can use only what any app can.
        .systemLibrary(name: "CToteAdwaita", pkgConfig: "libadwaita-1", providers: [.apt(["libadwaita-1-dev"])]),
        .systemLibrary(name: "CToteSoup", pkgConfig: "libsoup-3.0", providers: [.apt(["libsoup-3.0-dev"])]),
        .systemLibrary(name: "CToteColor", pkgConfig: "lcms2", providers: [.apt(["liblcms2-dev"])]),
        .target(
            name: "ToteAppPlatform",
            dependencies: core + ["ToteGTK", "ToteGTKSupport", "ToteFiles", "CToteAdwaita", "CToteSoup", "CToteColor"],
            packageAccess: false),
        // The tour's pages are examples to copy, so they depend on products alone.
        .target(
            name: "ToteTour", dependencies: ["ToteTransfer", "Tote", "ToteControls", "ToteGTK"], packageAccess: false,
            plugins: ["ToteEmbedSources"]),
        .plugin(name: "ToteEmbedSources", capability: .buildTool()),
        .target(
            name: "ToteApps", dependencies: core + ["ToteGTK", "ToteAppPlatform", "ToteTour"], packageAccess: false),
        .executableTarget(name: "ToteCommand", dependencies: ["ToteApps"], packageAccess: false),

        .target(name: "ToteTestSupport", path: "Tests/ToteTestSupport"),
        .testTarget(name: "ToteTransferTests", dependencies: ["ToteBase", "ToteTransfer", "ToteTestSupport"]),
        .testTarget(name: "ToteWireTests", dependencies: core + ["ToteWire", "ToteTesting", "ToteTestSupport"]),
        .testTarget(name: "ToteLayoutTests", dependencies: ["ToteLayout", "ToteTestSupport"]),
        .testTarget(name: "ToteTests", dependencies: core + ["ToteControls", "ToteTesting", "ToteTestSupport"]),
        .testTarget(name: "ToteAppsTests", dependencies: core + ["ToteApps", "ToteTesting", "ToteTestSupport"]),
        .target(name: "TotePortedSwift6", dependencies: uiKit, path: "Tests/Ported"),
        .target(
            name: "TotePortedSwift5", dependencies: uiKit, path: "Tests/Ported5",
            swiftSettings: [.swiftLanguageMode(.v5)]),
        .testTarget(name: "ToteUIKitTests", dependencies: uiKit + ["TotePortedSwift6", "ToteTesting"]),
        .executableTarget(
            name: "ToteFixture",
            dependencies: core + ["ToteControls", "ToteGTK", "ToteGTKSupport", "TotePortedSwift5"],
            path: "Tests/Fixture"),
        .executableTarget(
            name: "ToteAsyncFixture", dependencies: core + ["ToteGTK", "ToteGTKSupport"], path: "Tests/AsyncFixture"),

        .systemLibrary(name: "CToteExampleGTK", path: "Examples/PlainGTK/CToteExampleGTK", pkgConfig: "gtk4"),
        .executableTarget(
            name: "TotePlainGTKExample", dependencies: core + ["ToteGTK", "CToteExampleGTK"],
            path: "Examples/PlainGTK/Program"),
    ]
)

// SwiftPM can't put the runtime into a shared library, so `scripts/build-gobject` links libtote from this.
if Context.environment["TOTE_GOBJECT"] != nil {
    package.products.append(.library(name: "ToteGObject", type: .static, targets: ["ToteGObject"]))
}

// It links only with libFuzzer.
if Context.environment["TOTE_FUZZ"] != nil {
    package.products.append(.executable(name: "tote-fuzz", targets: ["ToteFuzz"]))
    package.targets.append(
        .executableTarget(name: "ToteFuzz", dependencies: uiKit + ["ToteApps", "ToteTesting"], path: "Tests/Fuzz"))
}
