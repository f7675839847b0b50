import pytest

from tests.training import toy


@pytest.fixture(scope="session")
def bert(tmp_path_factory):
    return toy.write_bert(tmp_path_factory.mktemp("bert"))


@pytest.fixture(scope="session")
def deberta(tmp_path_factory):
    return toy.write_deberta(tmp_path_factory.mktemp("deberta"))
