import ToteAppPlatform

// What the window says about the gallery that shows.
extension GalleryWindow {
    func showStatus() {
        let showsAll = search.isActive && search.isEverywhere
        header.setTitle(showsAll ? tr("All Galleries") : grid.gallery.name, subtitle: subtitle)
        window.setTitle(grid.gallery.name)
        refreshEmptyState()
        refreshBanner()
    }

    private var subtitle: String {
        if grid.gallery.fault == .opening { return tr("Opening…") }
        if search.isActive { return tr("{1} result", plural: "{1} results", count: tiles.count) }
        guard grid.gallery.isOrdinary else { return tr("{1} picture", plural: "{1} pictures", count: grid.count) }
        // Translators: The pictures are those of an ordinary folder, and have not been copied into a gallery.
        return tr("{1} picture, shown in place", plural: "{1} pictures, shown in place", count: grid.count)
    }

    private func refreshEmptyState() {
        let gallery = grid.gallery
        empty.isVisible = tiles.count == 0
        if tiles.count > 0 { return }
        if search.isActive {
            let advice = search.isEverywhere ? tr("Try other words.") : tr("Try other words, or All Galleries.")
            empty.show(icon: "system-search-symbolic", title: tr("No Results"), description: advice)
        } else if let listing = gallery.listing {
            empty.isVisible = listing.isReady
            empty.show(
                icon: "folder-symbolic", title: tr("No Pictures in This Folder"),
                description: tr("Those in the folders inside it are not shown."))
        } else {
            empty.isVisible = gallery.isEditable && !grid.collector.isBusy
            empty.show(
                icon: "image-x-generic-symbolic", title: tr("Drop Pictures Here"),
                description: tr("From a browser, a file manager or another gallery. Pasting works too."))
        }
    }

    /// The fault of a gallery that does not show matters too, if the user has changed that gallery.
    private func refreshBanner() {
        let shown = grid.gallery
        let unsaved = galleries.grids.map(\.gallery).filter(\.hasUnsavedChanges)
        for gallery in [shown] + unsaved {
            // Opening is over too soon for a banner, which would push the pictures down and up again.
            guard let fault = gallery.fault, fault != .opening else { continue }
            let message = gallery === shown ? fault.message : "\(gallery.name): \(fault.message)"
            banner.show(message, button: remedy(for: gallery))
            return
        }
        banner.show(nil)
    }
}
