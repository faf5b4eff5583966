"""Stands for a file manager on the bus, and prints the files that it is asked to show."""

from typing import Any

from gi.repository import Gio, GLib

NAME = "org.freedesktop.FileManager1"
INTERFACE = f"""<node><interface name="{NAME}">
<method name="ShowItems"><arg type="as"/><arg type="s"/></method></interface></node>"""


def show_items(*call: Any) -> None:
    *_, arguments, invocation = call
    print(*arguments.unpack()[0], flush=True)
    invocation.return_value(None)


bus = Gio.bus_get_sync(Gio.BusType.SESSION)
bus.register_object("/org/freedesktop/FileManager1", Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0], show_items)
Gio.bus_own_name_on_connection(bus, NAME, Gio.BusNameOwnerFlags.NONE, None, None)
GLib.MainLoop().run()
