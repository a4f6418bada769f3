"""Rows as a DataFrame or as CSV."""

import csv
import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Any

from mailkit.notebook import extra

if TYPE_CHECKING:
    import pandas

Row = Sequence[object]
TIME = "datetime64[us, UTC]"


def data_frame(dtypes: Mapping[str, Any], rows: Iterable[Row]) -> "pandas.DataFrame":
    extra.require("pandas")
    import pandas

    columns = list(zip(*rows, strict=True)) or [()] * len(dtypes)
    series = {
        name: pandas.Series(column, dtype=dtype) for (name, dtype), column in zip(dtypes.items(), columns, strict=True)
    }
    return pandas.DataFrame(series)


def csv_chunks(names: Iterable[str], rows: Iterable[Row]) -> Iterator[bytes]:
    buffer = io.StringIO()
    writer = csv.writer(buffer, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(names)
    yield buffer.getvalue().encode("utf-8-sig")  # without the mark, Excel takes it for a legacy charset
    for row in rows:
        buffer.seek(0)
        buffer.truncate()
        writer.writerow([_cell(value) for value in row])
        yield buffer.getvalue().encode(errors="replace")


def _cell(value: object) -> object:
    if isinstance(value, str) and value.lstrip().startswith(tuple("=+-@＝＋－＠")):
        return f"'{value}"  # a spreadsheet would run it as a formula
    return value.isoformat() if isinstance(value, datetime) else value
