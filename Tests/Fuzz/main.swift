// Usage: tote-fuzz TARGET [LIBFUZZER ARGUMENT…]. With no argument it lists the targets; "scaling" checks their growth.
import ToteBase
import ToteTesting
import ToteUIKit

@testable import ToteApps
@testable import ToteWire

private func blocking(_ work: @escaping @Sendable () async -> Void) {
    let done = DispatchSemaphore(value: 0)
    Task.detached {
        await work()
        done.signal()
    }
    done.wait()
}

/// Each target has a usual input, as a head, a part that repeats, and a tail.
private let targets: [String: (seed: [String], run: @Sendable (Data) -> Void)] = [
    "uri-list": (
        ["#c\r\n", "file://localhost/t/a%20b%FF\r\ngeo:1,2\n", ""],
        { data in
            let uris = URIList.parse(data)
            _ = URIList.write(uris)
            _ = Link(pair: data)
            for uri in uris.prefix(3) {
                _ = try? Place.object(withItemProviderData: Data(uri.utf8), typeIdentifier: "")
            }
        }
    ),
    "text": (
        [
            "<meta charset=latin1>",
            "<p style='font-weight:700'><a href=http://a>é&amp;&#x41;&check;<img src='http://b'><!--c--></a>", "",
        ],
        { data in
            _ = try? WireText.decode(data, format: "text/plain;charset=utf-16")
            guard let html = try? WireText.decodeHTML(data) else { return }
            _ = try? StyledText(html: html).html
            _ = WireText.imageAddress(inHTML: html)
            _ = WebPicture.all(in: HTMLImages(in: html), base: nil)
            _ = DraggedText.mentions(in: html, trustsPaths: false)
            _ = try? InlinePicture(html)?.bytes()
        }
    ),
    "card": (
        ["BEGIN:VCARD\r\n", "N;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:=C3=\r\n=A9;a\\;b\r\n c\r\n", "END:VCARD"],
        { data in
            let contact = try? Contact.object(withItemProviderData: data, typeIdentifier: "")
            _ = (contact?.name, contact?.phoneNumbers)
            _ = try? NSUserActivity.object(withItemProviderData: data, typeIdentifier: "")
        }
    ),
    "content": (
        ["\0\0\0\u{8}ftyp", "\0\0\0\u{8}free", ""],
        { data in
            try? Completeness.require(.data(data))
            try? Completeness.requireWholeUTF8(data)
            let name = String(decoding: data.prefix(256), as: UTF8.self)
            let types = [
                ContentType(identifier: name), ContentType(mimeType: name), ContentType(filenameExtension: name),
            ]
            for case let type? in types {
                _ = (type.conforms(to: .data), type.localizedDescription, FileName.make(from: name, type: type))
            }
        }
    ),
    "offer": (
        ["text/uri-list\napplication/octet-stream;name=\"a.png\"\n", "text/x-moz-url\n", "\0http://a/b"],
        { data in
            // The formats, one a line, then a null byte, then the answer to them all.
            let parts = data.split(separator: 0, maxSplits: 1, omittingEmptySubsequences: false)
            let formats = String(decoding: parts[0], as: UTF8.self).split(separator: "\n").map(String.init)
            let channel = CannedChannel(
                Dictionary(formats.map { ($0, Data(parts[parts.count - 1])) }) { first, _ in first })
            blocking { _ = try? await IncomingOffer(formats: formats, channel: channel).items() }
        }
    ),
    "manifest": (
        [
            #"{"version":1,"items":["#,
            #"{"name":"a","size":[1,2],"style":1,"types":[{"type":"public.png","slot":0,"form":"data"}]},"#,
            #"{"types":[]}]}"#,
        ],
        { data in
            _ = Manifest.decode(data)?.providers(reading: FormatReader(channel: CannedChannel([:])))
            let reply = FramedReplyReader(toFile: false, progress: Progress(totalUnitCount: 0))
            let cutInsideHeader = 5
            do {
                try reply.take(data.prefix(cutInsideHeader))
                try reply.take(data.dropFirst(cutInsideHeader))
                _ = try reply.finish()
            } catch {
                // Most inputs are refused. Only a crash or a hang is a finding.
            }
        }
    ),
    "gallery": (
        [
            #"{"version":1,"removed":["a"],"images":["#,
            #"{"url":"http://a/b","aspectRatio":1.5,"file":"images/a","x":[{"y":null}]},"#, #"{"url":"a"}]}"#,
        ],
        { data in
            _ = try? StoredJSON.decode(BareGallery.self, from: data)
            guard let document = try? StoredJSON.decode(GalleryDocument.self, from: data) else { return }
            _ = document.images.map { ($0.title, $0.shape) }
            guard let again = try? StoredJSON.decode(GalleryDocument.self, from: StoredJSON.encode(document)) else {
                fatalError("What opens must save")
            }
            precondition(again.images.map(\.file) == document.images.map(\.file))
        }
    ),
    "shelf": (
        [
            #"{"version":1,"items":[{"id":"8B2F6F0E-5B0B-4E43-9C53-0D1A3B5C7E90","title":"a","detail":"","original":"file:///a","parts":["#,
            #"{"type":"a","file":"b"},"#, #"{"type":"a","file":".."}]}]}"#,
        ],
        { data in
            _ = (try? StoredJSON.decode(ShelfDocument.self, from: data))?.items.map {
                $0.provider(in: .init("/nonexistent"))
            }
        }
    ),
]

private func input(_ seed: [String], repeats: Int) -> Data {
    Data((seed[0] + String(repeating: seed[1], count: repeats) + seed[2]).utf8)
}

@_silgen_name("malloc_trim") private func returnFreeMemory(_: Int) -> Int32

/// How far `work` raises the peak, in kilobytes. Less than a megabyte is noise, and counts as that.
private func addedMemory(by work: () -> Void) throws -> Double {
    func peak() throws -> Double {
        let status = try String(contentsOfFile: "/proc/self/status", encoding: .utf8)
        return status.firstMatch(of: /VmHWM:\s+(\d+)/).flatMap { Double($0.1) } ?? .nan
    }
    _ = returnFreeMemory(0)
    // Writing 5 here resets the peak.
    try FileHandle(forWritingTo: URL(fileURLWithPath: "/proc/self/clear_refs")).write(contentsOf: Data("5".utf8))
    let before = try peak()
    work()
    return max(try peak() - before, 1024)
}

private typealias Callback = @convention(c) (UnsafePointer<UInt8>, Int) -> Int32

@_silgen_name("LLVMFuzzerRunDriver")
private func runDriver(
    _: UnsafeMutablePointer<Int32>, _: UnsafeMutablePointer<UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>>,
    _: Callback
) -> Int32

private enum Chosen {
    nonisolated(unsafe) static var run: (Data) -> Void = { _ in }
}

/// Ten times the input may cost this many times as much. Quadratic growth would be a hundred.
private let growthLimit = 25.0

switch CommandLine.arguments.dropFirst().first {
case nil:
    print(targets.keys.sorted().joined(separator: "\n"))
case "scaling":
    for (name, target) in targets.sorted(by: { $0.key < $1.key }) {
        let inputs = [3000, 30000].map { input(target.seed, repeats: $0) }
        let peaks = try inputs.map { data in try addedMemory { target.run(data) } }
        let times = inputs.map { data in
            (1...3).map { _ in ContinuousClock().measure { target.run(data) } }.min() ?? .zero
        }
        let time = times[1] / times[0]
        let memory = peaks[1] / peaks[0]
        print(name + String(format: ": ten times the input takes %.1f times the time, %.1f the memory", time, memory))
        if max(time, memory) > growthLimit { exit(1) }
    }
case let name?:
    guard let target = targets[name] else { exit(2) }
    try input(target.seed, repeats: 2).write(to: URL(fileURLWithPath: CommandLine.arguments[2] + "/seed"))
    Chosen.run = target.run
    var count = CommandLine.argc - 1
    var words = CommandLine.unsafeArgv + 1
    exit(
        runDriver(&count, &words) { bytes, length in
            Chosen.run(Data(bytes: bytes, count: length))
            return 0
        })
}
