import Foundation
import ToteBase
import ToteFiles
import ToteGTK
import ToteGTKSupport

/// A file that the app writes only when a receiver wants it, in its handler of `make-file`.
struct PromisedFile: Sendable {
    private let name: String
    private let type: ContentType
    /// The source keeps the provider, which must not keep the source.
    private let source: WeakRef

    init(named name: String, of type: ContentType, by source: Object) {
        self.name = name
        self.type = type
        self.source = WeakRef(source)
    }

    func makeProvider() -> ItemProvider {
        let content = Representation(type, form: .file, task: { _, _ in .scratchFile(try await make()) })
        let provider = ItemProvider(representations: [content])
        provider.suggestedName = name
        return provider
    }

    @MainActor private func make() async throws -> ScratchFile {
        guard let source = source.object else { throw failure(tr(error: "Its widget is gone.")) }
        let scratch = try ScratchFile(named: FileName.make(from: name, type: type))
        try await awaitGIO(abandoning: true) { cancellable, callback, data in
            ask(
                source.pointer, toWrite: scratch,
                task: Ref(taking: g_task_new(source.pointer, cancellable, callback, data)))
        } finish: {
            g_task_propagate_boolean($0, $1)
        }
        guard scratch.path.exists else { throw failure(tr(error: "The app has not written it.")) }
        return scratch
    }

    @MainActor private func ask(_ source: Object, toWrite scratch: ScratchFile, task: Ref) {
        // After a cancel the app may go on writing for a while, so the folder stays as long as its task does.
        Self.scratchOfTask[task.pointer] = scratch
        let file = scratch.path.makeGFile()
        let willAnswer = withExtendedLifetime(file) {
            source.emit(
                "make-file", .string(name), .object(file.pointer, g_file_get_type()),
                .object(task.pointer, g_task_get_type()))
        }
        guard !willAnswer else { return }
        // A handler that has thrown an exception answers neither way. An answer that was given arrives before this.
        schedule(priority: G_PRIORITY_DEFAULT_IDLE) {
            guard g_task_get_completed(cast(task.pointer)) == 0 else { return }
            g_task_return_error(
                cast(task.pointer), failure(tr(error: "The app has not made it.")).makeGError(.transfer))
        }
    }

    private static let scratchOfTask = Attachment<ScratchFile>("tote-scratch")

    private func failure(_ cause: String) -> any Error { ItemProviderError(.itemUnavailable, "\(name): \(cause)") }
}
