enum AppStyle {
    static let css = """
        .page { font-weight: normal; padding: 4px 8px; }
        .code { font-size: 90%; }
        .chapter .page image { color: white; border-radius: 6px; min-width: 24px; min-height: 24px; }
        .chapter.views .page image { background: #3584e4; }
        .chapter.lists .page image { background: #26a269; }
        .chapter.input .page image { background: #9141ac; }
        .code, .code text { background: #1e1e24; color: #deddda; }
        .banner { background: alpha(@warning_bg_color, 0.25); padding: 8px 12px; }
        .message {
            background: #353539; color: white; border-radius: 23px; padding: 6px 6px 6px 20px;
            box-shadow: 0 0 0 1px alpha(white, 0.12), 0 2px 6px alpha(black, 0.3);
        }
        .message button { border-radius: 17px; }
        .band { background: alpha(@accent_bg_color, 0.25); border: 1px solid @accent_bg_color; border-radius: 3px; }
        .badge { background: alpha(black, 0.55); color: white; border-radius: 6px; padding: 4px; }
        .bar { padding: 6px 12px; background: @headerbar_bg_color; }
        .inviting { background: alpha(@accent_bg_color, 0.12); color: @accent_color; }
        .gone { text-decoration: line-through; }
        .tile { border-radius: 10px; background: alpha(currentColor, 0.07); }
        .tile.waiting { background: alpha(@accent_bg_color, 0.15); }
        .tile.failed { background: alpha(#99c1f1, 0.35); }
        .trash.targeted { background: @destructive_bg_color; color: @destructive_fg_color; }
        .galleries .tote-row { background-image: none; border-radius: 6px; }
        .galleries .tote-row:selected { background: alpha(currentColor, 0.1); }
        .viewer .backdrop { background: #85858a; }
        .viewer { background: #1b1b1d; color: white; }
        """
}
