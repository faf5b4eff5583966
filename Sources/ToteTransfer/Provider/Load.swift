import Foundation
import Synchronization

/// One request for one representation. It completes exactly once, on a background queue.
final class Load<Value: Sendable>: Sendable {
    typealias Completion = @Sendable (Result<Value, any Error>) -> Void

    let progress = LoadProgress()
    private let completion: Mutex<Completion?>

    init(completion: @escaping Completion) {
        self.completion = Mutex(completion)
        progress.onCancel { [weak self] in self?.end(.failure(CocoaError(.userCancelled))) }
    }

    /// Only the producer keeps a load alive, so this catches one that drops its completion handler.
    deinit {
        end(.failure(ItemProviderError(.unknown, "The source gave up without an answer.")))
    }

    /// Keeps `gate` from draining until the completion has run. False if the gate is closed.
    func pass(_ gate: LoadGate) -> Bool {
        let inner = completion.withLock { $0 }
        completion.withLock {
            $0 = { result in
                inner?(result)
                gate.endLoad()
            }
        }
        if gate.admit(progress) { return true }
        completion.withLock { $0 = inner }
        return false
    }

    func start(
        _ representation: Representation, wanting form: Representation.Form,
        convert: @escaping @Sendable (Payload) throws -> Value
    ) {
        Self.runAppCode { [self] in
            guard isRunning else { return }
            let source = representation.produce(form) { [self] result in
                guard isRunning else { return }
                let finish: @Sendable () -> Void = { [self] in
                    end(Result { try LoadProgress.$running.withValue(progress) { try convert(result.get()) } })
                }
                if case .success(.lentFile) = result { finish() } else { Self.runAppCode(finish) }
            }
            if let source { progress.follow(source) }
        }
    }

    func end(_ result: Result<Value, any Error>) {
        guard let completion = completion.withLock({ $0.take() }) else { return }
        progress.finish()
        Self.runAppCode { completion(result) }
    }

    /// Handlers may block. A serial queue gets a thread of its own, so it starves neither other loads nor tasks.
    private static func runAppCode(_ job: @escaping @Sendable () -> Void) {
        DispatchQueue(label: "tote.load").async(execute: job)
    }

    private var isRunning: Bool { completion.withLock { $0 != nil } }
}

/// Awaits a callback load, and cancels it with the task. The load starts before the caller is suspended.
nonisolated(nonsending) package func awaitLoad<Value: Sendable>(
    _ start: (@escaping @Sendable (Result<Value, any Error>) -> Void) -> Progress
) async throws -> Value {
    let (results, continuation) = AsyncStream.makeStream(of: Result<Value, any Error>.self)
    let progress = start { continuation.yield($0) }
    // The stream ends early when the task is cancelled.
    for await result in results { return try result.get() }
    progress.cancel()
    throw CocoaError(.userCancelled)
}
