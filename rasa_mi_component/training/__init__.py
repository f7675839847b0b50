"""Trains a model folder: recipe -> examples -> network -> fitting -> export -> calibration.

This is the only package that needs torch (the `train` extra).
"""
