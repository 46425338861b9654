"""mypyc's unboxed types.

`i64` wraps silently when compiled and grows when interpreted, so keep every
intermediate value within 63 bits.
"""

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

__all__ = ["append", "i64", "mypyc_attr", "vec"]
