import Foundation

/// Behaviour that is attached to a view, such as dragging or dropping.
@MainActor public protocol Interaction: AnyObject {
    /// The view that it is attached to.
    var view: View? { get }
    /// Called before it is attached to `view`, or detached if that is nil.
    func willMove(to view: View?)
    /// Called after it is attached to `view`, or detached if that is nil.
    func didMove(to view: View?)
}

/// A rectangle on screen that can be a drag's source or destination.
///
/// On GTK each view has a widget: `View.of(widget)` adopts one that exists, and `view.widget` makes one. Without a
/// display, views are plain rectangles, so the same delegates run in tests.
@MainActor open class View {
    package var backing: (any ViewBacking)?
    /// Set only where a view, rather than the toolkit, positions this one.
    package internal(set) weak var parent: View?
    var motion = ViewMotion()
    var subviewIndex: SubviewIndex?
    var ownUndoManager: UndoManager?
    /// Records for a view that is in no window yet.
    var earlyUndoManager: UndoManager?
    /// The controller whose view this is.
    package internal(set) weak var controller: ViewController?
    /// The controllers of the subviews. Delegates are weak, so nothing else may be keeping them alive.
    var keptControllers: [ViewController] = []
    /// Whether `layoutSubviews` is due although the size has not changed.
    var isLayoutDue = false
    package var resizingMask: ViewAutoresizingMask = []
    private var attachments: [ObjectIdentifier: AnyObject] = [:]
    /// The size that the view was last laid out at.
    package private(set) var allocatedSize: CGSize
    /// The point of the content that shows at the top left corner.
    package var scrollOffset = CGPoint.zero
    /// The frame that was last set, whatever the toolkit has made of it.
    package private(set) var assignedFrame: CGRect

    /// The views that this one positions, back to front.
    public internal(set) var subviews: [View] = [] { didSet { subviewIndex = nil } }
    /// What is attached to the view.
    public private(set) var interactions: [any Interaction] = []

    /// Makes an empty view.
    public init(frame: CGRect = .zero) {
        assignedFrame = frame
        allocatedSize = frame.size
    }

    /// The view's place in its superview. Where the toolkit lays the view out, setting it asks for a size.
    public var frame: CGRect {
        get {
            guard parent == nil, let backing else { return assignedFrame }
            return toolkitFrame(backing)
        }
        set {
            guard newValue != assignedFrame else { return }
            let old = assignedFrame
            assignedFrame = newValue
            parent?.subviewIndex = nil
            changed(.frame, \.frame, from: .init(old), to: .init(newValue)) { $0.frame = old }
            if old.size != newValue.size { didResize(to: newValue.size) }
        }
    }

    private func toolkitFrame(_ backing: any ViewBacking) -> CGRect {
        if let placed = backing.placement?.frame {
            let origin = placed.origin.subtracting(superview?.originInWindow ?? .zero)
            // A widget that has just been put back in its window has no size until the next layout.
            let size = placed.size == .zero ? allocatedSize : placed.size
            return CGRect(origin: origin, size: size)
        }
        // A view that is not on screen yet has the size that it asks for.
        guard assignedFrame.isEmpty else { return assignedFrame }
        return CGRect(origin: assignedFrame.origin, size: backing.naturalSize)
    }

    /// The visible part of the view, in its own coordinates.
    public var bounds: CGRect { CGRect(origin: scrollOffset, size: frame.size) }

    /// The middle of ``frame``.
    public var center: CGPoint {
        get { frame.midpoint }
        set { frame = CGRect(center: newValue, size: frame.size) }
    }

    /// The opacity, from 0 to 1.
    public var alpha: CGFloat = 1 {
        didSet {
            guard alpha != oldValue else { return }
            changed(.alpha, \.alpha, from: .init(repeating: oldValue), to: .init(repeating: alpha)) {
                $0.alpha = oldValue
            }
        }
    }

    /// How faint the view is drawn, by who wants it so. It leaves ``alpha`` to the app.
    var alphaLimits: [ObjectIdentifier: CGFloat] = [:] {
        didSet {
            let old = oldValue.values.min() ?? 1
            guard alphaLimit != old else { return }
            changed(.alpha, \.alphaLimit, from: .init(repeating: old), to: .init(repeating: alphaLimit)) { _ in }
        }
    }

    /// The colour behind the content. An adopted widget keeps to its own style instead.
    public var backgroundColor: Color? {
        didSet {
            guard backgroundColor != oldValue, let solid = backgroundColor ?? oldValue else { return }
            // A colour that comes or goes fades without changing its hue.
            let unseen = solid.withAlphaComponent(0)
            let old = oldValue ?? unseen
            let new = backgroundColor ?? unseen
            changed(.appearance, \.color, from: .init(old), to: .init(new)) { $0.backgroundColor = oldValue }
        }
    }

    /// Scales, turns and shifts how the view is drawn, about its middle. It moves neither the frame nor where drags hit,
    /// and an adopted widget ignores it.
    public var transform = Transform.identity {
        didSet {
            guard transform != oldValue else { return }
            changed(.appearance, \.shape, from: .init(oldValue), to: .init(transform)) { $0.transform = oldValue }
        }
    }

    /// Rounds the background, the content and the default preview.
    public var cornerRadius: CGFloat = 0 {
        didSet {
            existingLayer?.roundsContent = true
            backing?.viewDidChange(.appearance)
        }
    }

    /// A hidden view is not drawn, and takes no part in drags.
    public var isHidden = false {
        didSet {
            guard isHidden != oldValue else { return }
            backing?.viewDidChange(.hidden)
            parent?.subviewsDidChange()
        }
    }

    /// When false, drags pass over the view and its subviews to whatever is behind.
    public var isUserInteractionEnabled = true { didSet { backing?.viewDidChange(.interactivity) } }

    /// The name that assistive tools give the view.
    public var accessibilityLabel: String? { didSet { backing?.viewDidChange(.accessibility) } }

    /// The things in the view that a keyboard drag can pick up. While the view has the focus, the arrows choose one.
    open var accessibilityDragSourceDescriptors: [AccessibilityLocationDescriptor]? {
        didSet { backing?.viewDidChange(.focusability) }
    }

    /// The places in the view where a keyboard drag can drop. While the drag is over the view, the arrows choose one.
    open var accessibilityDropPointDescriptors: [AccessibilityLocationDescriptor]?

    /// Whether the view covers its superview, which then asks for as much room as this view needs.
    public var fillsSuperview = false { didSet { parent?.fitSubviews() } }

    /// Follows a change of size, whether the view or the toolkit made it.
    package func didResize(to size: CGSize) {
        let old = exchange(&allocatedSize, with: size)
        fitSubviews()
        autoresizeSubviews(from: old, to: size)
        layOutNow()
    }

    func fitSubviews() {
        for subview in subviews where subview.fillsSuperview {
            subview.frame = CGRect(origin: .zero, size: allocatedSize)
        }
    }

    /// An object that the view keeps for an extension, which can store nothing itself. There is one of each class.
    package subscript<Object: AnyObject>(attached type: Object.Type) -> Object? {
        get { attachments[ObjectIdentifier(type)] as? Object }
        set { attachments[ObjectIdentifier(type)] = newValue }
    }

    /// What ``paste(itemProviders:)`` does, for a view that is not a subclass.
    public var onPaste: (@MainActor ([ItemProvider]) -> Void)?

    /// Takes pasted or dropped items. They may be loaded later, as from a task: another app's drop stays open while its
    /// providers are held, until they have gone unused for five seconds.
    open func paste(itemProviders: [ItemProvider]) {
        if let onPaste { return onPaste(itemProviders) }
        controller?.paste(itemProviders: itemProviders)
    }

    /// Override it to refuse items that the paste configuration would accept.
    open func canPaste(_ itemProviders: [ItemProvider]) -> Bool { controller?.canPaste(itemProviders) ?? true }

    /// Whether the view moves the focus among its own parts, and so takes no place of its own in the focus chain.
    var managesOwnFocus: Bool { false }

    /// Whether the subviews move so often that an index of them would never pay.
    var movesSubviewsOften: Bool { false }

    /// Whether the view is placing its subviews, and will tell the host once when it has done.
    package var isLayingOut: Bool { false }

    /// Called before the next frame, if the view has asked its window for that.
    func layOutBeforeFrame() {}

    /// The size that the content needs within a width. Override it in a view that positions its own subviews.
    ///
    /// By default it is the size of an adopted widget, or of the largest subview that has `fillsSuperview` set.
    open func sizeThatFits(_ size: CGSize) -> CGSize { contentSize(within: size.width) }

    /// Called when something inside the view needs another size. Returns whether this view's own size depends on it.
    package func subviewDidChangeSize(_ subview: View) -> Bool { true }

    /// Called when the view's size has changed. Override it to position subviews.
    open func layoutSubviews() {}

    /// Attaches an interaction, which the view then keeps alive.
    public func addInteraction(_ interaction: any Interaction) {
        interaction.view?.removeInteraction(interaction)
        interaction.willMove(to: self)
        interactions.append(interaction)
        interaction.didMove(to: self)
        backing?.viewDidChange(.focusability)
    }

    /// Detaches an interaction.
    public func removeInteraction(_ interaction: any Interaction) {
        guard interactions.contains(where: { $0 === interaction }) else { return }
        interaction.willMove(to: nil)
        interactions.removeAll { $0 === interaction }
        interaction.didMove(to: nil)
    }

    func interactions<Kind>(of kind: Kind.Type) -> [Kind] { interactions.compactMap { $0 as? Kind } }
}

extension View: Hashable {
    /// Views are equal only to themselves.
    public nonisolated static func == (left: View, right: View) -> Bool { left === right }

    /// Hashes the view's identity.
    public nonisolated func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
