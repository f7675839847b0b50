import os

import pytest

from rasa_mi_component import Coder

os.environ["RASA_TELEMETRY_ENABLED"] = "false"


@pytest.fixture(scope="session")
def coder():
    return Coder.load()
