import pytest
from support import lasting_cache

from netlecture.core.catalog import SCENES
from netlecture.script.words import load_script
from netlecture.stage.playing.prompter import Prompter, use_prompter


@pytest.fixture(scope="module", autouse=True)
def training_of_earlier_runs():
    with lasting_cache():
        yield


@pytest.fixture(autouse=True)
def own_labels(request):
    """A lesson's pictures take their words from its script."""
    folder = SCENES / request.path.stem.removeprefix("test_")
    use_prompter(Prompter(load_script(folder)) if (folder / "script.toml").exists() else None)
