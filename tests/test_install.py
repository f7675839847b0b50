"""The package as users get it: installed outside the checkout, and run offline."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from uv import find_uv_bin

ROOT = Path(__file__).parents[1]
TRANSCRIPT = (
    "conversation,speaker,text\n1,agent,Will you try cutting down this week?\n1,client,yes\n"
)


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def newest_python():
    listed = run(find_uv_bin(), "python", "list", "--only-installed", "--output-format", "json")
    paths = [each["path"] for each in json.loads(listed)]
    paths += Path.home().glob(".pyenv/versions/3.1*/bin/python")
    minor = "import sys; print(sys.version_info[1] * (sys.version_info[0] == 3))"
    return max(paths, key=lambda path: int(run(path, "-c", minor)))


def without_network():
    """A network namespace with nothing in it, where the system grants one."""
    prefix = ["unshare", "--net", "--map-root-user"]
    granted = shutil.which("unshare") and subprocess.run([*prefix, "true"]).returncode == 0
    return [shutil.which("unshare"), *prefix[1:]] if granted else []


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_main_job_runs_offline_with_an_empty_home(source, tmp_path):
    uv, environment, home = find_uv_bin(), tmp_path / "environment", tmp_path / "home"
    if source == "wheel":
        run(uv, "build", "--quiet", "--out-dir", tmp_path, ROOT)
        python, package = newest_python(), next(tmp_path.glob("*.whl"))
    elif (ROOT / ".git").exists():
        python, package = sys.executable, f"git+{ROOT.as_uri()}"
    else:
        pytest.skip("not a git checkout")
    run(uv, "venv", "--quiet", "--python", python, environment)
    run(uv, "pip", "install", "--quiet", "--python", environment, package, cwd=tmp_path)
    assert not [*environment.glob("lib/*/site-packages/rasa"), *environment.glob("lib/*/*/torch")]

    home.mkdir()
    (tmp_path / "chat.csv").write_text(TRANSCRIPT)
    bot = shutil.copytree(ROOT / "tests/bot/bots/branching", tmp_path / "bot")
    command = [*without_network(), environment / "bin/rasa-mi"]
    offline = {"cwd": tmp_path, "env": {"HOME": str(home)}}
    assert json.loads(run(*command, "code", "chat.csv", **offline))["valence"] == "change"
    run(*command, "report", "chat.csv", "--output", "report.html", **offline)
    assert "cutting down" in (tmp_path / "report.html").read_text()
    run(*command, "init", bot, "--policy", **offline)
    assert "utter_mi_refer" in (bot / "domain.yml").read_text()
    assert not list(home.iterdir())
