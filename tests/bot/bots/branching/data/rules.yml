version: "3.1"
rules:
  - rule: ask_try
    steps:
      - intent: ask_try
      - action: utter_ask_try
  - rule: ask_keep
    steps:
      - intent: ask_keep
      - action: utter_ask_keep
  - rule: change talk
    condition:
      - slot_was_set:
          - mi_valence: change
    steps:
      - intent: talk
      - action: utter_rule_change
  - rule: sustain talk
    condition:
      - slot_was_set:
          - mi_valence: sustain
    steps:
      - intent: talk
      - action: utter_rule_sustain
  - rule: neutral talk
    condition:
      - slot_was_set:
          - mi_valence: neutral
    steps:
      - intent: talk
      - action: utter_rule_neutral
