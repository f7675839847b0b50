"""Other ways to code client talk, trained and scored on the splits that our model uses."""
