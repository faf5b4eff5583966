"""A Qt window that prints what is dropped on it, and drags what its arguments say.

Usage: qt_peer.py [text|link|picture|colour|files|file-and-path|move-only VALUE…]
"""

from __future__ import annotations

import json
import sys
from typing import Any

from PyQt6.QtCore import QMimeData, Qt, QUrl
from PyQt6.QtGui import QColor, QDrag, QImage
from PyQt6.QtWidgets import QApplication, QLabel


def offer(kind: str, values: list[str]) -> QMimeData:
    data = QMimeData()
    if kind == "text":
        data.setText(values[0])
    elif kind == "link":
        data.setUrls([QUrl(values[0])])
    elif kind == "picture":
        data.setImageData(QImage(values[0]))
    elif kind == "colour":
        data.setColorData(QColor(values[0]))
    else:
        data.setUrls([QUrl.fromLocalFile(value) for value in values])
    if kind == "file-and-path":
        data.setText(values[0])
    return data


class Peer(QLabel):
    def mousePressEvent(self, event: Any) -> None:
        event.accept()

    def mouseMoveEvent(self, event: Any) -> None:
        if len(sys.argv) > 1:
            drag = QDrag(self)
            drag.setMimeData(offer(sys.argv[1], sys.argv[2:]))
            move = Qt.DropAction.MoveAction
            action = drag.exec(move if sys.argv[1] == "move-only" else move | Qt.DropAction.CopyAction, move)
            print(json.dumps({"ended": action.name}), flush=True)

    def dragEnterEvent(self, event: Any) -> None:
        event.acceptProposedAction()

    def dropEvent(self, event: Any) -> None:
        data = event.mimeData()
        report = {
            "text": data.text(),
            "html": data.html(),
            "urls": [url.toLocalFile() or bytes(url.toEncoded()).decode() for url in data.urls()],
        }
        if data.hasImage() and (image := data.imageData()):
            report["image"] = [image.width(), image.height()]
        if data.hasColor():
            report["colour"] = QColor(data.colorData()).name()
        event.acceptProposedAction()
        print(json.dumps({**report, "formats": data.formats()}), flush=True)


application = QApplication(["qt-peer"])
window = Peer("Qt")
window.setAcceptDrops(True)
window.resize(300, 300)
window.show()
application.exec()
