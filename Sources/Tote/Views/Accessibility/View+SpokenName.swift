extension View {
    /// What a screen reader calls the view. A row is called by its text, even if a check box comes before that.
    package var spokenName: String? { name(askingControls: false) ?? name(askingControls: true) }

    private func name(askingControls: Bool) -> String? {
        if let accessibilityLabel { return accessibilityLabel }
        if let text = (self as? Label)?.text { return text }
        if let title = (self as? any Clickable)?.title { return title }
        for subview in subviews where !subview.isHidden {
            if !askingControls, subview is any Clickable { continue }
            if let name = subview.name(askingControls: askingControls) { return name }
        }
        // The toolkit would find the title of a control among the subviews.
        guard askingControls || subviews.isEmpty else { return nil }
        return backing?.shownText
    }
}
