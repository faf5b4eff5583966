import Foundation
import Testing
import ToteTestSupport
import ToteTransfer

@Suite struct TextFormatTests {
    private func contact(_ lines: Data) throws -> Contact {
        let card = "BEGIN:VCARD\r\nVERSION:2.1\r\n".bytes + lines + "\r\nEND:VCARD\r\n".bytes
        return try Contact.object(withItemProviderData: card, typeIdentifier: "")
    }

    @Test(arguments: [
        ("&check; &NotEqualTilde; &hearts; &CounterClockwiseContourIntegral;", "✓ ≂̸ ♥ ∳"),
        ("&#150;&#x80;&#x1F600;&#0;&#99999999999;", "–€😀\u{FFFD}\u{FFFD}"),
        ("&amp;lt; &nosuch; \"AT&T\" &copy 1", "&lt; &nosuch; \"AT&T\" © 1"),
        ("<title>t</title><style>p{}</style><script>a<b</script>1 < 2<!-- <b> --><i hidden>no</i>", "1 < 2"),
        ("<ul><li>a<li>b</ul><p>c<p>d<br>e", "a\nb\nc\nd\ne"), ("<b>a</b> <i>b</i>c<wbr>d", "a bcd"),
        ("<p>a<![if !supportLists]>1.<![endif]>b</p>", "a1.b"), (String(repeating: "<wbr>", count: 3000) + "a", "a"),
        ("<!DOCTYPE html><html><head><meta charset=latin1></head><body>é</body></html>", "é"),
    ])
    func htmlReadsAsABrowserShowsIt(html: String, text: String) throws {
        #expect(try StyledText(html: html).plain == text)
    }

    @Test func aStyleOrALinkReachesIntoTheBlocksInsideIt() throws {
        let html = "<B><i><a href='https://a.example'><p>x</p><table><tr><td>y</td></tr></table></a></i></B>"
        let style = StyledText.Style(isBold: true, isItalic: true, link: URL(string: "https://a.example"))
        #expect(try StyledText(html: html).runs.filter { $0.style == style }.map(\.text) == ["x", "y"])
    }

    @Test func aTagWithCountlessAttributesCostsNoneOfTheText() throws {
        let attributes = (0..<50_000).map { "a\($0)" }.joined(separator: " ")
        #expect(try StyledText(html: "<p>one</p><p \(attributes)>two</p>").plain == "one\ntwo")
    }

    @Test func aLinksQueryIsNotTakenForReferences() throws {
        let text = try StyledText(html: #"<a href="https://a.example/?a[]=%20&copy=2&amp;b">x</a>"#)
        #expect(text.runs.first?.style.link?.absoluteString == "https://a.example/?a%5B%5D=%20&copy=2&b")
    }

    @Test func htmlThatIsNestedBeyondTheLimitSaysSo() throws {
        #expect(try StyledText(html: String(repeating: "<div>", count: 2000) + "a").plain == "a")
        let error = #expect(throws: ItemProviderError.self) {
            try StyledText(html: String(repeating: "<div>", count: 100_000))
        }
        #expect(error?.description == "The HTML is nested over 2048 deep.")
    }

    @Test func aPageIsReadInTheCharsetThatItDeclares() throws {
        let page = #"<meta http-equiv="Content-Type" content="text/html; charset=koi8-r">"#.bytes + [0xE4, 0xC1]
        let text = try AttributedString.object(withItemProviderData: page, typeIdentifier: "public.html")
        #expect(String(text.characters) == "Да")
    }

    @Test func textThatDeclaresNoCharsetIsUTF8OrSaysWhyNot() throws {
        let error = #expect(throws: ItemProviderError.self) {
            try String.object(withItemProviderData: Data([0x63, 0xE9, 0x21]), typeIdentifier: "public.plain-text")
        }
        #expect(error?.description == "The text is not UTF-8, and does not name its encoding.")
        #expect(try TextDecoding.decode(Data([0x63, 0xE9, 0x21]), charset: "utf-8") == "c\u{FFFD}!")
        #expect(throws: ItemProviderError.self) { try TextDecoding.decode(Data([0x63]), charset: "no-such") }
    }

    @Test(arguments: [
        "FN;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:Zo=C3=\r\n=AB M=C3=BCller",
        "FN;QUOTED-PRINTABLE;charset=windows-1252:Zo=EB=\r\n M=FCller", "FN:\r\nN:Müller;Zoë;;;",
        "AGENT:\r\nBEGIN:VCARD\r\nFN:Agent\r\nTEL:9\r\nEND:VCARD\r\nFN;X-NOTE=\"a:b\":Zoë Müller",
        "N;CHARSET=UTF-8;\r\n ENCODING=QUOTED-PRINTABLE:M=C3=BCller;Zo=C3=AB",
    ])
    func anOldCardGivesItsName(line: String) throws {
        let contact = try contact("\(line)\r\nPHOTO;ENCODING=BASE64:QQ==\r\nTEL;CELL:123".bytes)
        #expect(contact.name == "Zoë Müller" && contact.phoneNumbers == ["123"])
    }

    @Test func aNameWhoseEscapesAreInNoKnownCharsetSaysSo() {
        #expect(throws: ItemProviderError.self) { try contact("FN;ENCODING=QUOTED-PRINTABLE:J=FCrgen".bytes) }
    }

    @Test func aCardInAnotherCharsetTravelsOnInIt() async throws {
        let contact = try contact("FN;CHARSET=ISO-8859-1:Zo".bytes + [0xEB])
        #expect(contact.name == "Zoë")
        #expect(try await ItemProvider(object: contact).loadObject(ofClass: Contact.self).name == "Zoë")
    }

    @Test func aPlaceHasDecimalPointsWhereTheUserWritesCommas() async {
        await #expect(processExitsWith: .success) {
            let locales = try TemporaryFolder()
            let arguments = ["-i", "de_DE", "-f", "UTF-8", locales.url.path + "/de_DE.UTF-8"]
            try Process.run(URL(fileURLWithPath: "/usr/bin/localedef"), arguments: arguments).waitUntilExit()
            setenv("LOCPATH", locales.url.path, 1)
            setlocale(LC_ALL, "de_DE.UTF-8")
            #expect(String(cString: localeconv().pointee.decimal_point) == ",")
            let place = Place(latitude: 50.0875, longitude: -0.0000001)
            let provider = ItemProvider(object: place)
            #expect(try await provider.loadDataRepresentation(for: .url).text == "geo:50.0875,-0.0000001")
            #expect(try await provider.loadObject(ofClass: Place.self) == place)
            withExtendedLifetime(locales) {}
        }
    }
}
