version: "3.1"
intents: [talk, story, ask_try, ask_keep]
responses:
  utter_ask_try:
    - text: Will you try cutting down this week?
  utter_ask_keep:
    - text: So you plan to keep smoking as you do?
  utter_rule_change:
    - text: That is a step toward change.
  utter_rule_sustain:
    - text: It is up to you.
  utter_rule_neutral:
    - text: Tell me more.
  utter_story_change:
    - text: A story of change.
  utter_story_sustain:
    - text: A story of staying put.
  utter_default:
    - text: Go on.
