"""Makes the data in resources/bots/. docs/dev/bots.md has the commands."""

import os

# One thread is as fast on matrices this small, and always adds in the same order.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
