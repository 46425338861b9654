"""Python runs this early in its start, so what it saves includes most of Pyodide's own imports."""

import gc
import zipimport
from functools import lru_cache

# Imports make tens of thousands of objects, and keep nearly all of them.
gc.set_threshold(100_000)
# zipimport reads each module once to learn its file's name, and then again to run it.
zipimport._get_module_code = lru_cache(1)(zipimport._get_module_code)  # type: ignore[attr-defined]
