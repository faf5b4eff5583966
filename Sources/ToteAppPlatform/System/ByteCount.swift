internal import ToteGTKSupport

/// Such as "10.2 kB", as file managers write it. Foundation's formatter would take half the time of a large drop.
public func sizeInWords(_ byteCount: Int) -> String { takeString(g_format_size(guint64(clamping: byteCount))) ?? "" }
