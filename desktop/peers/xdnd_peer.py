"""A bare X11 window that speaks one version of XDND, as older toolkits do.

Usage: xdnd_peer.py VERSION take | take-when-woken | refuse | fail | give TEXT

`take-when-woken` is busy from the moment a drag enters until it gets SIGUSR1.
"""

from __future__ import annotations

import json
import signal
import sys
from typing import Any

from Xlib import X, Xatom
from Xlib.display import Display
from Xlib.protocol import event as events

VERSION, MODE = int(sys.argv[1]), sys.argv[2]

display = Display()
atom = display.intern_atom
root = display.screen().root
POINTER_EVENTS = X.ButtonPressMask | X.ButtonReleaseMask | X.Button1MotionMask
window = root.create_window(0, 0, 300, 300, 0, X.CopyFromParent, background_pixel=0xCCCCCC, event_mask=POINTER_EVENTS)
SELECTION, TEXT, COPY = atom("XdndSelection"), atom("text/plain;charset=utf-8"), atom("XdndActionCopy")


def report(**fields: object) -> None:
    print(json.dumps(fields), flush=True)


def send(recipient: Any, kind: str, *words: int) -> None:
    data = [window.id, *words, 0, 0, 0, 0][:5]
    recipient.send_event(events.ClientMessage(window=recipient, client_type=atom(kind), data=(32, data)))


def kind_of(event: Any) -> str:
    return str(display.get_atom_name(event.client_type)) if event.type == X.ClientMessage else ""


def receive() -> None:
    source = None
    while True:
        event = display.next_event()
        kind = kind_of(event)
        if kind == "XdndEnter":
            source = display.create_resource_object("window", event.data[1][0])
            if MODE == "take-when-woken":
                signal.sigwait([signal.SIGUSR1])
        elif kind == "XdndPosition":
            is_willing = MODE != "refuse"
            send(source, "XdndStatus", int(is_willing), 0, 0, COPY if is_willing else 0)
        elif kind == "XdndDrop" and MODE == "fail":
            send(source, "XdndFinished")
        elif kind == "XdndDrop":
            window.convert_selection(SELECTION, TEXT, TEXT, event.data[1][2])
        elif event.type == X.SelectionNotify:
            report(text=window.get_full_property(TEXT, X.AnyPropertyType).value.decode())
            send(source, "XdndFinished", *([1, COPY] if VERSION >= 5 else []))


def receiver_under_pointer() -> Any:
    found = root
    while found and not found.get_full_property(atom("XdndAware"), Xatom.ATOM):
        found = found.query_pointer().child
    return found if found and found != window else None


def give(text: str) -> None:
    receiver = None
    while True:
        event = display.next_event()
        if event.type == X.ButtonPress:
            window.set_selection_owner(SELECTION, event.time)
        elif event.type == X.MotionNotify:
            if not receiver and (receiver := receiver_under_pointer()):
                send(receiver, "XdndEnter", VERSION << 24, TEXT)
            if receiver:
                send(receiver, "XdndPosition", 0, event.root_x << 16 | event.root_y, event.time, COPY)
        elif event.type == X.ButtonRelease and receiver:
            send(receiver, "XdndDrop", 0, event.time)
        elif event.type == X.SelectionRequest:
            event.requestor.change_property(event.property, event.target, 8, text.encode())
            names = ("time", "requestor", "selection", "target", "property")
            event.requestor.send_event(events.SelectionNotify(**{name: getattr(event, name) for name in names}))
        elif kind_of(event) == "XdndFinished":
            report(finished=True)


signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGUSR1])
window.change_property(atom("XdndAware"), Xatom.ATOM, 32, [VERSION])
window.map()
if MODE == "give":
    give(sys.argv[3])
else:
    receive()
