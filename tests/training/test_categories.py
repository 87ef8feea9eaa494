import json
from pathlib import Path

import numpy as np

from unslant.genwriter.categorize import WEIGHTS
from unslant.training.categories import train_categories


def test_training_gives_the_shipped_weights(tmp_path):
    accuracy = train_categories(Path(__file__).parents[2] / "training-data" / "categories", tmp_path / "weights.json")
    fresh, shipped = (json.loads(path.read_text("utf-8")) for path in (tmp_path / "weights.json", WEIGHTS))
    assert list(fresh) == list(shipped)
    assert np.allclose(list(fresh.values()), list(shipped.values()), atol=0.011)
    assert accuracy > 0.75
