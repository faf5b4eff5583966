import Foundation

/// A behaviour that you attach to a view, such as starting drags or taking drops.
///
/// Attach one with ``View/addInteraction(_:)``. Interactions belong to the main actor. If you write your own, you must
/// implement all three requirements.
@MainActor public protocol Interaction: AnyObject {
    /// The view that the interaction is attached to, or nil if it is attached to none.
    ///
    /// Hold it weakly, since the view keeps the interaction alive.
    var view: View? { get }
    /// Tells the interaction that it is about to be attached to a view, or detached from its view.
    ///
    /// An interaction that goes from one view to another is detached first.
    ///
    /// - Parameter view: The view that it will be attached to, or nil if it is being detached.
    func willMove(to view: View?)
    /// Tells the interaction that it has been attached to a view, or detached from its view.
    ///
    /// It follows each call of `willMove(to:)`. Store the view here.
    ///
    /// - Parameter view: The view that it is attached to, or nil if it has been detached.
    func didMove(to view: View?)
}

/// A rectangle on the screen, which can hold other views and can be the source or the destination of a drag.
///
/// On GTK each view has a widget. `View.of(widget)` adopts a widget that exists already, and `view.widgetPointer` makes
/// one for a view that has none. Without a display, views are plain rectangles, so the same delegates run in tests.
///
/// The views inside a view are its subviews, and the view around it is its superview. Lengths are in points, which are
/// GTK's logical pixels. In a view's coordinates, x grows to the right and y grows downward.
///
/// Views belong to the main actor, and Tote calls all their methods and handlers there.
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

    /// The views that this view holds and positions, from back to front.
    ///
    /// Views that a GTK container positions are not among them.
    public internal(set) var subviews: [View] = [] { didSet { subviewIndex = nil } }
    /// The interactions that are attached to the view, in the order in which they were added.
    public private(set) var interactions: [any Interaction] = []

    /// Makes an empty view.
    ///
    /// - Parameter frame: The view's position and size, in the coordinates of the view that you will add it to.
    public init(frame: CGRect = .zero) {
        assignedFrame = frame
        allocatedSize = frame.size
    }

    /// The view's position and size, in its superview's coordinates.
    ///
    /// If GTK lays the view out, this reports where GTK has put it, and setting it only asks GTK for a size.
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
    ///
    /// It has the size of ``frame``. Its origin is zero unless the view's content is scrolled.
    public var bounds: CGRect { CGRect(origin: scrollOffset, size: frame.size) }

    /// The middle of ``frame``, in the superview's coordinates. Setting it moves the view and keeps its size.
    public var center: CGPoint {
        get { frame.midpoint }
        set { frame = CGRect(center: newValue, size: frame.size) }
    }

    /// The view's opacity, from 0 for invisible to 1 for opaque, which is the default.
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

    /// The colour behind the view's content, or nil for none. An adopted widget ignores it and keeps its own style.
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

    /// A transform that scales, turns or shifts the drawing of the view about its middle.
    ///
    /// It changes neither the view's frame nor the area in which drags hit the view. An adopted widget ignores it.
    public var transform = Transform.identity {
        didSet {
            guard transform != oldValue else { return }
            changed(.appearance, \.shape, from: .init(oldValue), to: .init(transform)) { $0.transform = oldValue }
        }
    }

    /// The radius of the view's corners, in points. The default is 0.
    ///
    /// It rounds the background, the content, and the picture that the view has by default when it is dragged.
    public var cornerRadius: CGFloat = 0 {
        didSet {
            existingLayer?.roundsContent = true
            backing?.viewDidChange(.appearance)
        }
    }

    /// Whether the view is hidden. A hidden view is not drawn, and takes no part in drags.
    public var isHidden = false {
        didSet {
            guard isHidden != oldValue else { return }
            backing?.viewDidChange(.hidden)
            parent?.subviewsDidChange()
        }
    }

    /// Whether the view takes part in drags.
    ///
    /// If it is false, drags pass over the view and its subviews to whatever is behind them. It starts as true in a
    /// plain view, and as false in a ``Label`` or an ``ImageView``.
    public var isUserInteractionEnabled = true { didSet { backing?.viewDidChange(.interactivity) } }

    /// The name that a screen reader gives the view.
    ///
    /// If it is nil, a drag by keyboard calls the view by the first text that it shows.
    public var accessibilityLabel: String? { didSet { backing?.viewDidChange(.accessibility) } }

    /// The places in the view where a drag by keyboard can pick something up.
    ///
    /// Set or override it in a view that draws several draggable things by itself. While the view has the focus, the
    /// arrow keys choose among the places. If it is nil or empty, a plain view is picked up at its middle.
    open var accessibilityDragSourceDescriptors: [AccessibilityLocationDescriptor]? {
        didSet { backing?.viewDidChange(.focusability) }
    }

    /// The places in the view where a drag by keyboard can drop its items.
    ///
    /// Set or override it in a view that draws several targets by itself. While the drag is over the view, the arrow
    /// keys choose among the places. If no place is described for a plain view, the drag aims at its middle.
    open var accessibilityDropPointDescriptors: [AccessibilityLocationDescriptor]?

    /// Whether the view always covers the whole of its superview. The default is false.
    ///
    /// If it is true, the superview asks for as much room as this view needs.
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

    /// A closure that takes the items that are pasted or dropped on the view, so that you need no subclass.
    ///
    /// ``paste(itemProviders:)`` calls it on the main actor, with the items that match the view's `pasteConfiguration`.
    /// It may load them later, under the rules of that method.
    public var onPaste: (@MainActor ([ItemProvider]) -> Void)?

    /// Takes the items that the user has pasted or dropped on a view that has a `pasteConfiguration`.
    ///
    /// It is called once ``canPaste(_:)`` has agreed. By default it calls ``onPaste``, or else passes the items to the
    /// view's controller.
    ///
    /// You may load the items later, as from a task. Another app's drop stays open while you hold its providers, until
    /// they have gone unused for five seconds. After that, its items may fail to load.
    ///
    /// - Parameter itemProviders: One provider for each item that matches the paste configuration. A provider lists its
    ///   item's formats and loads its data.
    open func paste(itemProviders: [ItemProvider]) {
        if let onPaste { return onPaste(itemProviders) }
        controller?.paste(itemProviders: itemProviders)
    }

    /// Returns whether the view takes items that match its `pasteConfiguration`. Override it to refuse some.
    ///
    /// It is called before a paste, when a drag comes over the view, and again before the drop. By default it asks the
    /// view's controller, and returns true if there is none.
    ///
    /// - Parameter itemProviders: One provider for each matching item. Inspect their formats here, but don't load them.
    /// - Returns: False to refuse all of the items.
    open func canPaste(_ itemProviders: [ItemProvider]) -> Bool { controller?.canPaste(itemProviders) ?? true }

    /// Whether the view moves the focus among its own parts, and so takes no place of its own in the focus chain.
    var managesOwnFocus: Bool { false }

    /// Whether the subviews move so often that an index of them would never pay.
    var movesSubviewsOften: Bool { false }

    /// Whether the view is placing its subviews, and will tell the host once when it has done.
    package var isLayingOut: Bool { false }

    /// Called before the next frame, if the view has asked its window for that.
    func layOutBeforeFrame() {}

    /// Returns the size that the view's content needs. Override it in a view that positions its own subviews.
    ///
    /// - Parameter size: The room that is available, in points. The default implementation considers only the width.
    /// - Returns: By default, the size of an adopted widget, or else a size that holds each visible subview that has
    ///   ``fillsSuperview`` set. That is zero if there is no such subview.
    open func sizeThatFits(_ size: CGSize) -> CGSize { contentSize(within: size.width) }

    /// Called when something inside the view needs another size. Returns whether this view's own size depends on it.
    package func subviewDidChangeSize(_ subview: View) -> Bool { true }

    /// Positions the view's subviews. Override it to set their frames from ``bounds``.
    ///
    /// Tote calls it when the view's size has changed, after it has resized the subviews that follow that size by
    /// themselves. It is also called when a layout has been asked for. The default does nothing.
    open func layoutSubviews() {}

    /// Attaches an interaction to the view, which then keeps it alive.
    ///
    /// - Parameter interaction: The interaction to attach. If it is attached to a view already, it is detached from
    ///   that first.
    public func addInteraction(_ interaction: any Interaction) {
        interaction.view?.removeInteraction(interaction)
        interaction.willMove(to: self)
        interactions.append(interaction)
        interaction.didMove(to: self)
        backing?.viewDidChange(.focusability)
    }

    /// Detaches an interaction from the view.
    ///
    /// - Parameter interaction: The interaction to detach. Nothing happens if it is not attached to this view.
    public func removeInteraction(_ interaction: any Interaction) {
        guard interactions.contains(where: { $0 === interaction }) else { return }
        interaction.willMove(to: nil)
        interactions.removeAll { $0 === interaction }
        interaction.didMove(to: nil)
    }

    func interactions<Kind>(of kind: Kind.Type) -> [Kind] { interactions.compactMap { $0 as? Kind } }
}

extension View: Hashable {
    /// Returns whether two views are the same object. It may be called from any thread.
    ///
    /// - Parameters:
    ///   - left: A view to compare.
    ///   - right: The view to compare it with.
    public nonisolated static func == (left: View, right: View) -> Bool { left === right }

    /// Hashes the view's identity. It may be called from any thread.
    ///
    /// - Parameter hasher: The hasher to feed the identity to.
    public nonisolated func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
