"""Train a token head into a folder like `models/tagger/weights`."""

import argparse
import sys
from functools import partial
from pathlib import Path

from unslant.extras import require
from unslant.models.tagger.vectors import VECTORS
from unslant.results import UnslantError

parser = argparse.ArgumentParser(prog="python -m unslant.training.tagger", description=__doc__)
parser.add_argument("head", choices=("name", "referent"))
parser.add_argument("--data", type=Path, required=True, help="the root of the public sets")
parser.add_argument("--examples", type=Path, default=Path("training-data"), help="the project's own, for referent")
parser.add_argument("--out", type=Path, required=True)
parser.add_argument("--epochs", type=int, default=7, help="for name")
arguments = parser.parse_args()
report = partial(print, file=sys.stderr)

try:
    arguments.out.mkdir(parents=True, exist_ok=True)
    if arguments.head == "referent":
        from unslant.training.tagger.referent import train_referent

        train_referent(arguments.data, arguments.examples, arguments.out, report=report)
    else:
        require("train")
        from unslant.training.tagger.names import train_names
        from unslant.training.tagger.vectors import write_vectors

        if not (arguments.out / VECTORS).exists():
            write_vectors(arguments.out)
        train_names(arguments.data, arguments.out, epochs=arguments.epochs, report=report)
except (UnslantError, OSError) as error:
    parser.exit(2, f"{error}\n")
