import Tote
internal import ToteGTKSupport

/// How Tote's views look, in any theme. An app's own style sheet outranks it.
@MainActor enum StyleSheet {
    /// From a row to the face of its card, and not to those of a list inside it.
    private static let ownCard = "> * > * > .tote-card"
    private static let css = """
        .tote-row { background: image(alpha(currentColor, 0.08)) bottom / 100% 1px no-repeat; }
        .tote-row.tote-bare { background-image: none; }
        .tote-row.tote-rounded { border-radius: 8px; }
        .tote-held { background: @theme_base_color; box-shadow: 0 3px 12px alpha(black, 0.3); }
        .tote-glyph { color: alpha(currentColor, 0.6); }
        .tote-glyph.tote-handle:not(:hover) { color: alpha(currentColor, 0.4); }
        .tote-glyph.tote-check { color: @theme_selected_bg_color; }
        .tote-row:selected { background-color: alpha(@theme_selected_bg_color, 0.22); }
        .tote-row:checked { background-color: alpha(@theme_selected_bg_color, 0.3); border-radius: 8px; }
        .tote-tile { border-radius: 10px; }
        .tote-tile:selected { outline: 3px solid @theme_selected_bg_color; outline-offset: 1px; }
        .tote-row:checked, .tote-tile:checked { outline: 2px solid @theme_selected_bg_color; outline-offset: -2px; }
        .tote-list:focus:focus-visible,
        .tote-focus:focus:focus-visible, .tote-row:focus:focus-visible, .tote-tile:focus:focus-visible:not(:selected) {
            outline: 2px solid alpha(@theme_selected_bg_color, 0.6); outline-offset: -2px; }
        .tote-list:focus:focus-visible { border-radius: 8px; }
        .tote-focus:focus:focus-visible { outline-offset: 2px; border-radius: 8px; }
        .tote-card { background-color: @theme_base_color; border-radius: \(CardFace.radius)px; outline-offset: -1px;
            box-shadow: 0 0 0 1px alpha(currentColor, 0.06), 0 1px 2px alpha(black, 0.16); }
        .tote-card-row:selected \(ownCard) { background-image: image(alpha(@theme_selected_bg_color, 0.18)); }
        .tote-card-row:checked \(ownCard) { background-image: image(alpha(@theme_selected_bg_color, 0.3));
            outline: 2px solid @theme_selected_bg_color; }
        .tote-card-row:focus:focus-visible \(ownCard) { outline: 2px solid alpha(@theme_selected_bg_color, 0.6); }
        .tote-text:drop(active) { box-shadow: none; }
        .tote-header { font-weight: bold; font-size: smaller; opacity: 0.6; }
        .tote-error { background: #2b2b30; color: white; border-radius: 12px; padding: 6px 6px 6px 14px;
            box-shadow: 0 0 0 1px alpha(white, 0.12), 0 2px 8px alpha(black, 0.3); }
        .tote-error button { color: inherit; background: none; border: none; box-shadow: none; }
        .tote-error button:hover { background: alpha(white, 0.15); }
        .tote-gap { background-color: alpha(@theme_selected_bg_color, 0.12); border-radius: 8px; }
        """
    private static var isInstalled = false

    static func install() {
        guard !isInstalled else { return }
        isInstalled = true
        let provider = Ref(taking: gtk_css_provider_new())
        gtk_css_provider_load_from_data(cast(provider.pointer), css, -1)
        gtk_style_context_add_provider_for_display(
            gdk_display_get_default(), cast(provider.pointer), guint(GTK_STYLE_PROVIDER_PRIORITY_SETTINGS))
    }
}
