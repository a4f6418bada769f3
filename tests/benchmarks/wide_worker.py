"""A process that runs each line of Python that it is sent, as a notebook would."""

import io
import json
import sys
from contextlib import redirect_stdout

names = {}
for line in sys.stdin:
    with redirect_stdout(io.StringIO()):
        try:
            exec(json.loads(line), names)
        except SystemExit as end:  # of the command line
            if end.code:
                raise
    print("null", flush=True)
