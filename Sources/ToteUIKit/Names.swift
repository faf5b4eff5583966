@_exported import Tote

/// `ItemProvider`, by its name on iOS.
public typealias NSItemProvider = ItemProvider
/// `ItemProviderReading`, by its name on iOS.
public typealias NSItemProviderReading = ItemProviderReading
/// `ItemProviderWriting`, by its name on iOS.
public typealias NSItemProviderWriting = ItemProviderWriting
/// `ItemProviderRepresentationVisibility`, by its name on iOS.
public typealias NSItemProviderRepresentationVisibility = ItemProviderRepresentationVisibility
/// `ItemProviderFileOptions`, by its name on iOS.
public typealias NSItemProviderFileOptions = ItemProviderFileOptions
/// `ContentType`, by its name on iOS.
public typealias UTType = ContentType
/// `Transform`, by its name on iOS.
public typealias CGAffineTransform = Transform
/// `Interaction`, by its name on iOS.
public typealias UIInteraction = Interaction
/// `DragInteraction`, by its name on iOS.
public typealias UIDragInteraction = DragInteraction
/// `DragInteractionDelegate`, by its name on iOS.
public typealias UIDragInteractionDelegate = DragInteractionDelegate
/// `DropInteraction`, by its name on iOS.
public typealias UIDropInteraction = DropInteraction
/// `DropInteractionDelegate`, by its name on iOS.
public typealias UIDropInteractionDelegate = DropInteractionDelegate
/// `DragItem`, by its name on iOS.
public typealias UIDragItem = DragItem
/// `DragSession`, by its name on iOS.
public typealias UIDragSession = DragSession
/// `DropSession`, by its name on iOS.
public typealias UIDropSession = DropSession
/// `DragDropSession`, by its name on iOS.
public typealias UIDragDropSession = DragDropSession
/// `DropProposal`, by its name on iOS.
public typealias UIDropProposal = DropProposal
/// `DropOperation`, by its name on iOS.
public typealias UIDropOperation = DropOperation
/// `DropSessionProgressIndicatorStyle`, by its name on iOS.
public typealias UIDropSessionProgressIndicatorStyle = DropSessionProgressIndicatorStyle
/// `DragAnimating`, by its name on iOS.
public typealias UIDragAnimating = DragAnimating
/// `ViewAnimatingPosition`, by its name on iOS.
public typealias UIViewAnimatingPosition = ViewAnimatingPosition
/// `DragPreview`, by its name on iOS.
public typealias UIDragPreview = DragPreview
/// `TargetedDragPreview`, by its name on iOS.
public typealias UITargetedDragPreview = TargetedDragPreview
/// `DragPreviewParameters`, by its name on iOS.
public typealias UIDragPreviewParameters = DragPreviewParameters
/// `DragPreviewTarget`, by its name on iOS.
public typealias UIDragPreviewTarget = DragPreviewTarget
/// `View`, by its name on iOS.
public typealias UIView = View
/// `Tote.Window`, by its name on iOS.
public typealias UIWindow = Tote.Window
/// `Label`, by its name on iOS.
public typealias UILabel = Label
/// `ImageView`, by its name on iOS.
public typealias UIImageView = ImageView
/// `ActivityIndicatorView`, by its name on iOS.
public typealias UIActivityIndicatorView = ActivityIndicatorView
/// `Image`, by its name on iOS.
public typealias UIImage = Image
/// `Color`, by its name on iOS.
public typealias UIColor = Color
/// `BezierPath`, by its name on iOS.
public typealias UIBezierPath = BezierPath
/// `DataSourceModelAssociation`, by its name on iOS.
public typealias UIDataSourceModelAssociation = DataSourceModelAssociation
/// `EdgeInsets`, by its name on iOS.
public typealias UIEdgeInsets = EdgeInsets
/// `TableView`, by its name on iOS.
public typealias UITableView = TableView
/// `TableViewCell`, by its name on iOS.
public typealias UITableViewCell = TableViewCell
/// `TableViewDataSource`, by its name on iOS.
public typealias UITableViewDataSource = TableViewDataSource
/// `TableViewDelegate`, by its name on iOS.
public typealias UITableViewDelegate = TableViewDelegate
/// `TableViewDragDelegate`, by its name on iOS.
public typealias UITableViewDragDelegate = TableViewDragDelegate
/// `TableViewDropDelegate`, by its name on iOS.
public typealias UITableViewDropDelegate = TableViewDropDelegate
/// `TableViewDropCoordinator`, by its name on iOS.
public typealias UITableViewDropCoordinator = TableViewDropCoordinator
/// `TableViewDropProposal`, by its name on iOS.
public typealias UITableViewDropProposal = TableViewDropProposal
/// `TableViewDropPlaceholder`, by its name on iOS.
public typealias UITableViewDropPlaceholder = TableViewDropPlaceholder
/// `CollectionView`, by its name on iOS.
public typealias UICollectionView = CollectionView
/// `CollectionViewCell`, by its name on iOS.
public typealias UICollectionViewCell = CollectionViewCell
/// `CollectionViewLayout`, by its name on iOS.
public typealias UICollectionViewLayout = CollectionViewLayout
/// `CollectionViewFlowLayout`, by its name on iOS.
public typealias UICollectionViewFlowLayout = CollectionViewFlowLayout
/// `CollectionViewDataSource`, by its name on iOS.
public typealias UICollectionViewDataSource = CollectionViewDataSource
/// `CollectionViewDelegate`, by its name on iOS.
public typealias UICollectionViewDelegate = CollectionViewDelegate
/// `CollectionViewDragDelegate`, by its name on iOS.
public typealias UICollectionViewDragDelegate = CollectionViewDragDelegate
/// `CollectionViewDropDelegate`, by its name on iOS.
public typealias UICollectionViewDropDelegate = CollectionViewDropDelegate
/// `CollectionViewDropCoordinator`, by its name on iOS.
public typealias UICollectionViewDropCoordinator = CollectionViewDropCoordinator
/// `CollectionViewDropProposal`, by its name on iOS.
public typealias UICollectionViewDropProposal = CollectionViewDropProposal
/// `CollectionViewDropPlaceholder`, by its name on iOS.
public typealias UICollectionViewDropPlaceholder = CollectionViewDropPlaceholder
/// `TextField`, by its name on iOS.
public typealias UITextField = TextField
/// `TextView`, by its name on iOS.
public typealias UITextView = TextView
/// `TextInput`, by its name on iOS.
public typealias UITextInput = TextInput
/// `TextPosition`, by its name on iOS.
public typealias UITextPosition = TextPosition
/// `TextRange`, by its name on iOS.
public typealias UITextRange = TextRange
/// `TextDraggable`, by its name on iOS.
public typealias UITextDraggable = TextDraggable
/// `TextDroppable`, by its name on iOS.
public typealias UITextDroppable = TextDroppable
/// `TextDragDelegate`, by its name on iOS.
public typealias UITextDragDelegate = TextDragDelegate
/// `TextDropDelegate`, by its name on iOS.
public typealias UITextDropDelegate = TextDropDelegate
/// `TextDragRequest`, by its name on iOS.
public typealias UITextDragRequest = TextDragRequest
/// `TextDropRequest`, by its name on iOS.
public typealias UITextDropRequest = TextDropRequest
/// `TextDropProposal`, by its name on iOS.
public typealias UITextDropProposal = TextDropProposal
/// `TextDropEditability`, by its name on iOS.
public typealias UITextDropEditability = TextDropEditability
/// `SpringLoadedInteraction`, by its name on iOS.
public typealias UISpringLoadedInteraction = SpringLoadedInteraction
/// `SpringLoadedInteractionBehavior`, by its name on iOS.
public typealias UISpringLoadedInteractionBehavior = SpringLoadedInteractionBehavior
/// `SpringLoadedInteractionEffect`, by its name on iOS.
public typealias UISpringLoadedInteractionEffect = SpringLoadedInteractionEffect
/// `SpringLoadedInteractionContext`, by its name on iOS.
public typealias UISpringLoadedInteractionContext = SpringLoadedInteractionContext
/// `SpringLoadedInteractionEffectState`, by its name on iOS.
public typealias UISpringLoadedInteractionEffectState = SpringLoadedInteractionEffectState
/// `PasteConfiguration`, by its name on iOS.
public typealias UIPasteConfiguration = PasteConfiguration
/// `Pasteboard`, by its name on iOS.
public typealias UIPasteboard = Pasteboard
/// `TargetedDragPreview`, by its name on iOS.
public typealias UITargetedPreview = TargetedDragPreview
/// `DragPreviewParameters`, by its name on iOS.
public typealias UIPreviewParameters = DragPreviewParameters
/// `DragPreviewTarget`, by its name on iOS.
public typealias UIPreviewTarget = DragPreviewTarget
/// `ListDropItem`, by its name on iOS.
public typealias UITableViewDropItem = ListDropItem
/// `ListDropItem`, by its name on iOS.
public typealias UICollectionViewDropItem = ListDropItem
/// `DropPlaceholderContext`, by its name on iOS.
public typealias UITableViewDropPlaceholderContext = DropPlaceholderContext
/// `DropPlaceholderContext`, by its name on iOS.
public typealias UICollectionViewDropPlaceholderContext = DropPlaceholderContext
/// `ViewController`, by its name on iOS.
public typealias UIViewController = ViewController
/// `NavigationItem`, by its name on iOS.
public typealias UINavigationItem = NavigationItem
/// `BarButtonItem`, by its name on iOS.
public typealias UIBarButtonItem = BarButtonItem
/// `ViewLayer`, by its name on iOS.
public typealias CALayer = ViewLayer
/// `Color`, by its name on iOS.
public typealias CGColor = Color
/// `BezierPath`, by its name on iOS.
public typealias CGPath = BezierPath
/// `LabelFont`, by its name on iOS.
public typealias UIFont = LabelFont
/// `AccessibilityLocationDescriptor`, by its name on iOS.
public typealias UIAccessibilityLocationDescriptor = AccessibilityLocationDescriptor
/// `TextPasteDelegate`, by its name on iOS.
public typealias UITextPasteDelegate = TextPasteDelegate
/// `TextPasteItem`, by its name on iOS.
public typealias UITextPasteItem = TextPasteItem
/// `TextPasteConfigurationSupporting`, by its name on iOS.
public typealias UITextPasteConfigurationSupporting = TextPasteConfigurationSupporting
