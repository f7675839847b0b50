"""`Coder.code` on one core, beside the published recipe (Tavabi et al. 2021)."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle, islice
from statistics import median

import torch
from transformers import AutoModel, AutoTokenizer

from benchmarks.speed.timing import Result, messages, seconds, shown
from rasa_mi_component import Coder
from rasa_mi_component.errors import MessageTooLongError

RECIPE_EVERY = 8  # messages; the recipe is slow


def measure(transcript: str) -> Iterator[Result]:
    torch.set_num_threads(1)
    tokenizer = AutoTokenizer.from_pretrained("FacebookAI/roberta-base")
    roberta = AutoModel.from_pretrained("FacebookAI/roberta-base", add_pooling_layer=False).eval()
    gru = torch.nn.GRU(3 * roberta.config.hidden_size, 256)

    @torch.inference_mode()
    def recipe(texts: list[str]) -> None:
        # One turn at a time, which spares the recipe any padding.
        turns = [roberta(**tokenizer(t, return_tensors="pt", truncation=True))[0][0] for t in texts]
        gru(torch.stack([torch.cat([each[0], each.mean(0), each.amax(0)]) for each in turns]))

    coder, every = Coder.load(), messages(transcript)
    ours, whole, cached = [], [], []
    for index, (text, history) in enumerate(every):
        ours.append(seconds(coder.code, text, history))
        if index % RECIPE_EVERY == 0 and len(history) >= 3:
            window = [*(turn.text for turn in history[-3:]), text]
            whole.append(seconds(recipe, window))
            cached.append(seconds(recipe, window[-2:]))
    usual = median(ours)
    for name, times in (("the recipe over 4 turns", whole), ("with earlier turns cached", cached)):
        beside = f"{name}: {shown(median(times))}"
        yield Result(
            "a message, median", shown(usual), beside, f"{median(times) / usual:.1f}x faster"
        )

    words = cycle(" ".join(text for text, _ in every).split())
    long = seconds(coder.code, " ".join(islice(words, 10_000)))
    yield Result("a 10,000-word message", shown(long), "a usual one", f"{long / usual:.0f}x")

    def refuse(text: str) -> None:
        with suppress(MessageTooLongError):
            coder.code(text)

    yield Result("refusing 100,000 words", shown(seconds(refuse, " ".join(islice(words, 100_000)))))
