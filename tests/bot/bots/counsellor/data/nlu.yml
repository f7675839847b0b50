version: "3.1"
nlu:
  - intent: hours
    examples: |
      - opening hours
      - opening times
  - intent: billing
    examples: |
      - invoice
      - refund
  - intent: joke
    examples: |
      - joke
      - pun
