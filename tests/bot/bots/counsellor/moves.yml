sustain:
  moves: [emphasize_autonomy]
  reason: This bot never reframes.
