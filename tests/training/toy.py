"""Tiny untrained encoders, and a task that one word in each message decides."""

import csv
from random import Random

from rasa_mi_component.transcripts.rows import Labels, Row

CUES = {
    "quit": Labels("change", "commitment"),
    "want": Labels("change", "reason", "desire"),
    "cannot": Labels("sustain", "reason", "ability"),
    "hello": Labels("neutral"),
}
FILLERS = ["well", "today", "really", "maybe", "so"]
QUESTIONS = ["how are you", "what now"]
WORDS = [*CUES, *FILLERS, *" ".join(QUESTIONS).split(), "pills", "smoking"]
UNUSED_WORDS = [f"rare{letter}" for letter in "abcdefghij"]
SIZE = {
    "hidden_size": 32,
    "num_hidden_layers": 2,
    "num_attention_heads": 2,
    "intermediate_size": 64,
}
QUICK = {"learning_rate": 3e-3, "head_learning_rate": 3e-3, "batch_size": 8, "dropout": 0.0}


def chats(count, seed=0, cues=CUES, length=4):
    random = Random(seed)
    conversations = []
    for number in range(count):
        name, rows = f"{seed}-{number}", []
        for cue in random.choices(list(cues), k=length):
            text = " ".join(random.sample([cue, *random.sample(FILLERS, 2)], 3))
            rows.append(Row(name, "agent", random.choice(QUESTIONS)))
            rows.append(Row(name, "client", text, labels=cues[cue]))
        conversations.append(rows)
    return conversations


def write_csv(path, conversations, labels=("valence",)):
    with path.open("w", newline="") as stream:
        writer = csv.writer(stream)
        writer.writerow(["conversation", "speaker", "text", *labels])
        writer.writerows(
            [row.conversation, row.speaker, row.text, *(getattr(row.labels, n) for n in labels)]
            for rows in conversations
            for row in rows
        )
    return path


def write_bert(path):
    """With WordPiece, and with a classifier that training has no use for."""
    from transformers import BertConfig, BertForSequenceClassification, BertTokenizer

    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *WORDS, *UNUSED_WORDS, "##s"]
    tokenizer = BertTokenizer(vocab={piece: index for index, piece in enumerate(pieces)})
    config = BertConfig(vocab_size=len(pieces), **SIZE)
    return _write(path, tokenizer, BertForSequenceClassification, config)


def write_deberta(path):
    """With a Unigram vocabulary and relative attention, as in the embedded model's base."""
    from transformers import DebertaV2Config, DebertaV2Model, DebertaV2Tokenizer

    specials = [(piece, 0.0) for piece in ("[PAD]", "[CLS]", "[SEP]", "[UNK]", "[MASK]")]
    words = [(f"▁{word}", -1.0 - rank) for rank, word in enumerate([*UNUSED_WORDS, *WORDS])]
    tokenizer = DebertaV2Tokenizer(vocab=[*specials, *words, ("▁", -50.0)])
    config = DebertaV2Config(
        vocab_size=len(tokenizer),
        relative_attention=True,
        position_buckets=256,
        position_biased_input=False,
        pos_att_type=["p2c", "c2p"],
        share_att_key=True,
        norm_rel_ebd="layer_norm",
        **SIZE,
    )
    return _write(path, tokenizer, DebertaV2Model, config)


def _write(path, tokenizer, model_class, config):
    import torch

    torch.manual_seed(0)
    config.initializer_range = 0.05  # enough for attention, and any fault in it, to show
    model_class(config).save_pretrained(path)
    tokenizer.save_pretrained(path)
    return str(path)
