@_exported import Tote

/// The name that iOS gives to `ItemProvider`.
public typealias NSItemProvider = ItemProvider
/// The name that iOS gives to `ItemProviderReading`.
public typealias NSItemProviderReading = ItemProviderReading
/// The name that iOS gives to `ItemProviderWriting`.
public typealias NSItemProviderWriting = ItemProviderWriting
/// The name that iOS gives to `ItemProviderRepresentationVisibility`.
public typealias NSItemProviderRepresentationVisibility = ItemProviderRepresentationVisibility
/// The name that iOS gives to `ItemProviderFileOptions`.
public typealias NSItemProviderFileOptions = ItemProviderFileOptions
/// The name that iOS gives to `ContentType`.
public typealias UTType = ContentType
/// The name that iOS gives to `Transform`.
public typealias CGAffineTransform = Transform
/// The name that iOS gives to `Interaction`.
public typealias UIInteraction = Interaction
/// The name that iOS gives to `DragInteraction`.
public typealias UIDragInteraction = DragInteraction
/// The name that iOS gives to `DragInteractionDelegate`.
public typealias UIDragInteractionDelegate = DragInteractionDelegate
/// The name that iOS gives to `DropInteraction`.
public typealias UIDropInteraction = DropInteraction
/// The name that iOS gives to `DropInteractionDelegate`.
public typealias UIDropInteractionDelegate = DropInteractionDelegate
/// The name that iOS gives to `DragItem`.
public typealias UIDragItem = DragItem
/// The name that iOS gives to `DragSession`.
public typealias UIDragSession = DragSession
/// The name that iOS gives to `DropSession`.
public typealias UIDropSession = DropSession
/// The name that iOS gives to `DragDropSession`.
public typealias UIDragDropSession = DragDropSession
/// The name that iOS gives to `DropProposal`.
public typealias UIDropProposal = DropProposal
/// The name that iOS gives to `DropOperation`.
public typealias UIDropOperation = DropOperation
/// The name that iOS gives to `DropSessionProgressIndicatorStyle`.
public typealias UIDropSessionProgressIndicatorStyle = DropSessionProgressIndicatorStyle
/// The name that iOS gives to `DragAnimating`.
public typealias UIDragAnimating = DragAnimating
/// The name that iOS gives to `ViewAnimatingPosition`.
public typealias UIViewAnimatingPosition = ViewAnimatingPosition
/// The name that iOS gives to `DragPreview`.
public typealias UIDragPreview = DragPreview
/// The name that iOS gives to `TargetedDragPreview`.
public typealias UITargetedDragPreview = TargetedDragPreview
/// The name that iOS gives to `DragPreviewParameters`.
public typealias UIDragPreviewParameters = DragPreviewParameters
/// The name that iOS gives to `DragPreviewTarget`.
public typealias UIDragPreviewTarget = DragPreviewTarget
/// The name that iOS gives to `View`.
public typealias UIView = View
/// The name that iOS gives to `Tote.Window`.
public typealias UIWindow = Tote.Window
/// The name that iOS gives to `Label`.
public typealias UILabel = Label
/// The name that iOS gives to `ImageView`.
public typealias UIImageView = ImageView
/// The name that iOS gives to `ActivityIndicatorView`.
public typealias UIActivityIndicatorView = ActivityIndicatorView
/// The name that iOS gives to `Image`.
public typealias UIImage = Image
/// The name that iOS gives to `Color`.
public typealias UIColor = Color
/// The name that iOS gives to `BezierPath`.
public typealias UIBezierPath = BezierPath
/// The name that iOS gives to `DataSourceModelAssociation`.
public typealias UIDataSourceModelAssociation = DataSourceModelAssociation
/// The name that iOS gives to `EdgeInsets`.
public typealias UIEdgeInsets = EdgeInsets
/// The name that iOS gives to `TableView`.
public typealias UITableView = TableView
/// The name that iOS gives to `TableViewCell`.
public typealias UITableViewCell = TableViewCell
/// The name that iOS gives to `TableViewDataSource`.
public typealias UITableViewDataSource = TableViewDataSource
/// The name that iOS gives to `TableViewDelegate`.
public typealias UITableViewDelegate = TableViewDelegate
/// The name that iOS gives to `TableViewDragDelegate`.
public typealias UITableViewDragDelegate = TableViewDragDelegate
/// The name that iOS gives to `TableViewDropDelegate`.
public typealias UITableViewDropDelegate = TableViewDropDelegate
/// The name that iOS gives to `TableViewDropCoordinator`.
public typealias UITableViewDropCoordinator = TableViewDropCoordinator
/// The name that iOS gives to `TableViewDropProposal`.
public typealias UITableViewDropProposal = TableViewDropProposal
/// The name that iOS gives to `TableViewDropPlaceholder`.
public typealias UITableViewDropPlaceholder = TableViewDropPlaceholder
/// The name that iOS gives to `CollectionView`.
public typealias UICollectionView = CollectionView
/// The name that iOS gives to `CollectionViewCell`.
public typealias UICollectionViewCell = CollectionViewCell
/// The name that iOS gives to `CollectionViewLayout`.
public typealias UICollectionViewLayout = CollectionViewLayout
/// The name that iOS gives to `CollectionViewFlowLayout`.
public typealias UICollectionViewFlowLayout = CollectionViewFlowLayout
/// The name that iOS gives to `CollectionViewDataSource`.
public typealias UICollectionViewDataSource = CollectionViewDataSource
/// The name that iOS gives to `CollectionViewDelegate`.
public typealias UICollectionViewDelegate = CollectionViewDelegate
/// The name that iOS gives to `CollectionViewDragDelegate`.
public typealias UICollectionViewDragDelegate = CollectionViewDragDelegate
/// The name that iOS gives to `CollectionViewDropDelegate`.
public typealias UICollectionViewDropDelegate = CollectionViewDropDelegate
/// The name that iOS gives to `CollectionViewDropCoordinator`.
public typealias UICollectionViewDropCoordinator = CollectionViewDropCoordinator
/// The name that iOS gives to `CollectionViewDropProposal`.
public typealias UICollectionViewDropProposal = CollectionViewDropProposal
/// The name that iOS gives to `CollectionViewDropPlaceholder`.
public typealias UICollectionViewDropPlaceholder = CollectionViewDropPlaceholder
/// The name that iOS gives to `TextField`.
public typealias UITextField = TextField
/// The name that iOS gives to `TextView`.
public typealias UITextView = TextView
/// The name that iOS gives to `TextInput`.
public typealias UITextInput = TextInput
/// The name that iOS gives to `TextPosition`.
public typealias UITextPosition = TextPosition
/// The name that iOS gives to `TextRange`.
public typealias UITextRange = TextRange
/// The name that iOS gives to `TextDraggable`.
public typealias UITextDraggable = TextDraggable
/// The name that iOS gives to `TextDroppable`.
public typealias UITextDroppable = TextDroppable
/// The name that iOS gives to `TextDragDelegate`.
public typealias UITextDragDelegate = TextDragDelegate
/// The name that iOS gives to `TextDropDelegate`.
public typealias UITextDropDelegate = TextDropDelegate
/// The name that iOS gives to `TextDragRequest`.
public typealias UITextDragRequest = TextDragRequest
/// The name that iOS gives to `TextDropRequest`.
public typealias UITextDropRequest = TextDropRequest
/// The name that iOS gives to `TextDropProposal`.
public typealias UITextDropProposal = TextDropProposal
/// The name that iOS gives to `TextDropEditability`.
public typealias UITextDropEditability = TextDropEditability
/// The name that iOS gives to `SpringLoadedInteraction`.
public typealias UISpringLoadedInteraction = SpringLoadedInteraction
/// The name that iOS gives to `SpringLoadedInteractionBehavior`.
public typealias UISpringLoadedInteractionBehavior = SpringLoadedInteractionBehavior
/// The name that iOS gives to `SpringLoadedInteractionEffect`.
public typealias UISpringLoadedInteractionEffect = SpringLoadedInteractionEffect
/// The name that iOS gives to `SpringLoadedInteractionContext`.
public typealias UISpringLoadedInteractionContext = SpringLoadedInteractionContext
/// The name that iOS gives to `SpringLoadedInteractionEffectState`.
public typealias UISpringLoadedInteractionEffectState = SpringLoadedInteractionEffectState
/// The name that iOS gives to `PasteConfiguration`.
public typealias UIPasteConfiguration = PasteConfiguration
/// The name that iOS gives to `Pasteboard`.
public typealias UIPasteboard = Pasteboard
/// The name that iOS gives to `TargetedDragPreview`.
public typealias UITargetedPreview = TargetedDragPreview
/// The name that iOS gives to `DragPreviewParameters`.
public typealias UIPreviewParameters = DragPreviewParameters
/// The name that iOS gives to `DragPreviewTarget`.
public typealias UIPreviewTarget = DragPreviewTarget
/// The name that iOS gives to `ListDropItem`.
public typealias UITableViewDropItem = ListDropItem
/// The name that iOS gives to `ListDropItem`.
public typealias UICollectionViewDropItem = ListDropItem
/// The name that iOS gives to `DropPlaceholderContext`.
public typealias UITableViewDropPlaceholderContext = DropPlaceholderContext
/// The name that iOS gives to `DropPlaceholderContext`.
public typealias UICollectionViewDropPlaceholderContext = DropPlaceholderContext
/// The name that iOS gives to `ViewController`.
public typealias UIViewController = ViewController
/// The name that iOS gives to `NavigationItem`.
public typealias UINavigationItem = NavigationItem
/// The name that iOS gives to `BarButtonItem`.
public typealias UIBarButtonItem = BarButtonItem
/// The name that iOS gives to `ViewLayer`.
public typealias CALayer = ViewLayer
/// The name that iOS gives to `Color`.
public typealias CGColor = Color
/// The name that iOS gives to `BezierPath`.
public typealias CGPath = BezierPath
/// The name that iOS gives to `LabelFont`.
public typealias UIFont = LabelFont
/// The name that iOS gives to `AccessibilityLocationDescriptor`.
public typealias UIAccessibilityLocationDescriptor = AccessibilityLocationDescriptor
/// The name that iOS gives to `TextPasteDelegate`.
public typealias UITextPasteDelegate = TextPasteDelegate
/// The name that iOS gives to `TextPasteItem`.
public typealias UITextPasteItem = TextPasteItem
/// The name that iOS gives to `TextPasteConfigurationSupporting`.
public typealias UITextPasteConfigurationSupporting = TextPasteConfigurationSupporting
