import AppPlatform
import Foundation

exit(Command.run(Arguments.ofProcess))
