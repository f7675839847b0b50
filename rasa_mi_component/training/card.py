"""Writes a trained model's card."""

from dataclasses import asdict
from pathlib import Path

from rasa_mi_component.coder import folder
from rasa_mi_component.training.continuing import flagged_risks
from rasa_mi_component.training.recipe import Recipe
from rasa_mi_component.training.splits import size_of
from rasa_mi_component.transcripts.rows import Conversation


def write_card(
    path: Path,
    recipe: Recipe,
    train: list[Conversation],
    dev: list[Conversation],
    dev_scores: list[float],
    pseudo_labelled: int = 0,
) -> None:
    flagged = flagged_risks(folder.read_settings(path))
    own = f", {pseudo_labelled:,} of them model-labelled by self-training" * bool(pseudo_labelled)
    settings = "\n".join(
        f"| `{name}` | {value} |"
        for name, value in asdict(recipe).items()
        if name not in ("base", "train", "dev")
    )
    score = f"{max(dev_scores):.3f}" if dev_scores else "not measured"
    card = f"""# Model card

Codes client messages for Motivational Interviewing with rasa-mi-component: valence, topic and
reason type. It is a transformer in int8 with a GRU over recent exchanges, trained from
`{Path(recipe.base).name}`, whose licence also applies.

| | |
|---|---|
| Training data | {size_of(train)}{own} |
| Dev data | {size_of(dev)} |
| Dev macro F1, mean of the labelled levels | {score} |
| Risks that it flags | {", ".join(flagged) or "none"} |
{settings}

## Limits

Any dev data chose the epoch and the calibration, so its score overstates accuracy on new
conversations. Measure those with `rasa-mi evaluate`. Weights can retain parts of the text that
they were trained on, so share this folder only as you would share that text. The model is not a
clinical device.
"""
    (path / folder.CARD).write_text(card, encoding="utf-8")
