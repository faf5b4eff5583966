extension View {
    /// What a screen reader calls the view.
    package var spokenName: String? {
        if let accessibilityLabel { return accessibilityLabel }
        if let text = (self as? Label)?.text { return text }
        for subview in subviews where !subview.isHidden {
            if let name = subview.spokenName { return name }
        }
        return backing?.shownText
    }
}
