import Foundation
import Testing
import ToteWire

@Suite struct ExtractionWatchTests {
    /// The time, in tenths of a second, at which the watch says that the archiver is done.
    private func end(of story: (_ tenth: Int, inout ExtractionWatch.Look) -> Void) throws -> Int? {
        var watch = ExtractionWatch(startingAt: 0)
        var look = ExtractionWatch.Look()
        return try (0...7000).first { tenth in
            story(tenth, &look)
            return try watch.isDone(given: look, at: Double(tenth) / 10)
        }
    }

    @Test func itWaitsForFilesThatComeLateAndApart() throws {
        #expect(try end { if [100, 110].contains($0) { $1.entryCount += 1 } } == 125)
    }

    @Test func itWaitsWhileAFileIsOpen() throws {
        let end = try end { tenth, look in
            look.entryCount = 1
            look.hasFileOpen = tenth <= 200
        }
        #expect(end == 215)
    }

    @Test func itWaitsWhileTheArchiverComputesButNotWhileItIdles() throws {
        let end = try end { tenth, look in
            look.entryCount = 1
            look.processorTime += tenth <= 200 ? 0.1 : 0.005
        }
        #expect(end == 215)
    }

    @Test func anArchiverThatWritesNothingOrNeverEndsFails() {
        #expect(throws: (any Error).self) { try end { _, _ in } }
        #expect(throws: TransferLimits.stalled(for: 600)) { try end { $1.hasFileOpen = true } }
    }

    @Test(arguments: [true, false]) func anArchiverThatQuitsHasFailedIfItWasWriting(wasWriting: Bool) {
        let end = try? end { tenth, look in
            look.entryCount = 1
            look.isRunning = tenth < 5
            look.hasFileOpen = wasWriting && look.isRunning
        }
        #expect(end == (wasWriting ? nil : 5))
    }
}
