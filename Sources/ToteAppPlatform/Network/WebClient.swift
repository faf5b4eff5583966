internal import CToteSoup
import Foundation
internal import ToteGTKSupport

/// Fetches over HTTP, with redirects and the system's proxy.
@MainActor public final class WebClient {
    private let session: Ref
    private let timeout: Double

    /// `timeout` is how long a server may stay silent. It also runs while a request waits for one of `connections`.
    public init(userAgent: String, timeout: Double, connections: Int) {
        self.timeout = timeout
        session = Ref(taking: tote_soup_session_new(Int32(connections)))
        soup_session_set_user_agent(cast(session.pointer), userAgent)
    }

    /// The body at a web address. It throws if that has more than `limit` bytes.
    public func get(_ url: URL, limit: Int) async throws -> Data {
        let request = try makeRequest(for: url)
        let stream = try await send(request)
        defer { abandon(stream) }
        try checkStatus(of: request)

        let tooLarge = GLibError("It is over the limit of \(limit >> 20) MB.")
        let headers = soup_message_get_response_headers(cast(request.pointer))
        guard soup_message_headers_get_content_length(headers) <= limit else { throw tooLarge }
        var body = Data()
        while true {
            let chunk = try await readChunk(from: stream, timeout: timeout)
            if chunk.isEmpty { return body }
            body.append(chunk)
            // A server need not announce the length, nor keep to it.
            guard body.count <= limit else { throw tooLarge }
        }
    }

    private func makeRequest(for url: URL) throws -> Ref {
        let isHTTP = ["http", "https"].contains(url.scheme?.lowercased())
        guard isHTTP, let message = soup_message_new("GET", url.absoluteString) else {
            throw GLibError("It is not a web address.")
        }
        let headers = soup_message_get_request_headers(message)
        soup_message_headers_replace(headers, "Accept", "image/*,*/*;q=0.8")
        return Ref(taking: message)
    }

    /// Returns the body's stream, once the headers have come.
    private func send(_ request: Ref) async throws -> Ref {
        let stream = try await awaitGIO(timeout: timeout) {
            soup_session_send_async(cast(session.pointer), cast(request.pointer), G_PRIORITY_DEFAULT, $0, $1, $2)
        } finish: {
            soup_session_send_finish(cast(session.pointer), $0, $1)
        }
        guard let stream else { throw GLibError("The site sent nothing.") }
        return Ref(taking: stream)
    }

    private func checkStatus(of request: Ref) throws {
        let status = soup_message_get_status(cast(request.pointer)).rawValue
        let isSuccess = (200..<300).contains(status)
        if isSuccess { return }
        let phrase = String(cString: soup_status_get_phrase(guint(status)))
        throw GLibError("The site answered \(status) \(phrase).")
    }

    /// Closing in the usual way would read the rest of the body on this thread.
    private func abandon(_ stream: Ref) {
        let cancelled = Ref(taking: g_cancellable_new())
        g_cancellable_cancel(cast(cancelled.pointer))
        g_input_stream_close(cast(stream.pointer), cast(cancelled.pointer), nil)
    }
}
