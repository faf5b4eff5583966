import Foundation
import Testing
import ToteTransfer

@testable import ToteWire

@Suite struct ReplyPhaseTests {
    private let header = FramedReply.Header(kind: .content, length: 3)

    @Test func aReplyReadsTheSameWhereverItsChunksEnd() throws {
        let content = Data([0, 7, 0])
        let reply = Data([FramedReply.heartbeat, FramedReply.heartbeat]) + header.bytes + content
        for cut in 0...reply.count {
            let first = try ReplyPhase.waiting.after(reply.prefix(cut))
            let second = try first.phase.after(reply.dropFirst(cut))
            #expect(second.phase == .inBody(header, received: 3))
            #expect(first.body + second.body == content)
        }
    }

    @Test func moreBytesThanWereAnnouncedAreRefused() {
        #expect(throws: ItemProviderError.self) { try ReplyPhase.inBody(header, received: 3).after(Data([1])) }
    }
}
