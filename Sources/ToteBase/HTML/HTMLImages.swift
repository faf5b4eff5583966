/// The pictures in an HTML fragment.
public enum HTMLImages {
    /// The first `src` of an `img` that `accept` makes something of.
    public static func firstSource<Value>(in html: String, accept: (String) -> Value?) -> Value? {
        var first: Value?
        HTMLParser.read(html) { event in
            guard first == nil, case .open("img", let attributes) = event else { return }
            first = attributes["src"].flatMap(accept)
        }
        return first
    }
}
