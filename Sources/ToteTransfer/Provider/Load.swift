import Foundation
import Synchronization

/// One request for one representation. It completes exactly once, on a background queue.
final class Load<Value: Sendable>: Sendable {
    typealias Completion = @Sendable (Result<Value, any Error>) -> Void
    typealias Conversion = @Sendable (Payload) throws -> Value

    private enum Phase {
        /// `gate` has counted this load, and waits for its completion.
        case running(Completion, gate: LoadGate?)
        case ended
    }

    let progress = LoadProgress()
    private let phase: Mutex<Phase>

    /// Nil if `gate` is closed. Otherwise the gate does not drain until the completion has run.
    convenience init?(passing gate: LoadGate?, completion: @escaping Completion) {
        if let gate {
            let isAdmitted = gate.beginLoad()
            guard isAdmitted else { return nil }
        }
        self.init(phase: .running(completion, gate: gate))
        gate?.progress.follow(progress)
    }

    private init(phase: Phase) {
        self.phase = Mutex(phase)
        progress.onCancel { [weak self] in self?.end(.failure(CocoaError(.userCancelled))) }
    }

    /// Only the producer keeps a load alive, so this catches one that drops its completion handler.
    deinit {
        end(.failure(ItemProviderError(.unknown, "The source gave up without an answer.")))
    }

    /// Fails a request that a gate has not let pass, in the way that any load ends.
    static func refuse(with error: any Error, completion: @escaping Completion) -> Progress {
        let load = Load(phase: .running(completion, gate: nil))
        load.end(.failure(error))
        return load.progress
    }

    func start(
        _ representation: Representation, wanting form: Representation.Form, convert: @escaping Conversion
    ) {
        Self.runAppCode { [self] in
            guard isRunning else { return }
            let source = representation.produce(form) { [self] in receive($0, convert: convert) }
            if let source { progress.follow(source) }
        }
    }

    func end(_ result: Result<Value, any Error>) {
        let before = phase.withLock { exchange(&$0, with: .ended) }
        guard case .running(let completion, let gate) = before else { return }
        progress.finish()
        Self.runAppCode {
            completion(result)
            gate?.endLoad()
        }
    }

    private var isRunning: Bool {
        phase.withLock { if case .running = $0 { true } else { false } }
    }

    private func receive(_ produced: Result<Payload, any Error>, convert: @escaping Conversion) {
        guard isRunning else { return }
        if case .success(.lentFile) = produced {
            // The source may delete its file as soon as this returns.
            finish(produced, convert: convert)
        } else {
            Self.runAppCode { [self] in finish(produced, convert: convert) }
        }
    }

    private func finish(_ produced: Result<Payload, any Error>, convert: Conversion) {
        let converted = LoadProgress.$running.withValue(progress) {
            Result { try convert(produced.get()) }
        }
        end(converted)
    }

    /// Handlers may block. A serial queue gets a thread of its own, so it starves neither other loads nor tasks.
    private static func runAppCode(_ job: @escaping @Sendable () -> Void) {
        DispatchQueue(label: "tote.load").async(execute: job)
    }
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
