import ToteGTK
import TotePortedSwift5
import ToteUIKit

/// Windows that take items in the ways that apps do, and report what has come.
@MainActor enum Arrivals {
    static func show(_ kind: String) {
        switch kind {
        case "board": showBoard()
        case "closure": ToteFixture.show(makeClosureDestination(), width: 420)
        case "paste": ToteFixture.show(makePasteDestination(), width: 420)
        case "text": ToteFixture.show(TextView(), width: 420)
        default: fatalError("Unknown kind")
        }
    }

    private static func showBoard() {
        let board = PictureBoardController(collectionViewLayout: UICollectionViewFlowLayout())
        board.onArrival = { report(["url": $0?.url.absoluteString ?? "", "ratio": Double($0?.aspectRatio ?? 0)]) }
        Desktop.run(board, size: CGSize(width: 420, height: 400))
        exit(0)
    }

    private static func makeClosureDestination() -> View {
        View().dropDestination(for: Image.self) { images, _ in
            report(["pictures": images.count])
            return true
        }
    }

    private static func makePasteDestination() -> View {
        let view = View()
        view.pasteConfiguration = PasteConfiguration(forAccepting: String.self)
        view.onPaste = { providers in
            Task {
                try await Task.sleep(for: .milliseconds(300))
                for provider in providers { report(["text": try await provider.loadObject(ofClass: String.self)]) }
            }
        }
        return view
    }
}
