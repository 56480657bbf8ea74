"""The library's tables, one module for each feature. Times are milliseconds since the epoch."""

import importlib
import pkgutil

from sqlalchemy import BigInteger, Integer, MetaData

metadata = MetaData(
    naming_convention={
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "pk": "pk_%(table_name)s",
    }
)
# SQLite numbers rows by itself only if the key is declared as INTEGER, which is 64 bits wide there.
Serial = BigInteger().with_variant(Integer, "sqlite")
USER_TEXT = {"user_text": True}
"""The `info` of a column that may copy text from a page. Purging a secret scrubs every such column."""


def all_tables() -> MetaData:
    for module in pkgutil.iter_modules(__path__):
        importlib.import_module(f"{__name__}.{module.name}")
    return metadata
