"""The environment variables that numpy's libraries read as they load."""

import os

_SETTINGS = {
    # The expert's matrices are tiny, and a pool of threads would only fight the window for the processor.
    "OPENBLAS_NUM_THREADS": "1",
    "VECLIB_MAXIMUM_THREADS": "1",
    # Unless this is set, importing numpy sets it and then removes it.
    "OPENBLAS_MAIN_FREE": "1",
}


def prepare_for_numpy() -> None:
    """Call it before any thread starts: setting a variable can crash a thread that is reading another."""
    for name, value in _SETTINGS.items():
        os.environ.setdefault(name, value)
