"""Wires a bot's folder up, for `rasa-mi init`. It edits text, and never imports Rasa."""
