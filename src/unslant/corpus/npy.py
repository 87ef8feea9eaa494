"""Reading a pickled `.npy` file without running anything that it names."""

import io
import pickle
from pathlib import Path
from typing import Any

import numpy as np

from unslant.results import InputError
from unslant.text.files import read_bytes

_NUMPY_NAMES = {"_reconstruct", "ndarray", "dtype", "scalar"}


class _Record:
    """Stands in for each of NumPy's constructors, and only remembers what it was given."""

    state: Any = None

    def __init__(self, *arguments: Any) -> None:
        self.arguments = arguments

    def __setstate__(self, state: Any) -> None:
        self.state = state


class _Unpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> type[_Record]:
        if module.partition(".")[0] == "numpy" and name in _NUMPY_NAMES:
            return _Record
        raise pickle.UnpicklingError(f"it would run {module}.{name}")


def read_npy(path: Path) -> Any:
    """The stored object, with its arrays as lists."""
    stream = io.BytesIO(read_bytes(path))
    try:
        major, _ = np.lib.format.read_magic(stream)
        stream.seek(int.from_bytes(stream.read(2 if major == 1 else 4), "little"), io.SEEK_CUR)
        return _plain(_Unpickler(stream).load())
    except Exception as error:  # A damaged pickle can raise nearly anything.
        raise InputError(f"{path}: not a CORGI-PM .npy file ({error})") from None


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if not isinstance(value, _Record):
        return value
    if value.state is None:
        dtype, data = value.arguments
        return _numbers_or_strings(dtype, data).item()
    _, shape, dtype, fortran, data = value.state
    if isinstance(data, bytes):
        flat = _numbers_or_strings(dtype, data)
        return flat.reshape(shape, order="F" if fortran else "C").tolist()
    flat = np.empty(len(data), object)
    for index, item in enumerate(data):
        flat[index] = _plain(item)
    return flat.reshape(shape).tolist()


def _numbers_or_strings(dtype: _Record, data: bytes) -> np.ndarray[Any, Any]:
    # frombuffer refuses object types, so the bytes can never be taken for pointers.
    return np.frombuffer(data, np.dtype(str(dtype.state[1]) + str(dtype.arguments[0])))
