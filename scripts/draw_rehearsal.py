"""Draws the sample of corpus/train that `rasa-mi train` rehearses when it continues a model.

Run it after the corpus changes: python scripts/draw_rehearsal.py
"""

import re
from pathlib import Path
from random import Random
from typing import NamedTuple

from rasa_mi_component.scheme import ACTS, RISKS
from rasa_mi_component.transcripts.corpus import read_corpus

ROOT = Path(__file__).resolve().parent.parent
SAMPLE = ROOT / "rasa_mi_component/training/rehearsal/en.txt"
SEED = 0
MESSAGES = 700
QUOTAS = {**dict.fromkeys(RISKS, 24), "lookalike": 70, **dict.fromkeys(ACTS, 8)}
MOST_WORDS = 30  # in a message; training time grows with length
SHORT_CASE = 4  # messages; such conversations go first, to leave room for plain chat


class Conversation(NamedTuple):
    text: str
    tags: list[set[str]]  # of each labelled message


def short_conversations() -> list[Conversation]:
    found = []
    for path in sorted((ROOT / "corpus/train").glob("*.txt")):
        for block in re.split(r"^(?=#)", path.read_text(encoding="utf-8"), flags=re.MULTILINE):
            rows = [row for row in read_corpus(path, block.splitlines()) if row.speaker == "client"]
            coded = [row.labels.thoughts for row in rows if row.labels.thoughts]
            if coded and all(len(row.text.split()) <= MOST_WORDS for row in rows):
                tags = [{tag for thought in each for tag in thought.tags} for each in coded]
                found.append(Conversation(block.strip(), tags))
    return found


def draw(pool: list[Conversation], random: Random) -> list[Conversation]:
    """Cases of each risk, look-alike and act first; then chat that holds hardly any."""
    pool = random.sample(pool, len(pool))
    drawn: dict[str, Conversation] = {}

    def messages() -> list[set[str]]:
        return [tags for each in drawn.values() for tags in each.tags]

    short_first = sorted(pool, key=lambda each: max(len(each.tags), SHORT_CASE))
    for tag, quota in QUOTAS.items():
        for each in short_first:
            is_case = any(tag in tags for tags in each.tags)
            if is_case and sum(tag in tags for tags in messages()) < quota:
                drawn[each.text] = each
    for each in pool:
        if sum(map(bool, each.tags)) <= len(each.tags) / 8 and len(messages()) < MESSAGES:
            drawn[each.text] = each
    return list(drawn.values())


def main() -> None:
    sample = draw(short_conversations(), Random(SEED))
    SAMPLE.write_text("\n\n".join(each.text for each in sample) + "\n", encoding="utf-8")
    tagged = [bool(tags) for each in sample for tags in each.tags]
    print(f"{len(tagged)} messages in {len(sample)} conversations; {sum(tagged)} are cases.")


if __name__ == "__main__":
    main()
