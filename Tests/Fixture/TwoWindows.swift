import ToteGTK
import ToteGTKSupport

/// A source window with a card and a pocket, and a second window. On SIGUSR1 it destroys a part of itself.
final class TwoWindows: DragInteractionDelegate, DropInteractionDelegate {
    static func show(destroying victim: String?) {
        let delegate = TwoWindows()
        kept.append(delegate)
        let (home, other, card, pocket) = (
            View(), Label(), Label(frame: CGRect(x: 20, y: 20, width: 100, height: 100)),
            Label(frame: CGRect(x: 160, y: 160, width: 120, height: 120))
        )
        for (label, name) in [(card, "Card"), (pocket, "Pocket"), (other, "Other")] {
            (label.text, label.isUserInteractionEnabled, label.backgroundColor) = (name, true, .systemGreen)
            label.addInteraction(
                label === card ? DragInteraction(delegate: delegate) : DropInteraction(delegate: delegate))
        }
        home.addSubview(card)
        home.addSubview(pocket)
        let window = ToteFixture.show(home, title: "home")
        let signal = DispatchSource.makeSignalSource(signal: SIGUSR1, queue: .main)
        Glibc.signal(SIGUSR1, SIG_IGN)
        signal.setEventHandler { [weak home] in
            MainActor.assumeIsolated {
                switch victim {
                case "window": gtk_window_destroy(cast(window))
                case "widgets": for view in home?.subviews ?? [] { view.removeFromSuperview() }
                default: ToteFixture.show(other, title: "other")
                }
                report(["done": true])
            }
        }
        signal.activate()
        kept.append(signal as AnyObject)
    }

    func dragInteraction(_ interaction: DragInteraction, itemsForBeginning session: any DragSession) -> [DragItem] {
        let item = DragItem(itemProvider: ItemProvider(object: "card"))
        item.localObject = 42
        item.previewProvider = {
            let label = Label(frame: CGRect(x: 0, y: 0, width: 90, height: 30))
            (label.text, label.backgroundColor) = ("In flight", .systemRed)
            return DragPreview(view: label)
        }
        return [item]
    }

    func dragInteraction(_ interaction: DragInteraction, session: any DragSession, didEndWith operation: DropOperation)
    { report(["ended": "\(operation)"]) }

    func dropInteraction(_ interaction: DropInteraction, sessionDidUpdate session: any DropSession) -> DropProposal {
        DropProposal(operation: .move)
    }

    func dropInteraction(_ interaction: DropInteraction, performDrop session: any DropSession) {
        report([
            "on": (interaction.view as? Label)?.text ?? "", "localObject": session.items[0].localObject ?? NSNull(),
        ])
    }
}
