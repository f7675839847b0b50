"""A REST turn and a server's memory, beside the same rules-only bot without us and with DIET."""

import json
import re
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, redirect_stdout
from io import StringIO
from pathlib import Path
from statistics import median

from benchmarks.speed.timing import Result, messages, seconds, shown
from rasa_mi_component import Coder
from rasa_mi_component.cli import main
from tests.bot.harness import Chat, Server, rasa

LIGHT = [{"name": "WhitespaceTokenizer"}, {"name": "CountVectorsFeaturizer"}]
PIPELINES = {
    "bare": [*LIGHT, {"name": "LogisticRegressionClassifier"}],
    "ours": [*LIGHT, {"name": "LogisticRegressionClassifier"}],
    "diet": [*LIGHT, {"name": "DIETClassifier", "epochs": 1}],  # epochs do not change its speed
}
DOMAIN = """intents: [talk, other]
responses:
  utter_more:
    - text: That sounds like something you have thought about. What else comes to mind?
"""
DATA = """nlu:
  - {intent: talk, examples: "- I want to\\n- it is hard"}
  - {intent: other, examples: "- hello\\n- bye"}
rules:
  - {rule: talk, steps: [{intent: talk}, {action: utter_more}]}
  - {rule: other, steps: [{intent: other}, {action: utter_more}]}
"""


def archive(name: str, folder: Path) -> Path:
    (folder / "data").mkdir(parents=True)
    config = {"recipe": "default.v1", "assistant_id": name, "language": "en"}
    parts = {"pipeline": PIPELINES[name], "policies": [{"name": "RulePolicy"}]}
    (folder / "config.yml").write_text(
        "".join(f"{key}: {json.dumps(value)}\n" for key, value in (config | parts).items())
    )
    (folder / "domain.yml").write_text(DOMAIN)
    (folder / "data/data.yml").write_text(DATA)
    if name == "ours":
        with redirect_stdout(StringIO()):
            main(["init", str(folder)])
    rasa(folder, "train", "--fixed-model-name", "bot")
    shutil.rmtree(folder / ".rasa")
    return folder / "models/bot.tar.gz"


def megabytes(server: Server) -> int:
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) // 1024


def measure(transcript: str) -> Iterator[Result]:
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as running:
        folders = {name: Path(scratch) / name for name in PIPELINES}
        servers = {
            name: running.enter_context(Server(archive(name, folder), folder))
            for name, folder in folders.items()
        }
        coder, said, times = Coder.load(), messages(transcript)[:200], defaultdict(list)
        for index, (text, _) in enumerate(said):
            if index % 10 == 0:
                chats = {name: Chat(server) for name, server in servers.items()}
            for name, chat in chats.items():
                times[name].append(seconds(chat.say, text))
            times["coder"].append(seconds(coder.code, text, chats["ours"].heard_after))
        bare, ours, diet, code = (median(times[name]) for name in (*PIPELINES, "coder"))
        yield Result(
            "a REST turn, median",
            shown(ours),
            f"without us: {shown(bare)}; one `Coder.code`: {shown(code)}; DIET: {shown(diet)}",
            f"{ours / (bare + code):.2f}x the first two together",
        )

        def added() -> str:
            return f"{megabytes(servers['ours']) - megabytes(servers['bare'])} MB"

        at_first = added()
        for name in ("ours", "bare"):
            for number in range(1_000):
                Chat(servers[name]).say(f"I have smoked for {number} days")
        after_senders = added()
        for name in ("ours", "bare") * 10:
            servers[name].request("/model", {"model_file": str(servers[name].archive)}, "PUT")
        later = f"after 1,000 senders: {after_senders}; and ten reloads: {added()}"
        yield Result("memory added to a server", at_first, later)
