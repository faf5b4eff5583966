// swift-tools-version: 6.2
import PackageDescription

let package = Package(
    name: "Tote",
    targets: [
        .target(name: "ToteTransfer"),
        .target(name: "ToteWire", dependencies: ["ToteTransfer"]),
        .target(name: "Tote", dependencies: ["ToteTransfer"]),
    ]
)
