// Windows that the desktop tests and the benchmarks need, and that no app has. Usage: tote-fixture MODE [ARGUMENT…]

import ToteGTK
import ToteGTKSupport
import TotePortedSwift5

let arguments = Array(CommandLine.arguments.dropFirst(2))
let mode = CommandLine.arguments.dropFirst().first ?? ""
var kept: [AnyObject] = []

func report(_ fields: [String: Any]) {
    try? FileHandle.standardOutput.write(contentsOf: JSONSerialization.data(withJSONObject: fields) + [0x0A])
}

@MainActor @discardableResult func show(
    _ view: View, title: String = "fixture", width: Int32 = 300, height: Int32 = 300
) -> WidgetPointer {
    let window: WidgetPointer = gtk_window_new()
    gtk_window_set_title(cast(window), title)
    gtk_window_set_default_size(cast(window), width, height)
    gtk_window_set_child(cast(window), cast(view.widgetPointer))
    gtk_window_present(cast(window))
    return window
}

gtk_init()
switch mode {
case "source": show(ItemSource(kind: arguments[0], amount: arguments.dropFirst().first.flatMap { Double($0) } ?? 0))
case "sink": show(ItemSink(form: arguments.first ?? "data"))
case "settings":
    show(View())
    report(["animates": property("gtk-enable-animations", of: gtk_settings_get_default()) as Bool])
case "text": TextGuards.show()
case "guest": try GuestWindow.show(asGuest: arguments.first == "guest")
case "springs": GTKSprings.show()
case "windows": TwoWindows.show(destroying: arguments.first)
case "synced": kept.append(SyncedList(kind: arguments[0]))
case "arrivals": Arrivals.show(arguments[0])
case "ipad": PortedWindows.show(arguments[0])
case "list": ListWindows.show(arguments[0], isRightToLeft: arguments.contains("rtl"))
case "scroll-bench":
    kept.append(ScrollBench(sizesRows: arguments[0] == "self-sizing", changes: arguments[1] == "changing"))
case "change-bench":
    ChangeBench.run()
    exit(0)
case "tree-bench":
    TreeBench.run()
    exit(0)
case "engine-bench":
    EngineBench.run()
    exit(0)
case "ported":
    let (root, hello, places) = (View(), HelloDelegate(), PlacesDelegate())
    hello.install(in: root)
    places.install(in: root)
    kept = [hello, places]
    show(root, width: 540, height: 360)
default: fatalError("Unknown mode")
}
while true { g_main_context_iteration(nil, 1) }
