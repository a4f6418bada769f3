"""A world is one empty account on one backend, and the means to act on it as another client would.

Each module here may list worlds in `WORLDS`, by name. The contract suite runs on all of them.
"""

import importlib
import pkgutil


def all_worlds():
    modules = (importlib.import_module(f"{__name__}.{found.name}") for found in pkgutil.iter_modules(__path__))
    return {name: world for module in modules for name, world in getattr(module, "WORLDS", {}).items()}
