"""pandas, imported when a table is first made. It takes longer than reading and refusing any input."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__all__ = ["pd"]

if TYPE_CHECKING:
    import pandas as pd
else:

    class _Pandas:
        def __getattr__(self, name: str) -> Any:
            setattr(self, name, value := getattr(import_module("pandas"), name))
            return value

    pd = _Pandas()
