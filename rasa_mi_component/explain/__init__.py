"""Finds the word categories that separate classes of messages (Tavabi et al. 2021)."""
