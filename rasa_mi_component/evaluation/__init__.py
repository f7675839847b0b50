"""Measures a model against labelled conversations."""
