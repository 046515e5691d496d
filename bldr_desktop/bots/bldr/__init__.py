"""BLDR's bots and its coach. All of them go by one seat's view."""

import os

# The expert's matrices are tiny, and a pool of threads would only fight the window for the processor.
for _threads in ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ.setdefault(_threads, "1")
