// One import gives an app items and geometry too, as `import UIKit` does.
@_exported import Foundation
@_exported import ToteLayout
@_exported import ToteTransfer
