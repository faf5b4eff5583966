# A Tk window that drags the files that its arguments name. Usage: wish tk_peer.tcl FILE…
package require tkdnd
wm geometry . 300x300
pack [label .source -text Tk] -fill both -expand 1
tkdnd::drag_source register .source DND_Files
bind .source <<DragInitCmd>> {list copy DND_Files $argv}
