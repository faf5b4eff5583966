// swift-tools-version: 6.2
import PackageDescription

// SwiftPM rebuilds a target only when a direct dependency changes, so re-exported modules are named too.
let core: [Target.Dependency] = ["ToteTransfer", "Tote"]

let package = Package(
    name: "Tote",
    products: [
        .library(name: "ToteTransfer", targets: ["ToteTransfer"]),
        .library(name: "Tote", targets: ["Tote"]),
        .library(name: "ToteTesting", targets: ["ToteTesting"]),
        .library(name: "ToteGTK", targets: ["ToteGTK"]),
        .library(name: "ToteUIKit", targets: ["ToteUIKit"]),
        .executable(name: "tote", targets: ["ToteCommand"]),
    ],
    targets: [
        .target(name: "ToteTransfer"),
        .target(name: "ToteWire", dependencies: ["ToteTransfer"]),
        .target(name: "Tote", dependencies: ["ToteTransfer"]),
        .target(name: "ToteTesting", dependencies: core + ["ToteWire"]),
        .target(name: "ToteUIKit", dependencies: core),

        .systemLibrary(name: "CToteGTK", pkgConfig: "gtk4", providers: [.apt(["libgtk-4-dev"])]),
        .target(name: "GTKSupport", dependencies: ["CToteGTK"]),
        .target(name: "CToteMainLoop"),
        .target(name: "ToteGTK", dependencies: core + ["ToteWire", "GTKSupport", "CToteMainLoop"]),

        // Without package access, the apps can use only what any app can.
        .systemLibrary(name: "CAdwaita", pkgConfig: "libadwaita-1", providers: [.apt(["libadwaita-1-dev"])]),
        .systemLibrary(name: "CSoup", pkgConfig: "libsoup-3.0", providers: [.apt(["libsoup-3.0-dev"])]),
        .target(
            name: "AppPlatform", dependencies: core + ["ToteGTK", "GTKSupport", "CAdwaita", "CSoup"],
            packageAccess: false),
        .target(name: "ToteApps", dependencies: core + ["ToteGTK", "AppPlatform"], packageAccess: false),
        .executableTarget(name: "ToteCommand", dependencies: ["ToteApps"], packageAccess: false),

        .target(name: "TestSupport", path: "Tests/TestSupport"),
        .testTarget(name: "ToteTransferTests", dependencies: ["ToteTransfer", "TestSupport"]),
        .testTarget(name: "ToteWireTests", dependencies: core + ["ToteWire", "ToteTesting", "TestSupport"]),
        .testTarget(name: "ToteTests", dependencies: core + ["ToteTesting", "TestSupport"]),
        .testTarget(name: "ToteAppsTests", dependencies: core + ["ToteApps", "ToteTesting", "TestSupport"]),
        .target(name: "PortedSwift6", dependencies: core + ["ToteUIKit"], path: "Tests/Ported"),
        .target(
            name: "PortedSwift5", dependencies: core + ["ToteUIKit"], path: "Tests/Ported5",
            swiftSettings: [.swiftLanguageMode(.v5)]),
        .testTarget(name: "ToteUIKitTests", dependencies: core + ["PortedSwift6", "ToteTesting"]),
        .executableTarget(
            name: "tote-fixture", dependencies: core + ["ToteGTK", "GTKSupport", "PortedSwift5"],
            path: "Tests/Fixture"),
        .executableTarget(
            name: "tote-async-fixture", dependencies: core + ["ToteGTK", "GTKSupport"], path: "Tests/AsyncFixture"),

        .systemLibrary(name: "CGTK", path: "Examples/PlainGTK/CGTK", pkgConfig: "gtk4"),
        .executableTarget(
            name: "plain-gtk-example", dependencies: core + ["ToteGTK", "CGTK"], path: "Examples/PlainGTK/Program"),
    ]
)

// It links only with libFuzzer.
if Context.environment["TOTE_FUZZ"] != nil {
    package.targets.append(
        .executableTarget(name: "tote-fuzz", dependencies: core + ["ToteApps", "ToteTesting"], path: "Tests/Fuzz"))
}
