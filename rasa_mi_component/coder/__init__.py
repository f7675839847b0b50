"""From turns to codes: exchanges -> encoder -> context -> decoding."""

from rasa_mi_component.coder.coder import Coder

__all__ = ["Coder"]
