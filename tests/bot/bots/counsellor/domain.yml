version: "3.1"
intents: [hours, sign_up, billing, joke]
slots:
  nickname:
    type: text
    influence_conversation: false
    mappings:
      - type: from_text
        conditions:
          - active_loop: sign_up_form
            requested_slot: nickname
forms:
  sign_up_form:
    required_slots: [nickname]
responses:
  utter_hours:
    - text: We never close.
  utter_joke:
    - text: I know no jokes.
  utter_ask_nickname:
    - text: What shall I call you?
  utter_signed_up:
    - text: Welcome, {nickname}.
  utter_default:
    - text: Let me fetch a person.
