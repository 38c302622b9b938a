# Nothing above the version check may need a recent Python.
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Python 3.11 or later is needed; this is " + sys.version.split()[0] + ".")

from tools.commands import main

sys.exit(main(sys.argv[1:]))
