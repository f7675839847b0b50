version: "3.1"
rules:
  - rule: hours
    steps:
      - intent: hours
      - action: utter_hours
  - rule: start the form
    steps:
      - intent: sign_up
      - action: sign_up_form
      - active_loop: sign_up_form
  - rule: finish the form
    condition:
      - active_loop: sign_up_form
    steps:
      - action: sign_up_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_signed_up
stories:
  - story: joke
    steps:
      - intent: joke
      - action: utter_joke
