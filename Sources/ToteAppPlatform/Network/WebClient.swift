internal import CToteSoup
import Foundation
internal import ToteGTKSupport

/// Fetches over HTTP, with redirects and the system's proxy.
@MainActor public final class WebClient {
    /// An answer whose body has yet to be read.
    public struct Response {
        /// Where the redirects ended.
        public let url: URL
        /// As the site declares it.
        public let mimeType: String?
        /// Reads the body. It throws if that has more than `limit` bytes.
        public let read: @MainActor (_ limit: Int) async throws -> Data

        public init(url: URL, mimeType: String?, read: @escaping @MainActor (Int) async throws -> Data) {
            self.url = url
            self.mimeType = mimeType
            self.read = read
        }
    }

    /// An answer with a status other than success.
    public struct Refusal: LocalizedError {
        public let status: Int

        public init(status: Int) { self.status = status }

        public var errorDescription: String? {
            // Translators: {1} and {2} are an HTTP status and its English name, such as 404 Not Found.
            tr(error: "The site answered {1} {2}.", status, String(cString: soup_status_get_phrase(guint(status))))
        }
    }

    /// A body's stream, which is let go unread if nobody wants it.
    private final class Body {
        let stream: Ref

        init(_ stream: Ref) { self.stream = stream }

        /// Closing in the usual way would read the rest of the body on this thread.
        deinit {
            let cancelled = Ref(taking: g_cancellable_new())
            g_cancellable_cancel(cast(cancelled.pointer))
            g_input_stream_close(cast(stream.pointer), cast(cancelled.pointer), nil)
        }
    }

    private let session: Ref
    private let timeout: Double

    /// `timeout` is how long a server may stay silent. It also runs while a request waits for one of `connections`.
    public init(userAgent: String, timeout: Double, connections: Int) {
        self.timeout = timeout
        session = Ref(taking: tote_soup_session_new(Int32(connections)))
        soup_session_set_user_agent(cast(session.pointer), userAgent)
    }

    /// Returns once the headers have come.
    public func get(_ url: URL, referrer: URL?) async throws -> Response {
        let request = try makeRequest(for: url, referrer: referrer)
        let body = try await Body(send(request))
        let status = Int(soup_message_get_status(cast(request.pointer)).rawValue)
        guard (200..<300).contains(status) else { throw Refusal(status: status) }

        let headers = soup_message_get_response_headers(cast(request.pointer))
        let mimeType = soup_message_headers_get_content_type(headers, nil).map { String(cString: $0).lowercased() }
        let lastAddress = takeString(g_uri_to_string(soup_message_get_uri(cast(request.pointer))))
        let lastURL = lastAddress.flatMap { URL(string: $0) }
        return Response(url: lastURL ?? url, mimeType: mimeType) { [self] limit in
            defer { withExtendedLifetime(body) {} }
            return try await read(body.stream, answering: request, limit: limit)
        }
    }

    private func read(_ stream: Ref, answering request: Ref, limit: Int) async throws -> Data {
        let tooLarge = GLibError(tr(error: "It is over the limit of {1} MB.", limit >> 20))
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

    private func makeRequest(for url: URL, referrer: URL?) throws -> Ref {
        let isHTTP = ["http", "https"].contains(url.scheme?.lowercased())
        guard isHTTP, let message = soup_message_new("GET", url.absoluteString) else {
            throw GLibError(tr(error: "It is not a web address."))
        }
        let headers = soup_message_get_request_headers(message)
        soup_message_headers_replace(headers, "Accept", "image/*,*/*;q=0.8")
        if let referrer { soup_message_headers_replace(headers, "Referer", referrer.absoluteString) }
        return Ref(taking: message)
    }

    /// Returns the body's stream, once the headers have come.
    private func send(_ request: Ref) async throws -> Ref {
        let stream = try await awaitGIO(timeout: timeout) {
            soup_session_send_async(cast(session.pointer), cast(request.pointer), G_PRIORITY_DEFAULT, $0, $1, $2)
        } finish: {
            soup_session_send_finish(cast(session.pointer), $0, $1)
        }
        guard let stream else { throw GLibError(tr(error: "The site sent nothing.")) }
        return Ref(taking: stream)
    }
}
