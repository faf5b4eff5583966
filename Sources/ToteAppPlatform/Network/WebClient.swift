internal import CToteSoup
import Foundation
internal import ToteGTKSupport

/// Fetches over HTTP, with redirects and the system's proxy.
@MainActor public final class WebClient {
    private let session: Ref
    private let timeout: Double

    /// `timeout` is how long a server may stay silent. It also runs while a request waits for one of `connections`.
    public init(userAgent: String, timeout: Double, connections: Int) {
        (self.timeout, session) = (timeout, Ref(taking: tote_soup_session_new(Int32(connections))))
        soup_session_set_user_agent(cast(session.pointer), userAgent)
    }

    public func get(_ url: URL, limit: Int) async throws -> Data {
        guard ["http", "https"].contains(url.scheme?.lowercased()),
            let made = soup_message_new("GET", url.absoluteString)
        else { throw GLibError("It is not a web address.") }
        let request = Ref(taking: made)
        soup_message_headers_replace(
            soup_message_get_request_headers(cast(request.pointer)), "Accept", "image/*,*/*;q=0.8")
        let opened = try await awaitGIO(timeout: timeout) {
            soup_session_send_async(cast(session.pointer), cast(request.pointer), G_PRIORITY_DEFAULT, $0, $1, $2)
        } finish: {
            soup_session_send_finish(cast(session.pointer), $0, $1)
        }
        guard let stream = opened.map(Ref.init(taking:)) else { throw GLibError("The site sent nothing.") }
        // Closing in the usual way would read the rest of the body on this thread.
        defer { abandon(stream) }
        let status = soup_message_get_status(cast(request.pointer)).rawValue
        guard (200..<300).contains(status) else {
            throw GLibError("The site answered \(status) \(String(cString: soup_status_get_phrase(guint(status)))).")
        }
        let tooLarge = GLibError("It is over the limit of \(limit >> 20) MB.")
        guard soup_message_headers_get_content_length(soup_message_get_response_headers(cast(request.pointer))) <= limit
        else { throw tooLarge }
        var body = Data()
        while case let piece = try await readChunk(from: stream, timeout: timeout), !piece.isEmpty {
            body.append(piece)
            guard body.count <= limit else { throw tooLarge }
        }
        return body
    }

    private func abandon(_ stream: Ref) {
        let cancelled = Ref(taking: g_cancellable_new())
        g_cancellable_cancel(cast(cancelled.pointer))
        g_input_stream_close(cast(stream.pointer), cast(cancelled.pointer), nil)
    }
}
