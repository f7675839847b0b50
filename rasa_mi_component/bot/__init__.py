"""The Rasa adapter. Only `classifier`, `policy` and what they alone import need Rasa itself."""
