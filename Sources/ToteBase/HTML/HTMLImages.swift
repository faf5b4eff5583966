/// The pictures in an HTML fragment.
public enum HTMLImages {
    /// The first `src` of an `img` that `accept` makes something of.
    public static func firstSource<Value>(in html: String, accept: (String) -> Value?) -> Value? {
        for case .open("img", let attributes) in HTMLScanner(html) {
            if let source = attributes["src"], let value = accept(source) { return value }
        }
        return nil
    }
}
