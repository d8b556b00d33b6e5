"""The 21 different rolls, and how likely each is."""

from typing import Final

import numpy as np

ROLLS: Final = [(high, low) for high in range(1, 7) for low in range(1, high + 1)]
ODDS: Final = np.array([(1 if high == low else 2) / 36 for high, low in ROLLS], np.float32)
