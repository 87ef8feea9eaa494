"""Parquet. Columns that are not edited are written from Arrow to Arrow, so their types and values cannot change."""

from collections.abc import Iterator, Sequence
from typing import IO, Any

from unslant import extras
from unslant.corpus.sources.rows import Record, Written, with_value
from unslant.corpus.sources.source import BATCH_CHARACTERS, BATCH_ROWS, Batch, File, Layout, Reading, Source
from unslant.results import CATEGORIES, InputError

_ROW_GROUP_BYTES = 16_000_000


class Parquet(Source):
    def __init__(self, file: File, reading: Reading) -> None:
        super().__init__(file, reading)
        extras.require("files")
        if file.packing:
            raise InputError(f"{file.name}: Parquet is compressed inside; unpack this file, or drop {file.packing}")
        self._schema = self._open().schema_arrow

    def _open(self) -> Any:
        import pyarrow.parquet

        try:
            return pyarrow.parquet.ParquetFile(self.file.path, buffer_size=1 << 20, pre_buffer=False)
        except (OSError, pyarrow.ArrowException) as error:
            raise self._damaged(error) from None

    def _damaged(self, error: Exception) -> InputError:
        return InputError(f"{self.file.name}: not valid Parquet ({str(error).splitlines()[0]})")

    def cut(self) -> Iterator[Batch]:
        import pyarrow

        size, done = self.file.path.stat().st_size, 0
        with self._open() as file:
            total = file.metadata.num_rows
            for group in range(file.num_row_groups):
                facts = file.metadata.row_group(group)
                rows = 2 * BATCH_CHARACTERS * facts.num_rows // max(facts.total_byte_size, 1)
                try:
                    for batch in file.iter_batches(min(max(rows, 8), BATCH_ROWS), [group], use_threads=False):
                        yield Batch((done, batch), size * (done + len(batch)) // total)
                        done += len(batch)
                except (OSError, pyarrow.ArrowException) as error:
                    raise InputError(f"{self._damaged(error)}; {total - done:,} rows were not read") from None

    def parse(self, rows: tuple[int, Any]) -> Iterator[Record]:
        before, batch = rows
        columns = [_values(column) for column in batch.columns]
        for index, values in enumerate(zip(*columns, strict=True)):
            fields = dict(zip(batch.schema.names, values, strict=True))
            yield Record(self.file.name, before + index + 1, fields, raw=index)

    def output_name(self, layout: Layout) -> str:
        return self.file.relative

    def head(self, layout: Layout) -> bytes:
        return _piece(self._schema.empty_table(), [], layout)

    def write(self, batch: Batch, rows: Sequence[Written], layout: Layout) -> bytes:
        import pyarrow

        if not rows:
            return b""
        whole = batch.rows[1]
        table = pyarrow.Table.from_batches([whole.slice(row.record.raw, 1) for row in rows]).combine_chunks()
        changes = [row.changes for row in rows]
        for name in {key[0] for changed in changes for key in changed}:
            index = len(table.column_names) - 1 - table.column_names[::-1].index(name)
            values = [row.record.fields[str(name)] for row in rows]
            for at, changed in enumerate(changes):
                for key in (key for key in changed if key[0] == name):
                    values[at] = with_value(values[at], key[1:], changed[key])
            table = table.set_column(index, table.field(index), pyarrow.array(values, table.field(index).type))
        return _piece(table, rows, layout)

    def needs_finish(self, layout: Layout) -> bool:
        return True

    def finish(self, pieces: IO[bytes], output: IO[bytes]) -> None:
        import pyarrow.parquet

        def read() -> Iterator[Any]:
            while size := int.from_bytes(pieces.read(8)):
                yield pyarrow.ipc.open_stream(pieces.read(size)).read_all()

        tables = read()
        group, size = [next(tables)], 0
        with pyarrow.parquet.ParquetWriter(output, group[0].schema, compression="zstd") as writer:
            for table in tables:
                if size >= _ROW_GROUP_BYTES:
                    writer.write_table(pyarrow.concat_tables(group))
                    group, size = [], 0
                group.append(table)
                size += table.get_total_buffer_size()
            writer.write_table(pyarrow.concat_tables(group))


def _values(column: Any) -> list[Any]:
    """A value that Python cannot hold, such as a string that is not UTF-8, becomes its bytes or a description."""
    try:
        return list(column.to_pylist())
    except (ValueError, OverflowError):
        if len(column) > 1:
            return [_values(column.slice(index, 1))[0] for index in range(len(column))]
        return [column[0].as_buffer().to_pybytes() if hasattr(column[0], "as_buffer") else b"unreadable"]


def _piece(table: Any, rows: Sequence[Written], layout: Layout) -> bytes:
    """A table with our columns, in Arrow's stream format, after its length."""
    import pyarrow

    table = table.select([index for index, name in enumerate(table.column_names) if name not in layout.added])
    for name in layout.added:
        table = table.append_column(name, pyarrow.array([row.added[name] for row in rows], _type_of(name)))
    sink = pyarrow.BufferOutputStream()
    options = pyarrow.ipc.IpcWriteOptions(compression="zstd", use_threads=False)
    with pyarrow.ipc.new_stream(sink, table.schema, options=options) as writer:
        writer.write_table(table)
    data: bytes = sink.getvalue().to_pybytes()
    return len(data).to_bytes(8) + data


def _type_of(name: str) -> Any:
    import pyarrow as pa

    text, number, share, texts = pa.string(), pa.int64(), pa.float64(), pa.list_(pa.string())
    finding = {"column": text, "rule": text, "severity": text, "start": number, "end": number, "text": text}
    finding |= {"message": text, "categories": texts, "suggestions": texts, "probability": share, "safe": pa.bool_()}
    categories = pa.struct(dict.fromkeys(CATEGORIES, share))
    score = {"column": text, "probability": share, "biased": pa.bool_(), "categories": categories, "labels": texts}
    lists = {"unslant_findings": finding, "unslant_scores": score}
    return pa.list_(pa.struct(lists[name])) if name in lists else pa.bool_()
