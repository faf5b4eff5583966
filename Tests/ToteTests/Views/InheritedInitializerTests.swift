import Testing
import Tote

/// The listing of the API can't show these, and a class loses them once it gets an initializer of its own.
@Suite @MainActor struct InheritedInitializerTests {
    @Test func anActivityIndicatorIsMadeLikeAnyView() {
        let frame = CGRect(x: 1, y: 2, width: 3, height: 4)
        #expect(ActivityIndicatorView(frame: frame).frame == frame)
        #expect(ActivityIndicatorView().frame == .zero)
    }
}
