import Tote
internal import ToteGTKSupport

/// Stands for a widget in a preview, without adopting it. It is named after the widget's text.
final class Portrait: View {
    private let kept: Ref

    var subject: WidgetPointer { cast(kept.pointer) }

    init(of widget: WidgetPointer) {
        kept = Ref(widget)
        super.init(frame: CGRect(origin: .zero, size: widget.bounds(in: widget)?.size ?? .zero))
        accessibilityLabel = WidgetBacking.firstText(in: widget) ?? widget.tooltip
    }
}
