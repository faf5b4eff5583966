/// The pictures in an HTML fragment.
public enum HTMLImages {
    /// The first `src` of an `img` that `accept` makes something of.
    public static func firstSource<Value>(in html: String, accept: (String) -> Value?) -> Value? {
        HTMLParser.first("img", in: html) { $0["src"].flatMap(accept) }
    }
}
