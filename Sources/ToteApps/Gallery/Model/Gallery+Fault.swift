extension Gallery {
    /// Why a gallery can't be changed, or is not saved.
    enum Fault: Equatable {
        case damaged(String)
        case newer(String)
        case inUse
        case readOnly
        case changedElsewhere
        case unsaved(String)
        case leaving

        var message: String {
            switch self {
            case .damaged(let cause): "gallery.json is damaged: \(cause). It has been left as it is."
            case .newer(let cause): "gallery.json is from a newer Tote: \(cause). It has been left as it is."
            case .inUse: "This gallery is open in another window, so it is read-only here."
            case .readOnly: "This gallery’s folder is read-only, so it can’t be changed."
            case .changedElsewhere: "Another program has changed gallery.json, so your latest changes are not saved."
            case .leaving: "This gallery is being moved to the trash."
            case .unsaved(let cause): "Your latest changes are not saved: \(cause)"
            }
        }
    }
}
