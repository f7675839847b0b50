"""Prints what kind of client talk follows each counsellor behaviour in AnnoMI train.

python -m benchmarks.what_follows AnnoMI-simple.csv
"""

import sys
from collections import Counter, defaultdict
from pathlib import Path

from benchmarks.accuracy import CORPUS, line, table
from rasa_mi_component.scheme import VALENCES
from rasa_mi_component.transcripts.annomi import read_annomi_split
from rasa_mi_component.transcripts.rows import conversations


def main() -> None:
    following: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    rows = read_annomi_split(Path(sys.argv[1]), CORPUS / "annomi/splits.csv", "train")
    for turns in conversations(rows):
        for before, counsellor, after in zip(turns, turns[1:], turns[2:], strict=False):
            behaviour = counsellor.extra.get("main_therapist_behaviour")
            if before.labels.valence and after.labels.valence and behaviour:
                following[before.labels.valence, behaviour][after.labels.valence] += 1
    table("After", "The counsellor's", "Turns", *(f"Then {valence}" for valence in VALENCES))
    for (valence, behaviour), counts in sorted(following.items()):
        shares = (f"{counts[each] / counts.total():.0%}" for each in VALENCES)
        line(valence, behaviour.replace("therapist_input", "information"), counts.total(), *shares)


if __name__ == "__main__":
    main()
