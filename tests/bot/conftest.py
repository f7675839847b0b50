import pytest

from tests.bot.harness import trained_bot


@pytest.fixture(scope="session")
def counsellor_archive(tmp_path_factory):
    return trained_bot("counsellor", tmp_path_factory.mktemp("counsellor"), "--policy")
