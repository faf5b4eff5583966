// swift-tools-version: 6.2
import PackageDescription

let package = Package(
    name: "Tote",
    products: [
        .library(name: "ToteTransfer", targets: ["ToteTransfer"]),
        .library(name: "Tote", targets: ["Tote"]),
        .library(name: "ToteTesting", targets: ["ToteTesting"]),
        .library(name: "ToteGTK", targets: ["ToteGTK"]),
        .library(name: "ToteUIKit", targets: ["ToteUIKit"]),
        .executable(name: "tote", targets: ["ToteApps"]),
    ],
    targets: [
        .target(name: "ToteTransfer"),
        .target(name: "ToteWire", dependencies: ["ToteTransfer"]),
        .target(name: "Tote", dependencies: ["ToteTransfer"]),
        .target(name: "ToteTesting", dependencies: ["Tote", "ToteWire"]),
        .target(name: "ToteUIKit", dependencies: ["Tote"]),

        .systemLibrary(name: "CToteGTK", pkgConfig: "gtk4", providers: [.apt(["libgtk-4-dev"])]),
        .target(name: "GTKSupport", dependencies: ["CToteGTK"]),
        .target(name: "ToteGTK", dependencies: ["Tote", "ToteWire", "GTKSupport"]),

        // Without package access, the apps can use only what any app can.
        .systemLibrary(name: "CAdwaita", pkgConfig: "libadwaita-1", providers: [.apt(["libadwaita-1-dev"])]),
        .systemLibrary(name: "CSoup", pkgConfig: "libsoup-3.0", providers: [.apt(["libsoup-3.0-dev"])]),
        .target(
            name: "AppPlatform", dependencies: ["ToteGTK", "GTKSupport", "CAdwaita", "CSoup"], packageAccess: false),
        .executableTarget(name: "ToteApps", dependencies: ["ToteGTK", "AppPlatform"], packageAccess: false),

        .target(name: "TestSupport", path: "Tests/TestSupport"),
        .testTarget(name: "ToteTransferTests", dependencies: ["ToteTransfer", "TestSupport"]),
        .testTarget(name: "ToteWireTests", dependencies: ["ToteWire", "ToteTesting", "TestSupport"]),
        .testTarget(name: "ToteTests", dependencies: ["ToteTesting", "TestSupport"]),
        .target(name: "PortedSwift6", dependencies: ["ToteUIKit"], path: "Tests/Ported"),
        .target(
            name: "PortedSwift5", dependencies: ["ToteUIKit"], path: "Tests/Ported5",
            swiftSettings: [.swiftLanguageMode(.v5)]),
        .testTarget(name: "ToteUIKitTests", dependencies: ["PortedSwift6", "ToteTesting"]),
        .executableTarget(
            name: "tote-fixture", dependencies: ["ToteGTK", "ToteTesting", "GTKSupport", "PortedSwift5"],
            path: "Tests/Fixture"),

        .systemLibrary(name: "CGTK", path: "Examples/PlainGTK/CGTK", pkgConfig: "gtk4"),
        .executableTarget(
            name: "plain-gtk-example", dependencies: ["ToteGTK", "CGTK"], path: "Examples/PlainGTK/Program"),
    ]
)
