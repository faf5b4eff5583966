import Tote
internal import ToteControls
internal import ToteGTKSupport

/// Makes the widgets of the views in `ToteControls`.
@MainActor enum BasicControls {
    /// Nil for any other view. A widget keeps its behaviour.
    static func makeWidget(for view: View) -> Ref? {
        switch view {
        case let button as Button: Ref(ButtonBehavior(button: button).widget)
        case let checkBox as CheckBox: Ref(CheckBoxBehavior(checkBox: checkBox).widget)
        case let stack as StackView: Ref(StackBehavior(stack: stack).widget)
        case let scrollView as ScrollView: Ref(ScrollBehavior(scrollView: scrollView).widget)
        default: nil
        }
    }
}
