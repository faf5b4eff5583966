// A program with an asynchronous main, as a newcomer would write it. Usage: tote-async-fixture [misuse|assume]

import ToteGTK
import ToteGTKSupport

func say(_ line: String) { FileHandle.standardOutput.write(Data("\(line)\n".utf8)) }

func sayByTimer(_ line: String) {
    _ = Timer.scheduledTimer(withTimeInterval: 0.05, repeats: false) { _ in say(line) }
}

func loadTitle() async throws -> String {
    try await Task.sleep(for: .milliseconds(20))
    return "Loaded"
}

/// What Swift 5 code, or a callback from C, can do without a word from the compiler.
@MainActor func runOnAWorker(_ work: @escaping @MainActor () -> Void) {
    Thread.detachNewThread(unsafeBitCast(work, to: (@Sendable () -> Void).self))
}

let title = try await loadTitle()
Desktop.run(title: title) {
    let label = Label()
    label.text = title
    label.isUserInteractionEnabled = true
    sayByTimer("timer")
    Thread.detachNewThread { RunLoop.main.perform { say("run loop") } }
    return label.dropDestination(for: String.self) { texts, _ in
        sayByTimer("dropped \(texts[0])")
        switch CommandLine.arguments.dropFirst().first {
        case "misuse": runOnAWorker { label.text = texts[0] }
        case "assume": Thread.detachNewThread { MainActor.assumeIsolated { label.text = texts[0] } }
        default: break
        }
        return true
    }
}
// The usual way to let GTK finish what it has begun.
schedule(priority: G_PRIORITY_LOW) { say("drained") }
while g_main_context_pending(nil) != 0 { g_main_context_iteration(nil, 0) }
await Task.yield()
say("closed")
