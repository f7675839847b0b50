version: "3.1"

rules:
  - rule: /progress shows the change talk so far
    steps:
      - intent: progress
      - action: action_show_progress
