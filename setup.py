"""Compiles the engine's hot modules with mypyc. Failing that, they run as plain Python."""

import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

HOT = (
    "rules/bits",
    "rules/move",
    "rules/packed_generator",
    "rules/generator",
    "rules/king_steps",
    "rules/perft",
    "rules/draws",
    "rules/ruleset",
    "endgames/tables",
    "position",
    "game",
    "computer/evaluation",
    "computer/move_ordering",
    "computer/transposition_table",
    "computer/line",
    "computer/alpha_beta",
    "computer/search",
)
RECORDS = ("scanner", "replay")
CHEBACHE = ("path", "stacks", "board", "moves", "generator")
TRAINING = ("draughts/descent", "draughts/retrograde", "draughts/self_play")


class AllOrNothing(build_ext):
    """The compiled modules share one library, so a part of them is of no use."""

    def run(self) -> None:
        try:
            super().run()
        except (CCompilerError, ExecError, PlatformError) as error:
            self.warn(f"The engine will run as plain Python: {error}")
            for module in self.extensions:
                Path(self.get_ext_fullpath(module.name)).unlink(missing_ok=True)
            self.extensions = []


def extensions() -> list[Extension]:
    # An editable install is left alone: a compiled module would hide every edit to its source.
    if "bdist_wheel" not in sys.argv and "build_ext" not in sys.argv:
        return []
    try:
        from mypyc.build import mypycify
    except ImportError:
        return []

    paths = [f"engine/draughts/{name}.py" for name in HOT]
    paths += [f"engine/records/{name}.py" for name in RECORDS]
    paths += [f"engine/chebache/rules/{name}.py" for name in CHEBACHE]
    if "--inplace" in sys.argv:  # as `make train` does, in a copy; no wheel holds these
        paths += [f"training/{name}.py" for name in TRAINING]
    # The build's environment has none of the dependencies, and no compiled module uses one.
    options = ["--config-file=", "--ignore-missing-imports"]
    return mypycify([*options, *paths], debug_level="0", group_name="engine.draughts.hot")


setup(ext_modules=extensions(), cmdclass={"build_ext": AllOrNothing})
