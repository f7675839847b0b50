version: "3.1"
nlu:
  - intent: talk
    examples: |
      - yes
      - smoking
      - hello
  - intent: story
    examples: |
      - cigarettes
      - cigars
