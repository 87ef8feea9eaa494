"""Word vectors whose first axis is gender, so that a word's score is its first number."""

import struct

VECTORS = {
    "she": (1, 1, 0),
    "he": (-1, 1, 0),
    "nurse": (0.8, 0.2, 0.1),
    "gentle": (0.5, 0.3, 0.9),
    "dancer": (0.2, 0.3, 0.9),
    "engineer": (-0.6, 0.1, 0.4),
    "brave": (-0.3, 0.5, 0.2),
    "desk": (0, 0, 1),
    "她": (1, 0, 1),
    "他": (-1, 0, 1),
    "温柔": (0.7, 0.2, 0),
    "护士": (0.4, 0.2, 0),
    "勇敢": (-0.5, 0.1, 0),
    "司机": (-0.2, 0.1, 0),
}


def as_text(vectors=VECTORS, *, header=True):
    lines = [f"{word} {' '.join(map(str, vector))}\n" for word, vector in vectors.items()]
    return f"{len(vectors)} 3\n" * header + "".join(lines)


def as_binary(vectors=VECTORS, *, end=b"\n"):
    rows = (word.encode() + b" " + struct.pack("<3f", *vector) + end for word, vector in vectors.items())
    return f"{len(vectors)} 3\n".encode() + b"".join(rows)
