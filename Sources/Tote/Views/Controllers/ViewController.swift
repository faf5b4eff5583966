import Foundation
internal import ToteBase

/// An object that owns a view, and is told when that view loads, appears and disappears.
///
/// Subclass it to hold the code of one screen, or of a part of one. It offers as much as code that is ported from iOS
/// needs, and it neither navigates between screens nor presents other controllers.
///
/// Show a controller with `Desktop.run(controller)`, or put its ``view`` in another view or in a GTK container.
/// Whatever holds the view then keeps the controller alive, so the controller can be the delegate of its own views.
///
/// A controller belongs to the main actor, and Tote calls all its methods there.
@MainActor open class ViewController {
    private enum Visibility { case hidden, appearing, shown }

    /// The title and the buttons that the window's header bar shows when you pass this controller to `Desktop.run`.
    public let navigationItem = NavigationItem()
    /// The controller's view, or nil if it has not been loaded yet. Unlike ``view``, it never loads the view.
    public private(set) var viewIfLoaded: View?
    /// The controller that this one was added to with ``addChild(_:)``, or nil if there is none.
    public private(set) weak var parent: ViewController?
    /// The controllers whose views are parts of this controller's view, in the order in which they were added.
    public private(set) var children: [ViewController] = []

    /// The size that the view starts with, since code from iOS counts on real bounds in `viewDidLoad`.
    package var expectedSize = CGSize(width: 480, height: 480)
    private var visibility = Visibility.hidden
    private var isLoadingView = false
    private var isInEditMode = false
    /// Records until there is a view.
    private var earlyUndoManager: UndoManager?

    /// Makes a controller whose view is not loaded yet. Pass nil for both parameters.
    ///
    /// - Parameters:
    ///   - nibName: On iOS, the name of a file that describes the views. Linux has no such files, so the program stops
    ///     unless it is nil.
    ///   - bundle: On iOS, the bundle that holds that file. It is ignored.
    public init(nibName: String?, bundle: Bundle?) {
        precondition(nibName == nil, "There are no nibs on Linux. Pass nil, and make the views in loadView().")
    }

    /// Makes a controller whose view is not loaded yet.
    public convenience init() { self.init(nibName: nil, bundle: nil) }

    /// Always returns nil, since Tote can't read a controller from an archived interface, which iOS calls a storyboard.
    ///
    /// It exists so that a subclass can be written as it is on iOS.
    ///
    /// - Parameter coder: The archive to read from. It is ignored.
    public required init?(coder: NSCoder) { nil }

    // MARK: The view

    /// The controller's view, which is loaded the first time that you read this property.
    ///
    /// To use a view of your own, set this property in ``loadView()``.
    public var view: View! {
        get {
            loadViewIfNeeded()
            return viewIfLoaded
        }
        set { adopt(newValue) }
    }

    /// Whether the controller has its view yet. Reading it does not load the view.
    public var isViewLoaded: Bool { viewIfLoaded != nil }

    /// Loads the view by calling ``loadView()`` and then ``viewDidLoad()``, unless the controller has a view already.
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

    /// Makes the controller's view and assigns it to ``view``.
    ///
    /// It is called when the view is first needed, and by default it makes an empty view. An override must set
    /// ``view``, and must not read it before that, or the program stops.
    open func loadView() { view = View() }

    /// Tells the controller that its view has been loaded. Override it to add subviews and interactions.
    ///
    /// It is called right after ``loadView()``. The view's size is only a guess until the view shows, so give the
    /// subviews an `autoresizingMask`, or place them in ``viewDidLayoutSubviews()``. The default does nothing.
    open func viewDidLoad() {}

    /// Tells the controller that its view is about to show.
    ///
    /// It is called each time that the view comes to be in a window that shows, before the view is drawn. The default
    /// does nothing.
    ///
    /// - Parameter animated: Whether the appearance is animated. Tote always passes false.
    open func viewWillAppear(_ animated: Bool) {}

    /// Tells the controller that its view shows.
    ///
    /// It is called one turn of the event loop after ``viewWillAppear(_:)``, unless the view has stopped showing by
    /// then. The default does nothing.
    ///
    /// - Parameter animated: Whether the appearance was animated. Tote always passes false.
    open func viewDidAppear(_ animated: Bool) {}

    /// Tells the controller that its view is ceasing to show.
    ///
    /// It is called each time that the view stops showing, as when it leaves its window. The default does nothing.
    ///
    /// - Parameter animated: Whether the disappearance is animated. Tote always passes false.
    open func viewWillDisappear(_ animated: Bool) {}

    /// Tells the controller that its view has stopped showing.
    ///
    /// It is called right after ``viewWillDisappear(_:)``. The default does nothing.
    ///
    /// - Parameter animated: Whether the disappearance was animated. Tote always passes false.
    open func viewDidDisappear(_ animated: Bool) {}

    /// Tells the controller that its view is about to position its subviews.
    ///
    /// It is called before each call of the view's ``View/layoutSubviews()``, but only while the view shows. The
    /// default does nothing.
    open func viewWillLayoutSubviews() {}

    /// Tells the controller that its view has positioned its subviews. Override it to set frames that depend on the
    /// view's size.
    ///
    /// It is called after each call of the view's ``View/layoutSubviews()``, but only while the view shows. The default
    /// does nothing.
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

    /// The controller's title, which becomes the window's if you pass the controller to `Desktop.run`.
    ///
    /// Setting it also sets the title of ``navigationItem``.
    open var title: String? { didSet { navigationItem.title = title } }

    /// Whether the user is editing the controller's content. It is false at first.
    ///
    /// Setting it calls ``setEditing(_:animated:)`` without animation.
    open var isEditing: Bool {
        get { isInEditMode }
        set { setEditing(newValue, animated: false) }
    }

    /// A button for the header bar that toggles ``isEditing``. It says Edit, or Done while the user is editing.
    ///
    /// It shows only once you give it to ``navigationItem``.
    public private(set) lazy var editButtonItem = BarButtonItem(title: tr("Edit")) { [weak self] in
        guard let self else { return }
        setEditing(!isEditing, animated: true)
    }

    /// Starts or ends editing, and updates ``editButtonItem`` to match.
    ///
    /// It is called when ``isEditing`` is set and when the user presses that button. Override it to change your views,
    /// and call `super` in the override.
    ///
    /// - Parameters:
    ///   - editing: True to start editing, or false to end it.
    ///   - animated: Whether an override should animate its changes. It is true when the user has pressed the button.
    open func setEditing(_ editing: Bool, animated: Bool) {
        isInEditMode = editing
        editButtonItem.title = editing ? tr("Done") : tr("Edit")
        editButtonItem.style = editing ? .done : .plain
    }

    // MARK: Undo and paste

    /// The undo manager that records the changes made in the controller's views.
    ///
    /// By default it is the view's manager. You can use it before the view is loaded, and the view's manager takes
    /// those steps over. Override it to give the views a manager of your own.
    open var undoManager: UndoManager? {
        if let view = viewIfLoaded { return view.ownUndoManager ?? view.inheritedUndoManager }
        if earlyUndoManager == nil { earlyUndoManager = UndoManager() }
        return earlyUndoManager
    }

    /// Whether the controller agrees to take the undo and paste commands while no view has the focus.
    ///
    /// It is false by default. Override it to return true, so that ``becomeFirstResponder()`` can succeed.
    open var canBecomeFirstResponder: Bool { false }

    /// Sends the window's undo and paste commands to this controller's view whenever no view has the focus.
    ///
    /// - Returns: Whether it succeeded. It fails if ``canBecomeFirstResponder`` is false, or if the view is in no
    ///   window.
    @discardableResult open func becomeFirstResponder() -> Bool {
        guard canBecomeFirstResponder, let window = viewIfLoaded?.window else { return false }
        window.standInForFocus = viewIfLoaded
        return true
    }

    /// Gives up the commands that ``becomeFirstResponder()`` sent to this controller, if it has them.
    ///
    /// - Returns: True, unless a subclass decides otherwise.
    @discardableResult open func resignFirstResponder() -> Bool {
        if let window = viewIfLoaded?.window, window.standInForFocus === viewIfLoaded { window.standInForFocus = nil }
        return true
    }

    /// Takes the items that the user has pasted or dropped on the controller's view. Override it to load them.
    ///
    /// It is called for items that match `pasteConfiguration`, once ``canPaste(_:)`` has agreed, unless the view has an
    /// ``View/onPaste`` closure. You may load the items later, under the rules of ``View/paste(itemProviders:)``. The
    /// default does nothing.
    ///
    /// - Parameter itemProviders: One provider for each matching item. A provider lists its item's formats and loads
    ///   its data.
    open func paste(itemProviders: [ItemProvider]) {}

    /// Returns whether the controller takes items that match its `pasteConfiguration`. Override it to refuse some.
    ///
    /// It is called before a paste, when a drag comes over the view, and again before the drop. The default returns
    /// true.
    ///
    /// - Parameter itemProviders: One provider for each matching item. Inspect their formats here, but don't load them.
    /// - Returns: False to refuse all of the items.
    open func canPaste(_ itemProviders: [ItemProvider]) -> Bool { true }

    // MARK: Children

    /// Makes another controller a child of this one, which then keeps it alive.
    ///
    /// It calls the child's ``willMove(toParent:)``. Afterwards, add the child's view to one of yours, and then call
    /// the child's ``didMove(toParent:)``.
    ///
    /// - Parameter child: The controller to add. If it has a parent already, it is removed from that first.
    public func addChild(_ child: ViewController) {
        child.removeFromParent()
        child.willMove(toParent: self)
        child.parent = self
        children.append(child)
    }

    /// Removes the controller from its parent's children, and then calls ``didMove(toParent:)`` with nil.
    ///
    /// It leaves the controller's view where it is, so remove that yourself. It does nothing if there is no parent.
    public func removeFromParent() {
        guard let former = parent.take() else { return }
        former.children.removeAll { $0 === self }
        didMove(toParent: nil)
    }

    /// Tells the controller that it is about to get a parent, or to lose it.
    ///
    /// ``addChild(_:)`` calls it for you. Before ``removeFromParent()``, call it yourself with nil. The default does
    /// nothing.
    ///
    /// - Parameter parent: The future parent, or nil if the controller is being removed.
    open func willMove(toParent parent: ViewController?) {}

    /// Tells the controller that it has got a parent, or has lost it.
    ///
    /// ``removeFromParent()`` calls it for you. After ``addChild(_:)``, call it yourself once you have added the
    /// child's view. The default does nothing.
    ///
    /// - Parameter parent: The parent, or nil if the controller has been removed.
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
