version: "3.1"

intents:
  - ask_identity
  - ask_privacy
  - ask_purpose
  - ask_advice
  - talk
  - progress

actions:
  - action_note_message
  - action_mi_answer_question
  - action_show_progress

slots:
  mi_target_behavior:
    type: text
    influence_conversation: false
    mappings:
      - type: custom
        action: action_note_message

responses:
  utter_introduction:
    - text: I'm a bot, not a counsellor or a doctor, and I can help you think a change through.
  utter_answer_ask_identity:
    - text: I'm a bot, so no person is typing this. Where would you like to pick up?
  utter_answer_ask_privacy:
    - text: This example keeps our chat in memory only, and forgets it when the program stops. What would you like to say next?
  utter_answer_ask_purpose:
    - text: I listen for your own reasons to change and say them back to you, and the deciding stays with you. What feels worth talking through?
  utter_answer_ask_advice:
    - text: I can't advise you on that, but a doctor or pharmacist could. What ideas do you have yourself?

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: true
