enum AppStyle {
    static let css = """
        .page { font-weight: normal; padding: 6px 12px; }
        .banner { background: alpha(@warning_bg_color, 0.25); padding: 8px 12px; }
        .thumbnail { border-radius: 6px; }
        .tile { border-radius: 10px; background: alpha(currentColor, 0.07); }
        .tile.waiting { background: alpha(@accent_bg_color, 0.15); }
        .tile.failed { background: alpha(#99c1f1, 0.35); }
        .trash.targeted { background: @destructive_bg_color; color: @destructive_fg_color; }
        .well { border: 2px dashed alpha(currentColor, 0.2); border-radius: 12px; }
        .well.targeted { border-color: @accent_bg_color; background: alpha(@accent_bg_color, 0.12); }
        .galleries .tote-row { background-image: none; border-radius: 6px; }
        .galleries .tote-row:selected { background: alpha(currentColor, 0.1); }
        .viewer { background: #1b1b1d; color: white; }
        """
}
