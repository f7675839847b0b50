import numpy as np
import pytest
import torch

from rasa_mi_component import Coder
from rasa_mi_component.errors import ConfigError
from rasa_mi_component.training.base import load_base, load_model_folder
from rasa_mi_component.training.examples import stretches
from rasa_mi_component.training.forward import forward
from rasa_mi_component.training.recipe import Recipe
from rasa_mi_component.training.run import write_folder
from rasa_mi_component.transcripts.rows import Labels, Row
from tests.training.toy import UNUSED_WORDS, WORDS, chats

PRUNED_SIZE = len(WORDS) + 8
LONG = Row("0-0", "client", " ".join(WORDS * 14), labels=Labels("change"))


@pytest.fixture(scope="module", params=["bert", "deberta"])
def base(request):
    size = PRUNED_SIZE if request.param == "deberta" else None
    torch.manual_seed(0)
    loaded = load_base(Recipe(request.getfixturevalue(request.param), vocabulary_size=size), WORDS)
    loaded.network.eval()
    return loaded


@pytest.fixture(scope="module", params=[False, True], ids=["float", "int8"])
def exported(request, base, tmp_path_factory):
    path = tmp_path_factory.mktemp("exported") / "model"
    write_folder(base, "en", set(), path, int8=request.param)
    return path, request.param


def test_torch_and_onnx_agree(base, exported):
    path, int8 = exported
    (history,) = chats(1, length=7)
    rows = [Row(**vars(row) | {"target": "smoking"}) for row in (*history[:5], LONG, *history[6:])]
    with torch.no_grad():
        outputs = forward(base.network, list(stretches(rows, base.layout)))
    assert max(len(output.example.pieces) for output in outputs) > 2

    coder = Coder(path)
    clients = [index for index, row in enumerate(rows) if row.speaker == "client"]
    for index, output in zip(clients, outputs, strict=True):
        turns = [row.turn for row in rows[:index]]
        served = coder.score(rows[index].text, turns, "smoking").logits
        np.testing.assert_allclose(served, output.logits, atol=0.1 if int8 else 1e-4)


def test_weights_are_read_back_from_a_folder(base, exported):
    path, int8 = exported
    read = dict(load_model_folder(path).network.named_parameters())
    assert read.keys() == dict(base.network.named_parameters()).keys()
    for name, weight in base.network.named_parameters():
        half_a_step = weight.abs().max().item() / 125 if int8 and "transformer" in name else 0
        torch.testing.assert_close(read[name], weight, rtol=0, atol=half_a_step)


def test_pruning_keeps_the_vectors_of_the_pieces_in_use(deberta):
    def vectors(base, text):
        ids = torch.tensor([token.id for token in base.layout.tokens(text)])
        return base.network.encoder.transformer.get_input_embeddings()(ids)

    whole = load_base(Recipe(deberta), WORDS)
    pruned = load_base(Recipe(deberta, vocabulary_size=PRUNED_SIZE), WORDS)
    assert pruned.layout.tokenizer.get_vocab_size() == PRUNED_SIZE
    kept = " ".join([*WORDS, UNUSED_WORDS[0]])  # the likeliest of the others fills the room
    assert torch.equal(vectors(pruned, kept), vectors(whole, kept))
    assert pruned.layout.tokenizer.token_to_id(f"▁{UNUSED_WORDS[-1]}") is None


def test_wordpiece_cannot_be_pruned(bert):
    with pytest.raises(ConfigError, match="sentencepiece"):
        load_base(Recipe(bert, vocabulary_size=10), WORDS)
