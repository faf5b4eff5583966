// swift-tools-version: 6.2
import PackageDescription

let package = Package(
    name: "Tote",
    products: [
        .library(name: "Tote", targets: ["Tote"]),
        .library(name: "ToteTransfer", targets: ["ToteTransfer"]),
        .library(name: "ToteTesting", targets: ["ToteTesting"]),
    ],
    targets: [
        .target(name: "ToteTransfer"),
        .target(name: "ToteWire", dependencies: ["ToteTransfer"]),
        .target(name: "Tote", dependencies: ["ToteTransfer"]),
        .target(name: "ToteTesting", dependencies: ["Tote", "ToteWire"]),
        .systemLibrary(name: "CToteGTK", pkgConfig: "gtk4", providers: [.apt(["libgtk-4-dev"])]),
        .target(name: "GTKSupport", dependencies: ["CToteGTK"]),
        .target(name: "ToteGTK", dependencies: ["Tote", "ToteWire", "GTKSupport"]),
    ]
)
