// One import gives an app the views that controls are made of, and all that those bring.
@_exported import Tote
