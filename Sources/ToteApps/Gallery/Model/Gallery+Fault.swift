import ToteAppPlatform

extension Gallery {
    /// Why a gallery can't be changed, or is not saved.
    enum Fault: Equatable {
        case damaged(String)
        case newer(String)
        case inUse
        case readOnly
        case changedElsewhere
        case unsaved(String)
        case opening
        case leaving

        var message: String {
            switch self {
            // Translators: {1} is a cause that starts with a small letter, such as “it is empty”.
            case .damaged(let cause): tr("gallery.json is damaged: {1}. It has been left as it is.", cause)
            case .newer(let cause): tr("gallery.json is from a newer Tote: {1}. It has been left as it is.", cause)
            case .inUse: tr("This gallery is open in another window, so it is read-only here.")
            case .readOnly: tr("This gallery’s folder is read-only, so it can’t be changed.")
            case .changedElsewhere:
                tr("Another program has changed gallery.json, so your latest changes are not saved.")
            case .opening: tr("This gallery is still being opened.")
            case .leaving: tr("This gallery is being moved to the trash.")
            case .unsaved(let cause): tr("Your latest changes are not saved: {1}", cause)
            }
        }
    }
}
