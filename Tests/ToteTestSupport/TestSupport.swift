import Foundation
import Synchronization

/// A folder that goes with this object.
public final class TemporaryFolder: Sendable {
    public let url = FileManager.default.temporaryDirectory.appendingPathComponent("tote-test-\(UUID().uuidString)")

    public init() throws { try FileManager.default.createDirectory(at: url, withIntermediateDirectories: true) }

    deinit { try? FileManager.default.removeItem(at: url) }

    @discardableResult public func write(_ name: String, _ content: some Sequence<UInt8>) throws -> URL {
        let file = url.appendingPathComponent(name)
        try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
        try Data(content).write(to: file)
        return file
    }
}

/// A value that callbacks on any thread can change.
public final class Shared<Value: Sendable>: Sendable {
    private let storage: Mutex<Value>

    public init(_ value: Value) { storage = Mutex(value) }

    public var value: Value { storage.withLock { $0 } }

    public func update(_ change: (inout Value) -> Void) { storage.withLock { change(&$0) } }
}

/// SplitMix64, so that a seed gives the same test everywhere.
public struct SeededRandom: RandomNumberGenerator {
    private var state: UInt64

    public init(_ seed: Int) { state = UInt64(seed) }

    public mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        var mixed = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
        mixed = (mixed ^ mixed >> 27) &* 0x94D0_49BB_1331_11EB
        return mixed ^ mixed >> 31
    }

    public mutating func below(_ limit: Int) -> Int { Int(next() % UInt64(max(limit, 1))) }
}

public struct Unmet: Error {
    public init() {}
}

/// Waits for what another thread does.
public func eventually(isolation: isolated (any Actor)? = #isolation, _ condition: () throws -> Bool) async throws {
    // It counts its own pauses and not the clock, since other tests may hold the main actor for most of a minute.
    for _ in 0..<30_000 {
        if try condition() { return }
        try await Task.sleep(for: .milliseconds(1))
    }
    throw Unmet()
}

private let mainQueueKey: DispatchSpecificKey<Bool> = {
    let key = DispatchSpecificKey<Bool>()
    DispatchQueue.main.setSpecific(key: key, value: true)
    return key
}()

/// In a test run, the main queue is not tied to the first thread.
public var isOnMainQueue: Bool { DispatchQueue.getSpecific(key: mainQueueKey) == true }

public let fixtures = URL(fileURLWithPath: #filePath).deletingLastPathComponent().deletingLastPathComponent()
    .appendingPathComponent("Fixtures")

extension Data {
    public var text: String { String(decoding: self, as: UTF8.self) }
}

extension String {
    public var bytes: Data { Data(utf8) }
}
