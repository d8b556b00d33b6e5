"""How long the seeded loops run. TIVIT_LONG=1 makes it the long run."""

import os


def rounds(quick, long):
    return long if os.environ.get("TIVIT_LONG") else quick
