import Testing
import ToteBase

@Suite struct HTMLImagesTests {
    @Test func theFirstPictureIsTheOneThatABrowserWouldShow() {
        let html = #"<!-- <img src="old"> --><img alt="a > b, src=no" src="new?a&#38;b"><img src="next">"#
        #expect(HTMLImages.firstSource(in: html) { $0 } == "new?a&b")
    }
}
