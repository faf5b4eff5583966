"""Private X11 and Wayland desktops, with real input and real peers."""
