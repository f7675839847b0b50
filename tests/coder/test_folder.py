import json
import shutil

import pytest

from rasa_mi_component import Coder
from rasa_mi_component.coder import folder
from rasa_mi_component.errors import ModelError


@pytest.fixture
def model(tmp_path):
    return shutil.copytree(folder.locate("en"), tmp_path / "model")


def test_a_copied_folder_gives_the_same_record(model, coder):
    assert Coder.load(str(model)).code("I want to quit") == coder.code("I want to quit")


@pytest.mark.parametrize("name", [folder.SETTINGS, *folder.CHECKED_FILES])
def test_a_truncated_or_missing_file_is_named(model, name):
    (model / name).write_bytes((model / name).read_bytes()[:100])
    with pytest.raises(ModelError, match=f"{name}' is .*corrupt"):
        Coder.load(model)
    (model / name).unlink()
    with pytest.raises(ModelError, match=f"{name} cannot be read"):
        Coder.load(model)


def test_a_newer_format_is_refused(model):
    (model / folder.SETTINGS).write_text(json.dumps({"format_version": 2}))
    with pytest.raises(ModelError, match=r"format version 2.*Upgrade"):
        Coder.load(model)


@pytest.mark.parametrize("name", ["xx", "./missing", "models/missing"])
def test_a_wrong_name_is_refused_without_a_download(name, tmp_path, monkeypatch):
    (tmp_path / "models").mkdir()
    monkeypatch.chdir(tmp_path)
    with pytest.raises(ModelError, match=r"no model folder.*\(en"):
        Coder.load(name)
