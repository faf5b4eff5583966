"""Finds the literals in Swift that read like words for a user, but do not go through `tr`."""

import re

from tools.swift_strings import HOLE, literals_of
from tools.template import FUNCTION

# In these targets every literal is looked at. In the library's, only the messages of errors are.
APPS = {"ToteApps", "ToteAppPlatform", "ToteTour", "ToteFiles", "ToteGTKSupport"}
ERRORS = {"Failure", "GLibError", "ItemProviderError"}
FOR_PROGRAMMERS = {"fatalError", "precondition", "preconditionFailure", "assert"}
TAKE_KEYS = {"shortcut", "onKey"}
# Two words, a word beside a value, or a word that starts with a capital.
PROSE = re.compile(rf"[A-Za-z][,.:;]? [A-Za-z{HOLE}]|{HOLE} [A-Za-z]|^[A-Z][a-z]+[.:…?!]?$")

SAMPLE_DATA = {
    "BoardPage": "Sketch the icon|Write the guide|Record a demo|Translate|Polish the springs|Test on Wayland"
    "|Name the project",
    "PersonPage": "Ada Lovelace|Grace Hopper|localObject: .*",
    "PlacesPage": "Prague|Brno|Ostrava|Plzeň|Liberec|Olomouc|České Budějovice|Hradec Králové",
    "PlannerPage": "Answer the translators|Work|Website|Home|Garden|Kitchen|Someday|Release|Try build .+|Plan “.+”"
    "|Sketch the icon|Write a guide .+|Translate|Polish the springs|Test on Wayland|Name the project",
    "TextPage": "never leaves|Bold|The quick brown fox .+| survive a drag, .+",
    "TouchPage": "Plum|Lime|Lemon|Orange|Cherry",
}
# For each file, a pattern of the literals that stay in English.
STAY = {
    **SAMPLE_DATA,
    # These are stored, or become the names of files.
    **dict.fromkeys(["DraggedPicture", "GalleryEntry", "PictureAddress", "PictureLead", "PictureName"], "Picture"),
    "FilePath+Moving": "Item",
    "FilePath+Places": "Pictures",
    "GalleryLibrary": "Galleries|My Pictures",
    "LoginItem": r"\[Desktop Entry\].+",
    "ShelfFolder": "Removed from the shelf",
    "ShelfItem+Describing": "Colour|Contact|Folder|Link|Picture|Text|, temporary and too large to keep",
    "ShelfItem+Keeping": "Folder|Item",
    "ShelfItem+Offering": "<.+|Colour .|Link|Item",
    "Thumbnails": "sRGB .+",
    # Scripts read these, or they are the very words of the program that Tote stands in for.
    "DragonDialect": r"dragon 1.+|.: error: .+|Usage: . \[OPTIONS\] FILENAME|The file `.+|Se(lected|nding) .+"
    "|Received (Text|URIs)",
    "DroppedItem+Shelf": r"The file is gone\.",
    "RipdragDialect": ".: No such file or directory| does not exist!",
    # These are names of programs and commands.
    "Command": "tote:? .",
    "GalleryCommand": "tote gallery",
    "ShelfCommand": "tote shelf( .)?",
    "TerminalCommand": "Tote",
    "ToteDialect": "tote (drag|drop|.)",
    "TourWindow": "tote tour|Tote",
    # These are in the language of a machine.
    **dict.fromkeys(["AppStyle", "DropPrinter", "LayerDock"], r"(window)?\.\w+ \{.+"),
    **dict.fromkeys(["Artwork", "CodeView", "ShortcutsWindow"], "<.+"),
    "Dock": "gnome shell",
    "GalleryWindow+Shortcuts": "Tab|Return|Escape|Left Right|Home End|plus minus",
    "LinkFile": "Desktop Entry|Type|Link",
    "SwiftToken": "any as async .+",
    "WebClient": "Accept|Referer",
    # Only a programmer's mistake leads to these.
    **dict.fromkeys(["FileItems", "SavedItems", "TransferServices"], r".+ needs a host such as ToteGTK\."),
    "FoundationObjects": ". can't be loaded; .+",
    "Load": "The drop is not being performed.+",
    "NSUserActivity": "An activity's .+",
}


def unmarked_in(source, is_app=True):
    """Yields each such literal. So it does for an error's message that lacks the label `error:`."""
    for literal in literals_of(source):
        names = [call.name for call in literal.calls]
        callee = names[-1] if names else ""
        if callee == FUNCTION and (literal is literal.calls[-1].literals[0] or literal.label in ("plural", "context")):
            is_error = len(names) > 1 and names[-2] in ERRORS
            if is_error and literal.calls[-1].literals[0].label != "error":
                yield literal
        elif FOR_PROGRAMMERS & set(names) or callee in TAKE_KEYS or literal.label == "keys":
            continue
        elif (is_app or callee in ERRORS) and PROSE.search(literal.text):
            yield literal


def suspects(root):
    """Yields a file and a literal, for the ones in `STAY` too."""
    for file in sorted(root.glob("Sources/**/*.swift")):
        target = file.relative_to(root).parts[1]
        if target != "ToteTesting":
            for literal in unmarked_in(file.read_text(), target in APPS):
                yield file, literal


def stays(file, literal):
    return file.stem in STAY and bool(re.fullmatch(STAY[file.stem], literal.text, re.DOTALL))
