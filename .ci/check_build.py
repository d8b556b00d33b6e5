"""Fails unless the installed Tivit is compiled, and holds every catalogue and other data file.

`setup.py` falls back to plain Python in silence, so a build that succeeds proves neither.
"""

import sys
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import engine
from engine.draughts.computer import alpha_beta
from engine.draughts.rules import packed_generator

SOURCE = Path(__file__).resolve().parents[1]
INSTALLED = Path(engine.__file__).parents[1]

faults = [
    f"{module.__name__} is not compiled"
    for module in (packed_generator, alpha_beta)
    if not module.__file__.endswith(tuple(EXTENSION_SUFFIXES))
]
faults += [
    f"{file.relative_to(SOURCE)} is not in the wheel"
    for package in ("bot", "engine")
    for file in (SOURCE / package).rglob("*.*")
    if file.suffix != ".pyc" and not (INSTALLED / file.relative_to(SOURCE)).exists()
]
sys.exit("\n".join(faults) or None)
