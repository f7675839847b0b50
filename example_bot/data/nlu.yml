version: "3.1"

nlu:
  - intent: ask_identity
    examples: |
      - are you a bot
      - are you a real person
      - am I talking to a human
      - is this a robot
      - who are you
      - what are you
      - are you an AI
      - are you a doctor
      - what is your name
  - intent: ask_privacy
    examples: |
      - is this private
      - is this confidential
      - who can see this
      - who reads this chat
      - do you store my messages
      - is this being recorded
      - will you tell anyone
      - what happens to my data
  - intent: ask_purpose
    examples: |
      - what can you do
      - how does this work
      - what is this for
      - what's the point of this
      - how can you help me
      - why are you asking
      - how is talking to you going to help
  - intent: ask_advice
    examples: |
      - what should I do
      - have you got any tips
      - what do you suggest
      - do patches work
      - what's the best way to stop
      - can you give me some advice
      - how do I start
      - which medicine should I take
      - is it safe to do that
      - any ideas
      - how much is too much
      - does cutting down help with that
  - intent: ask_wellbeing
    examples: |
      - how are you
      - hi, how are you today
      - fine, and you
      - not bad, how about yourself
      - how is it going
      - how is your day
  - intent: ask_meaning
    examples: |
      - what do you mean
      - what does that mean
      - I don't understand
      - sorry, I don't understand the question
      - can you explain what you mean
      - can you say that more simply
  - intent: talk
    examples: |
      - hello
      - yes
      - no
      - I want to change
      - it helps me relax
      - I don't know
      - good morning
      - I think so
      - what time is it
      - thanks, bye
