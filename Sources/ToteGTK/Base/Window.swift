import Tote

/// Xlib has a type of this name too.
typealias Window = Tote.Window
