import Foundation
internal import ToteBase

/// Owns a view and hears of its life, as much as code from iOS needs. It does no navigation and no presentation.
///
/// Show one with `Desktop.run(controller)`, or put its ``view`` in another view or in a GTK container. Whatever holds
/// the view then keeps the controller alive, so it can be its own views' delegate.
@MainActor open class ViewController {
    private enum Visibility { case hidden, appearing, shown }

    /// What the window's header bar shows.
    public let navigationItem = NavigationItem()
    /// The view, or nil before it is loaded.
    public private(set) var viewIfLoaded: View?
    /// The controller that this one is a child of.
    public private(set) weak var parent: ViewController?
    /// The controllers whose views are parts of this one's.
    public private(set) var children: [ViewController] = []

    /// The size that the view starts with, since code from iOS counts on real bounds in `viewDidLoad`.
    package var expectedSize = CGSize(width: 480, height: 480)
    private var visibility = Visibility.hidden
    private var isLoadingView = false
    private var isInEditMode = false
    /// Records until there is a view.
    private var earlyUndoManager: UndoManager?

    /// Makes a controller. There are no nibs, so pass nil for both.
    public init(nibName: String?, bundle: Bundle?) {
        precondition(nibName == nil, "There are no nibs on Linux. Pass nil, and make the views in loadView().")
    }

    /// Makes a controller.
    public convenience init() { self.init(nibName: nil, bundle: nil) }

    /// Always fails, since there are no storyboards. It is here so that a subclass reads as it does on iOS.
    public required init?(coder: NSCoder) { nil }

    // MARK: The view

    /// The view, which is loaded on first use. Set it in ``loadView()``.
    public var view: View! {
        get {
            loadViewIfNeeded()
            return viewIfLoaded
        }
        set { adopt(newValue) }
    }

    /// Whether there is a view yet.
    public var isViewLoaded: Bool { viewIfLoaded != nil }

    /// Calls ``loadView()`` and ``viewDidLoad()``, unless there is a view.
    public func loadViewIfNeeded() {
        guard !isViewLoaded else { return }
        precondition(!isLoadingView, "\(Self.self).loadView() must set `view` before it uses it")
        isLoadingView = true
        loadView()
        isLoadingView = false
        guard let view = viewIfLoaded else { preconditionFailure("\(Self.self).loadView() must set `view`") }
        if view.assignedFrame.isEmpty { view.frame.size = expectedSize }
        viewDidLoad()
    }

    /// Sets ``view``. By default, to an empty one.
    open func loadView() { view = View() }

    /// Called once the view is loaded. Its size is a guess until it shows, so give subviews an `autoresizingMask`.
    open func viewDidLoad() {}

    /// Called when the view has got into a window that shows, before it is drawn. `animated` is always false.
    open func viewWillAppear(_ animated: Bool) {}

    /// Called a turn of the event loop later.
    open func viewDidAppear(_ animated: Bool) {}

    /// Called when the view stops showing.
    open func viewWillDisappear(_ animated: Bool) {}

    /// Called right after that.
    open func viewDidDisappear(_ animated: Bool) {}

    /// Called before the view's `layoutSubviews`, while it shows.
    open func viewWillLayoutSubviews() {}

    /// Called after the view's `layoutSubviews`, while it shows.
    open func viewDidLayoutSubviews() {}

    private func adopt(_ view: View?) {
        viewIfLoaded?.controller = nil
        viewIfLoaded = view
        view?.controller = self
        guard let view, let early = earlyUndoManager.take() else { return }
        if let heir = view.ownUndoManager ?? view.inheritedUndoManager { _ = early.join(heir) }
    }

    var isShowing: Bool { visibility != .hidden }

    /// The host tells of each change.
    package func setShowing(_ isShowing: Bool) {
        switch (visibility, isShowing) {
        case (.hidden, true):
            visibility = .appearing
            viewWillAppear(false)
            viewIfLoaded?.scheduleLayout()
            DispatchQueue.main.async { [weak self] in self?.finishAppearing() }
        case (.appearing, false), (.shown, false):
            visibility = .hidden
            viewWillDisappear(false)
            viewDidDisappear(false)
        case (.hidden, false), (.appearing, true), (.shown, true):
            break
        }
    }

    private func finishAppearing() {
        guard visibility == .appearing else { return }
        visibility = .shown
        viewIfLoaded?.layOutIfDue()
        viewDidAppear(false)
    }

    // MARK: Title and editing

    /// The window's title. Setting it sets the navigation item's too.
    open var title: String? { didSet { navigationItem.title = title } }

    /// Whether the content is being edited. Setting it calls ``setEditing(_:animated:)``.
    open var isEditing: Bool {
        get { isInEditMode }
        set { setEditing(newValue, animated: false) }
    }

    /// A button that says Edit or Done, and toggles ``isEditing``.
    public private(set) lazy var editButtonItem = BarButtonItem(title: tr("Edit")) { [weak self] in
        guard let self else { return }
        setEditing(!isEditing, animated: true)
    }

    /// Starts or ends editing. An override must call it.
    open func setEditing(_ editing: Bool, animated: Bool) {
        isInEditMode = editing
        editButtonItem.title = editing ? tr("Done") : tr("Edit")
        editButtonItem.style = editing ? .done : .plain
    }

    // MARK: Undo and paste

    /// Where changes are recorded, even before there is a view. Override it to give the views a manager of your own.
    open var undoManager: UndoManager? {
        if let view = viewIfLoaded { return view.ownUndoManager ?? view.inheritedUndoManager }
        if earlyUndoManager == nil { earlyUndoManager = UndoManager() }
        return earlyUndoManager
    }

    /// Whether ``becomeFirstResponder()`` succeeds. By default, false.
    open var canBecomeFirstResponder: Bool { false }

    /// Has undo and paste go to this controller while no view has the focus. Returns whether they now do.
    @discardableResult open func becomeFirstResponder() -> Bool {
        guard canBecomeFirstResponder, let window = viewIfLoaded?.window else { return false }
        window.standInForFocus = viewIfLoaded
        return true
    }

    /// Undoes ``becomeFirstResponder()``.
    @discardableResult open func resignFirstResponder() -> Bool {
        if let window = viewIfLoaded?.window, window.standInForFocus === viewIfLoaded { window.standInForFocus = nil }
        return true
    }

    /// Takes the pasted or dropped items that match `pasteConfiguration`. Loads must start before it returns.
    open func paste(itemProviders: [ItemProvider]) {}

    /// Override it to refuse items that the paste configuration would accept.
    open func canPaste(_ itemProviders: [ItemProvider]) -> Bool { true }

    // MARK: Children

    /// Keeps a controller as a part of this one. Add its view yourself, and then call its ``didMove(toParent:)``.
    public func addChild(_ child: ViewController) {
        child.removeFromParent()
        child.willMove(toParent: self)
        child.parent = self
        children.append(child)
    }

    /// Undoes ``addChild(_:)``.
    public func removeFromParent() {
        guard let former = parent.take() else { return }
        former.children.removeAll { $0 === self }
        didMove(toParent: nil)
    }

    /// Called before the controller gets a parent, or loses it.
    open func willMove(toParent parent: ViewController?) {}

    /// Called after the controller has got a parent, or lost it.
    open func didMove(toParent parent: ViewController?) {}
}

extension View {
    /// Tells the controllers in this view whether they show. A toolkit does that by itself, for each of its widgets.
    func tellControllersWithoutToolkit() {
        guard backing == nil else { return }
        controller?.setShowing(window != nil)
        for subview in subviews { subview.tellControllersWithoutToolkit() }
    }
}
