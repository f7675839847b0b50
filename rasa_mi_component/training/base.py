"""The starting point of training: a Hugging Face encoder, or one of our model folders."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from tokenizers import Tokenizer, normalizers
from transformers import AutoConfig, AutoModel, AutoTokenizer

from rasa_mi_component.coder import folder
from rasa_mi_component.coder.pieces import Layout
from rasa_mi_component.errors import ConfigError
from rasa_mi_component.training.continuing import model_folder
from rasa_mi_component.training.deberta import with_short_distances
from rasa_mi_component.training.export import read_weights
from rasa_mi_component.training.network import MINetwork
from rasa_mi_component.training.recipe import Recipe


@dataclass(frozen=True)
class Base:
    network: MINetwork
    layout: Layout
    settings: folder.Settings | None = None
    """Of the model folder; a bare encoder has none."""


def load_base(recipe: Recipe, texts: Iterable[str]) -> Base:
    if path := model_folder(recipe.base):
        if recipe.layers or recipe.vocabulary_size:
            raise ConfigError(
                f"`layers` and `vocabulary_size` cut down a bare encoder, and '{recipe.base}' is "
                "a model folder. Remove them."
            )
        base = load_model_folder(path)
    else:
        base = _load_encoder(recipe, texts)
    for part in base.network.encoder.transformer.modules():
        if isinstance(part, torch.nn.Dropout):
            part.p = recipe.dropout
    base.network.freeze(recipe.frozen_layers)
    return base


def load_model_folder(path: Path) -> Base:
    settings = folder.read_settings(path)
    config = AutoConfig.for_model(**settings.architecture)
    transformer: Any = AutoModel.from_config(config, attn_implementation="eager")
    network = MINetwork(_without_pooler(transformer))
    read_weights(path, network)
    tokenizer = Tokenizer.from_file(str(path / folder.TOKENIZER))
    layout = Layout(tokenizer, settings.start_id, settings.separator_id)
    return Base(network, layout, settings)


def _load_encoder(recipe: Recipe, texts: Iterable[str]) -> Base:
    try:
        pretrained: Any = AutoTokenizer.from_pretrained(recipe.base)
        depth = {"num_hidden_layers": recipe.layers} if recipe.layers else {}
        transformer = AutoModel.from_pretrained(
            recipe.base, use_safetensors=True, attn_implementation="eager", **depth
        ).float()
    except (OSError, ValueError) as error:
        raise ConfigError(
            f"The base '{recipe.base}' is neither a model folder nor a Hugging Face encoder "
            f"with safetensors weights: {error}"
        ) from error
    start = pretrained.cls_token or pretrained.bos_token
    separator = pretrained.sep_token or pretrained.eos_token
    if not (start and separator):
        raise ConfigError(f"'{recipe.base}' has no start and separator tokens. Name an encoder.")

    tokenizer = Tokenizer.from_str(pretrained.backend_tokenizer.to_str())
    # Letter case and the keyboard's kind of apostrophe should not change a code.
    steps = [normalizers.Lowercase(), normalizers.Replace("\u2019", "'"), tokenizer.normalizer]
    tokenizer.normalizer = normalizers.Sequence([step for step in steps if step is not None])
    if recipe.vocabulary_size:
        tokenizer = _prune_vocabulary(tokenizer, transformer, recipe.vocabulary_size, texts)
    layout = Layout(tokenizer, tokenizer.token_to_id(start), tokenizer.token_to_id(separator))
    return Base(MINetwork(_without_pooler(with_short_distances(transformer))), layout)


def _without_pooler(transformer: Any) -> Any:
    if getattr(transformer, "pooler", None):
        transformer.pooler = None
    return transformer


def _prune_vocabulary(
    tokenizer: Tokenizer, transformer: Any, size: int, texts: Iterable[str]
) -> Tokenizer:
    """Keep the special pieces, those that `texts` use, and the likeliest others up to `size`."""
    stored = json.loads(tokenizer.to_str())
    if stored["model"]["type"] != "Unigram":
        raise ConfigError("`vocabulary_size` needs a sentencepiece encoder. Remove the option.")
    pieces = stored["model"]["vocab"]
    specials = [token for token in stored["added_tokens"] if token["id"] < len(pieces)]
    kept = {token["id"] for token in specials}
    kept.update(i for i, (piece, _) in enumerate(pieces) if len(piece) == 1 and piece < "\u0180")
    kept.update(i for encoding in tokenizer.encode_batch(list(texts)) for i in encoding.ids)
    for index in sorted(range(len(pieces)), key=lambda i: -pieces[i][1]):
        if len(kept) < size and pieces[index][0] == pieces[index][0].lower():
            kept.add(index)

    new_ids = {old: new for new, old in enumerate(sorted(kept))}
    stored["model"].update(
        vocab=[pieces[old] for old in new_ids], unk_id=new_ids[stored["model"]["unk_id"]]
    )
    stored["added_tokens"] = [{**token, "id": new_ids[token["id"]]} for token in specials]
    stored["post_processor"] = None
    weights = transformer.get_input_embeddings().weight[list(new_ids)].detach()
    transformer.set_input_embeddings(torch.nn.Embedding.from_pretrained(weights))
    transformer.config.vocab_size = len(new_ids)
    return Tokenizer.from_str(json.dumps(stored))
