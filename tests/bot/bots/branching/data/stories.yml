version: "3.1"
stories:
  - story: change talk
    steps:
      - intent: story
      - slot_was_set:
          - mi_valence: change
      - action: utter_story_change
  - story: sustain talk
    steps:
      - intent: story
      - slot_was_set:
          - mi_valence: sustain
      - action: utter_story_sustain
