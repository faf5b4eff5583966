import Foundation
import Synchronization
internal import ToteBase

/// One request for an item's content. Its drop waits for it from the moment that it is made until it is ended.
final class Load: Sendable {
    private enum Admission {
        /// The item is in no drop.
        case free
        case counted(by: LoadGate)
        case refused
    }

    /// Whether the running code is a load handler, or was started by one.
    @TaskLocal static var isInHandler = false

    let progress = LoadProgress()
    private let admission: Admission
    /// What was on offer at the time of the request.
    private let offered: [Representation]

    init(of provider: ItemProvider) {
        offered = provider.representations
        admission = Self.admit(provider)
        if case .counted(let gate) = admission { gate.progress.follow(progress) }
    }

    private static func admit(_ provider: ItemProvider) -> Admission {
        guard let gate = provider.gate else { return .free }
        if gate.beginLoad() { return .counted(by: gate) }
        return provider.loan == nil ? .refused : .free
    }

    /// The one path that every load takes. A cancel ends it at once, whatever the source is doing.
    nonisolated(nonsending) func run<Value>(_ request: LoadRequest<Value>) async throws -> Value {
        try requireAdmission()
        let representation = try firstOffered(of: request.types)
        let outcome = Promise<Result<Value, any Error>>()
        progress.onCancel { outcome.keep(with: .failure(CocoaError(.userCancelled))) }
        let answer = Answer(to: outcome, progress: progress) { try request.convert($0, representation.type) }
        askSource(representation, wanting: request.form, for: consume answer)
        return try await withTaskCancellationHandler {
            try await outcome.value().get()
        } onCancel: {
            progress.cancel()
        }
    }

    func requireAdmission() throws {
        guard case .refused = admission else { return }
        let advice = "Start loads inside performDrop, or use its async form."
        throw ItemProviderError(.itemUnavailable, "The drop is not being performed. \(advice)")
    }

    /// Runs the receiver's last word on the load, which may still start another, and lets the drop go.
    func end(after completion: () -> Void = {}) {
        progress.finish()
        guard case .counted(let gate) = admission else { return completion() }
        gate.endLoad(after: completion)
    }

    private func firstOffered(of types: [ContentType]) throws -> Representation {
        for type in types {
            if let found = offered.first(where: { $0.type.conforms(to: type) }) { return found }
        }
        let wanted = alternatives(types.map(\.identifier))
        throw ItemProviderError(.itemUnavailable, tr(error: "The item is not offered as {1}.", wanted))
    }

    private func askSource<Value>(
        _ representation: Representation, wanting form: Representation.Form, for answer: consuming Answer<Value>
    ) {
        Task(executorPreference: BlockingPool.handlers) { [progress, answer] in
            guard !progress.isCancelled else { return }
            let source = Self.$isInHandler.withValue(true) { representation.produce(form, answer.receive) }
            if let source { progress.follow(source) }
        }
    }
}

/// Takes a source's answer to a load, on whatever thread it comes.
private final class Answer<Value: Sendable>: Sendable {
    private let outcome: Promise<Result<Value, any Error>>
    private let progress: LoadProgress
    private let convert: @Sendable (Payload) throws -> Value
    private let services = TransferServices.current
    private let isReceived = Atomic(false)

    init(
        to outcome: Promise<Result<Value, any Error>>, progress: LoadProgress,
        convert: @escaping @Sendable (Payload) throws -> Value
    ) {
        self.outcome = outcome
        self.progress = progress
        self.convert = convert
    }

    /// Only the source keeps it alive, so this catches one that drops its completion handler.
    deinit {
        outcome.keep(with: .failure(ItemProviderError(.unknown, tr(error: "The source gave up without an answer."))))
    }

    @Sendable func receive(_ produced: Result<Payload, any Error>) {
        let isRepeated = isReceived.exchange(true, ordering: .relaxed)
        guard !isRepeated, !outcome.isKept else { return }
        if case .success(.lentFile) = produced {
            // The source may delete its file as soon as this returns.
            finish(produced)
        } else {
            Task(executorPreference: BlockingPool.handlers) { self.finish(produced) }
        }
    }

    private func finish(_ produced: Result<Payload, any Error>) {
        let converted = TransferServices.$override.withValue(services) {
            LoadProgress.$running.withValue(progress) { Result { try convert(produced.get()) } }
        }
        outcome.keep(with: converted)
    }
}
