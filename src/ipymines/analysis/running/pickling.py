"""Sending a class to other processes."""

import pickle
import sys
from contextlib import suppress


def pickle_with_code(ai_class: type) -> bytes:
    """Pickle a class with its code, where pickle would give only its module's name.

    Every student's module is named `minesweeper`, and a worker that imported one would keep it.
    """
    try:
        import cloudpickle  # type: ignore[import-untyped]
    except ModuleNotFoundError:
        try:
            from joblib.externals import cloudpickle  # where joblib kept it before 1.6
        except ImportError:
            return pickle.dumps(ai_class)
    module = sys.modules.get(ai_class.__module__)
    if module and module.__name__ not in cloudpickle.list_registry_pickle_by_value():
        cloudpickle.register_pickle_by_value(module)
        try:
            with suppress(TypeError, pickle.PicklingError):  # it uses a lock or a file, say
                return bytes(cloudpickle.dumps(ai_class))
        finally:
            cloudpickle.unregister_pickle_by_value(module)
    return bytes(cloudpickle.dumps(ai_class))
