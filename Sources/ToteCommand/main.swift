import Glibc
import ToteApps

exit(Command.main())
