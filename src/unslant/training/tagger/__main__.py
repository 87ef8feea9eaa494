"""Train the token heads into a folder like `models/tagger/weights`."""

import argparse
import sys
from functools import partial
from pathlib import Path

from unslant.extras import require
from unslant.results import UnslantError

parser = argparse.ArgumentParser(prog="python -m unslant.training.tagger", description=__doc__)
parser.add_argument("head", choices=("name",))
parser.add_argument("--data", type=Path, required=True, help="the root of the public sets")
parser.add_argument("--out", type=Path, required=True)
parser.add_argument("--epochs", type=int, default=7)
arguments = parser.parse_args()

try:
    require("train")
    from unslant.models.tagger.vectors import VECTORS
    from unslant.training.tagger.names import train_names
    from unslant.training.tagger.vectors import write_vectors

    arguments.out.mkdir(parents=True, exist_ok=True)
    if not (arguments.out / VECTORS).exists():
        write_vectors(arguments.out)
    train_names(arguments.data, arguments.out, epochs=arguments.epochs, report=partial(print, file=sys.stderr))
except (UnslantError, OSError) as error:
    parser.exit(2, f"{error}\n")
