version: "3.1"

intents:
  - ask_identity
  - ask_privacy
  - ask_purpose
  - ask_advice
  - ask_wellbeing
  - ask_meaning
  - talk
  - progress

actions:
  - action_validate_slot_mappings
  - action_mi_answer_question
  - action_show_progress

slots:
  mi_target_behavior:
    type: text
    influence_conversation: false
    mappings:
      - type: custom
  mi_status:
    type: categorical
    values: [coded, unsure, skipped, failed]
    influence_conversation: false
    mappings:
    - type: custom
  mi_valence:
    type: categorical
    values: [change, sustain, neutral]
    influence_conversation: false
    mappings:
    - type: custom
  mi_topic:
    type: categorical
    values: [reason, taking_steps, commitment]
    influence_conversation: false
    mappings:
    - type: custom
  mi_reason_type:
    type: categorical
    values: [desire, ability, need, general]
    influence_conversation: false
    mappings:
    - type: custom
  mi_confidence:
    type: float
    min_value: 0.0
    max_value: 1.0
    influence_conversation: false
    mappings:
    - type: custom
  mi_ambivalent:
    type: bool
    influence_conversation: false
    mappings:
    - type: custom
  mi_change_talk_ratio:
    type: float
    min_value: 0.0
    max_value: 1.0
    influence_conversation: false
    mappings:
    - type: custom
  mi_strategy:
    type: categorical
    values: [ask_goal, agree_goal, open_question, reflect_neutral, reflect_change, affirm, ask_elaborate, ask_reasons, ask_desire, ask_ability, ask_need, ask_next_step, double_sided_reflection, reframe, emphasize_autonomy, ask_past_success, importance_ruler, confidence_ruler, ruler_follow_up, summarize, ask_to_plan, plan, plan_timing, plan_support, answer_question, apologize, offer_to_close, close, ask_again, refer, resume]
    influence_conversation: false
    mappings:
    - type: custom
  mi_risk:
    type: categorical
    values: [overdose, self_harm, withdrawal, eating]
    influence_conversation: false
    mappings:
    - type: custom
  mi_wording:
    type: any
    influence_conversation: false
    mappings:
    - type: custom
  mi_help_contacts:
    type: text
    initial_value: your local emergency number, or a helpline listed at findahelpline.com
    influence_conversation: false
    mappings:
    - type: custom
  mi_goal:
    type: text
    influence_conversation: false
    mappings:
    - type: custom
  mi_echo:
    type: text
    influence_conversation: false
    mappings:
    - type: custom
  mi_echo_sustain:
    type: text
    influence_conversation: false
    mappings:
    - type: custom
  mi_earlier:
    type: text
    influence_conversation: false
    mappings:
    - type: custom
  mi_summary:
    type: text
    influence_conversation: false
    mappings:
    - type: custom
  mi_number:
    type: text
    influence_conversation: false
    mappings:
    - type: custom

responses:
  utter_introduction:
    - text: I'm a bot, not a counsellor or a doctor, and I can help you think a change through.
  utter_answer_ask_identity:
    - text: I'm a bot, so no person is typing this. Tell me what's on your mind, whenever you're ready.
  utter_answer_ask_privacy:
    - text: I'm a bot running on this computer. Our chat stays here, and is kept only if whoever started me chose to save it.
  utter_answer_ask_purpose:
    - text: I'm a bot that listens for your own reasons to change and says them back to you. The deciding stays with you.
  utter_answer_ask_advice:
    - text: As a bot I can't advise you on that, but a doctor or pharmacist could. I'd like to hear your own ideas.
  utter_answer_ask_wellbeing:
    - text: Kind of you to ask. I'm a bot, so every day is much the same. Tell me what you'd like to work on.
  utter_answer_ask_meaning:
    - text: Sorry, I'm a bot and I was not clear. Just tell me, in simple words, how this is for you.
  utter_mi_ask_goal:
  - text: I'm a bot, here to help you think things through at your own pace. What would you like to work on?
    condition: [{type: slot, name: mi_wording, value: 1}]
  - text: We can start anywhere, big or small. What is one thing you'd like to do more of, or less of?
    condition: [{type: slot, name: mi_wording, value: 2}]
  - text: You choose the subject. What would you like to be different in your life?
    condition: [{type: slot, name: mi_wording, value: 3}]
  - text: A few words are enough. What change has been on your mind?
    condition: [{type: slot, name: mi_wording, value: 4}]
  - text: I'm a bot, here to help you think things through at your own pace. What would you like to work on?
  utter_mi_agree_goal:
  - text: You've brought up {mi_goal}, so we can start there. What has put that on your mind?
    condition: [{type: slot, name: mi_wording, value: 1}]
  - text: You want to take a look at {mi_goal}. Why that, and why now?
    condition: [{type: slot, name: mi_wording, value: 2}]
  - text: It's {mi_goal} that you'd like to think through. What brings that up for you?
    condition: [{type: slot, name: mi_wording, value: 3}]
  - text: So that's what you'd like to look at. What has got you thinking about it?
    condition: [{type: slot, name: mi_wording, value: 4}]
  - text: You have something in mind to talk through. What makes it worth a look now?
    condition: [{type: slot, name: mi_wording, value: 5}]
  - text: That's where you'd like to focus. What led you to pick it?
    condition: [{type: slot, name: mi_wording, value: 6}]
  - text: So that's what you'd like to look at. What has got you thinking about it?
  utter_mi_open_question:
  - text: Earlier you said {mi_earlier}. What makes that matter to you?
    condition: [{type: slot, name: mi_wording, value: 1}]
  - text: When it comes to {mi_goal}, what are you hoping for, if anything?
    condition: [{type: slot, name: mi_wording, value: 2}]
  - text: You told me {mi_earlier}. What else makes you think about changing?
    condition: [{type: slot, name: mi_wording, value: 3}]
  - text: One thing you said was {mi_earlier}. What would a change mean for your everyday life?
    condition: [{type: slot, name: mi_wording, value: 4}]
  - text: A little while ago you said {mi_earlier}. What do you hope for, looking ahead?
    condition: [{type: slot, name: mi_wording, value: 5}]
  - text: I remember you saying {mi_earlier}. How does that fit with the life you want?
    condition: [{type: slot, name: mi_wording, value: 6}]
  - text: Before, you mentioned {mi_earlier}. What would be the first sign that things were getting better?
    condition: [{type: slot, name: mi_wording, value: 7}]
  - text: I'm thinking back to when you said {mi_earlier}. What was behind that?
    condition: [{type: slot, name: mi_wording, value: 8}]
  - text: At one point you said {mi_earlier}. Who else would be glad to see things change?
    condition: [{type: slot, name: mi_wording, value: 9}]
  - text: It stood out when you said {mi_earlier}. What would you most like to come of that?
    condition: [{type: slot, name: mi_wording, value: 10}]
  - text: Earlier on, you were saying {mi_earlier}. What would you be proud of a year from now?
    condition: [{type: slot, name: mi_wording, value: 11}]
  - text: Going back a bit, you said {mi_earlier}. What more could you tell me about that?
    condition: [{type: slot, name: mi_wording, value: 12}]
  - text: If you did make a change, what would be the best thing about it?
    condition: [{type: slot, name: mi_wording, value: 13}]
  - text: What concerns you, if anything, about the way things are now?
    condition: [{type: slot, name: mi_wording, value: 14}]
  - text: How would you like things to look a year from now?
    condition: [{type: slot, name: mi_wording, value: 15}]
  - text: What matters most to you in life that a change might help with?
    condition: [{type: slot, name: mi_wording, value: 16}]
  - text: Suppose a change went well for you. What would you notice first?
    condition: [{type: slot, name: mi_wording, value: 17}]
  - text: What might you gain from doing things a little differently?
    condition: [{type: slot, name: mi_wording, value: 18}]
  - text: Who in your life would benefit if you made a change, and how?
    condition: [{type: slot, name: mi_wording, value: 19}]
  - text: If you woke up tomorrow and this was sorted out, what would be better?
    condition: [{type: slot, name: mi_wording, value: 20}]
  - text: If you did make a change, what would be the best thing about it?
  utter_mi_reflect_neutral:
  - text: You're thinking it over, and earlier you said {mi_earlier}.
    condition: [{type: slot, name: mi_wording, value: 1}]
  - text: I'm keeping in mind that you said {mi_earlier}. Take whatever time you need.
    condition: [{type: slot, name: mi_wording, value: 2}]
  - text: I hear you, and I also remember that you said {mi_earlier}.
    condition: [{type: slot, name: mi_wording, value: 3}]
  - text: You're taking stock of where things are. There's no rush, so say as much or as little as you like.
    condition: [{type: slot, name: mi_wording, value: 4}]
  - text: That's how things look to you at the moment. Feel free to say more.
    condition: [{type: slot, name: mi_wording, value: 5}]
  - text: That's where you are with it today. Say whatever comes to mind next.
    condition: [{type: slot, name: mi_wording, value: 6}]
  - text: You're looking at this in your own way. I'm listening.
    condition: [{type: slot, name: mi_wording, value: 7}]
  - text: You're giving me a sense of how things stand. Add anything you like.
    condition: [{type: slot, name: mi_wording, value: 8}]
  - text: You're taking this one thought at a time. We can go at your pace.
    condition: [{type: slot, name: mi_wording, value: 9}]
  - text: That's your take on it so far. There are no wrong answers here.
    condition: [{type: slot, name: mi_wording, value: 10}]
  - text: You're seeing where this conversation goes. Anything you want to add is welcome.
    condition: [{type: slot, name: mi_wording, value: 11}]
  - text: You're taking stock of where things are. There's no rush, so say as much or as little as you like.
  utter_mi_reflect_change:
  - text: So {mi_echo}. I'd like to hear more.
    condition: [{type: slot, name: mi_wording, value: 1}]
  - text: It sounds like {mi_echo}.
    condition: [{type: slot, name: mi_wording, value: 2}]
  - text: What I'm hearing is that {mi_echo}.
    condition: [{type: slot, name: mi_wording, value: 3}]
  - text: As you see it, {mi_echo}. That has you thinking about change.
    condition: [{type: slot, name: mi_wording, value: 4}]
  - text: You're telling me that {mi_echo}.
    condition: [{type: slot, name: mi_wording, value: 5}]
  - text: For you, part of the picture is that {mi_echo}.
    condition: [{type: slot, name: mi_wording, value: 6}]
  - text: That's part of why a change is on your mind. Go on, I'm listening.
    condition: [{type: slot, name: mi_wording, value: 7}]
  - text: This is something you're taking seriously.
    condition: [{type: slot, name: mi_wording, value: 8}]
  - text: For you, that points toward making a change.
    condition: [{type: slot, name: mi_wording, value: 9}]
  - text: You've been giving this some real thought.
    condition: [{type: slot, name: mi_wording, value: 10}]
  - text: You can see things being different.
    condition: [{type: slot, name: mi_wording, value: 11}]
  - text: You're noticing what draws you toward a change.
    condition: [{type: slot, name: mi_wording, value: 12}]
  - text: That's one of the things on the side of changing.
    condition: [{type: slot, name: mi_wording, value: 13}]
  - text: You're putting into words where you'd like this to go.
    condition: [{type: slot, name: mi_wording, value: 14}]
  - text: That's part of why a change is on your mind. Go on, I'm listening.
  utter_mi_affirm:
  - text: So {mi_echo}. That's a step, and it's your own.
    condition: [{type: slot, name: mi_wording, value: 1}]
  - text: I hear that {mi_echo}. You're taking charge of this.
    condition: [{type: slot, name: mi_wording, value: 2}]
  - text: You're saying {mi_echo}. That shows you care how this turns out.
    condition: [{type: slot, name: mi_wording, value: 3}]
  - text: It says something about you that {mi_echo}.
    condition: [{type: slot, name: mi_wording, value: 4}]
  - text: You're taking this into your own hands.
    condition: [{type: slot, name: mi_wording, value: 5}]
  - text: You're willing to put effort into this, and that's to your credit.
    condition: [{type: slot, name: mi_wording, value: 6}]
  - text: That's a move toward what you want, and it came from you.
    condition: [{type: slot, name: mi_wording, value: 7}]
  - text: You're ready to do more than think about it. That takes initiative.
    condition: [{type: slot, name: mi_wording, value: 8}]
  - text: You're finding your own way forward.
    condition: [{type: slot, name: mi_wording, value: 9}]
  - text: You care enough about this to act on it.
    condition: [{type: slot, name: mi_wording, value: 10}]
  - text: You're giving yourself a real chance here.
    condition: [{type: slot, name: mi_wording, value: 11}]
  - text: That shows a willingness to do things differently.
    condition: [{type: slot, name: mi_wording, value: 12}]
  - text: You're taking this into your own hands.
  utter_mi_ask_elaborate:
  - text: So {mi_echo}. What makes that important to you?
    condition: [{type: slot, name: mi_wording, value: 1}]
  - text: You're saying that {mi_echo}. What does that mean for you?
    condition: [{type: slot, name: mi_wording, value: 2}]
  - text: From what you say, {mi_echo}. How does that show up in your life?
    condition: [{type: slot, name: mi_wording, value: 3}]
  - text: I'm hearing that {mi_echo}. What more can you tell me?
    condition: [{type: slot, name: mi_wording, value: 4}]
  - text: That's one side of it for you. What else makes a change seem worth it?
    condition: [{type: slot, name: mi_wording, value: 5}]
  - text: This matters to you. What would a change give you?
    condition: [{type: slot, name: mi_wording, value: 6}]
  - text: You've thought about this. What else pulls you in that direction?
    condition: [{type: slot, name: mi_wording, value: 7}]
  - text: You can picture doing things differently. What would that look like day to day?
    condition: [{type: slot, name: mi_wording, value: 8}]
  - text: There's something in this for you. What feels most important about it?
    condition: [{type: slot, name: mi_wording, value: 9}]
  - text: Change is on your mind. What difference would it make to you?
    condition: [{type: slot, name: mi_wording, value: 10}]
  - text: You see a point in changing. What's an example of how it would help?
    condition: [{type: slot, name: mi_wording, value: 11}]
  - text: You're looking ahead. What are you hoping will come of it?
    condition: [{type: slot, name: mi_wording, value: 12}]
  - text: That's one side of it for you. What else makes a change seem worth it?
  utter_mi_ask_reasons:
  - text: So {mi_echo}. What would you gain by making a change?
    condition: [{type: slot, name: mi_wording, value: 1}]
  - text: You're open to things being different. What would be the best part of that?
    condition: [{type: slot, name: mi_wording, value: 2}]
  - text: You're considering a change. What are your main reasons?
    condition: [{type: slot, name: mi_wording, value: 3}]
  - text: You're thinking seriously about this. What would get better if you changed?
    condition: [{type: slot, name: mi_wording, value: 4}]
  - text: You're open to things being different. What would be the best part of that?
  utter_mi_ask_desire:
  - text: The way you tell it, {mi_echo}. How would you like things to be?
    condition: [{type: slot, name: mi_wording, value: 1}]
  - text: You see a case for changing. What do you want for yourself here?
    condition: [{type: slot, name: mi_wording, value: 2}]
  - text: You have a sense of direction. What would you most like to be different?
    condition: [{type: slot, name: mi_wording, value: 3}]
  - text: This has your attention. If it went the way you wish, how would things look?
    condition: [{type: slot, name: mi_wording, value: 4}]
  - text: You see a case for changing. What do you want for yourself here?
  utter_mi_ask_ability:
  - text: So {mi_echo}. What do you have going for you that would help with a change?
    condition: [{type: slot, name: mi_wording, value: 1}]
  - text: A change has some appeal for you. If you chose to, how could you go about it?
    condition: [{type: slot, name: mi_wording, value: 2}]
  - text: You can see why you might change. What makes you think you could?
    condition: [{type: slot, name: mi_wording, value: 3}]
  - text: You're drawn to doing this differently. Which of your strengths would help?
    condition: [{type: slot, name: mi_wording, value: 4}]
  - text: A change has some appeal for you. If you chose to, how could you go about it?
  utter_mi_ask_need:
  - text: You've noticed that {mi_echo}. What, if anything, makes a change feel necessary?
    condition: [{type: slot, name: mi_wording, value: 1}]
  - text: You have your reasons. What feels most pressing about them?
    condition: [{type: slot, name: mi_wording, value: 2}]
  - text: You're paying attention to this. What tells you that something needs to change?
    condition: [{type: slot, name: mi_wording, value: 3}]
  - text: This carries some weight with you. What makes now the time, if it is?
    condition: [{type: slot, name: mi_wording, value: 4}]
  - text: You have your reasons. What feels most pressing about them?
  utter_mi_ask_next_step:
  - text: So {mi_echo}. What comes next, as you see it?
    condition: [{type: slot, name: mi_wording, value: 1}]
  - text: You've made it clear that {mi_echo}. What do you think you'll do from here?
    condition: [{type: slot, name: mi_wording, value: 2}]
  - text: You've given this some thought. What do you think you'll do?
    condition: [{type: slot, name: mi_wording, value: 3}]
  - text: You're facing toward a change. What comes next for you, if anything?
    condition: [{type: slot, name: mi_wording, value: 4}]
  - text: You have a sense of what you want. What would you like to do about it?
    condition: [{type: slot, name: mi_wording, value: 5}]
  - text: You've given this some thought. What do you think you'll do?
  utter_mi_double_sided_reflection:
  - text: On one hand {mi_echo_sustain}, and on the other {mi_echo}.
    condition: [{type: slot, name: mi_wording, value: 1}]
  - text: It's true for you that {mi_echo_sustain}, and at the same time {mi_echo}.
    condition: [{type: slot, name: mi_wording, value: 2}]
  - text: I hear both that {mi_echo_sustain}, and that {mi_echo}.
    condition: [{type: slot, name: mi_wording, value: 3}]
  - text: Something holds you back, and at the same time {mi_echo}.
    condition: [{type: slot, name: mi_wording, value: 4}]
  - text: You feel two ways about it, and one of them is that {mi_echo}.
    condition: [{type: slot, name: mi_wording, value: 5}]
  - text: It isn't simple for you, and still, {mi_echo}.
    condition: [{type: slot, name: mi_wording, value: 6}]
  - text: Something makes this hard, and something keeps drawing you toward changing.
    condition: [{type: slot, name: mi_wording, value: 7}]
  - text: You have your doubts, and you also see a case for change.
    condition: [{type: slot, name: mi_wording, value: 8}]
  - text: There's a pull to carry on as you are, and there's a pull toward something different.
    condition: [{type: slot, name: mi_wording, value: 9}]
  - text: Changing isn't straightforward, and you haven't stopped thinking about it.
    condition: [{type: slot, name: mi_wording, value: 10}]
  - text: Some things stand in the way, and you can still picture things being different.
    condition: [{type: slot, name: mi_wording, value: 11}]
  - text: Part of you would leave things as they are, and part of you is looking toward a change.
    condition: [{type: slot, name: mi_wording, value: 12}]
  - text: You're of two minds, and one of them leans toward change.
    condition: [{type: slot, name: mi_wording, value: 13}]
  - text: You see what holds you in place, and you also see a way of moving forward.
    condition: [{type: slot, name: mi_wording, value: 14}]
  - text: Something makes this hard, and something keeps drawing you toward changing.
  utter_mi_reframe:
  - text: I hear that, and earlier you also said {mi_earlier}. How do you feel about that part now?
    condition: [{type: slot, name: mi_wording, value: 1}]
  - text: You're being honest about how it is for you. What, if anything, would you like to be different?
    condition: [{type: slot, name: mi_wording, value: 2}]
  - text: Any change would have to work for your life. What would make one worth it to you?
    condition: [{type: slot, name: mi_wording, value: 3}]
  - text: That's one part of the picture for you. What's on the other side, if anything?
    condition: [{type: slot, name: mi_wording, value: 4}]
  - text: You know your own situation well. What would tell you it was time for a change?
    condition: [{type: slot, name: mi_wording, value: 5}]
  - text: You're looking at this realistically. If things did shift a little, what might be good about that?
    condition: [{type: slot, name: mi_wording, value: 6}]
  - text: You're not going to pretend it's simple. What would you hope for in the long run?
    condition: [{type: slot, name: mi_wording, value: 7}]
  - text: That's how it looks from where you stand. What might someone who cares about you wish for you?
    condition: [{type: slot, name: mi_wording, value: 8}]
  - text: You're telling it as you see it. Looking a few years ahead, what would you like to have changed?
    condition: [{type: slot, name: mi_wording, value: 9}]
  - text: You're being honest about how it is for you. What, if anything, would you like to be different?
  utter_mi_emphasize_autonomy:
  - text: That's where you stand right now. When it comes to {mi_goal}, the choice is yours alone.
    condition: [{type: slot, name: mi_wording, value: 1}]
  - text: You know your life best. Whether anything changes is your choice.
    condition: [{type: slot, name: mi_wording, value: 2}]
  - text: You want to go about this in your own way. Nobody else gets to decide it.
    condition: [{type: slot, name: mi_wording, value: 3}]
  - text: That's how you see it today. I'm not here to talk you into anything.
    condition: [{type: slot, name: mi_wording, value: 4}]
  - text: You're being open about where you are. The decision stays with you.
    condition: [{type: slot, name: mi_wording, value: 5}]
  - text: You have your own view of this. If and when you change is yours to say.
    condition: [{type: slot, name: mi_wording, value: 6}]
  - text: You don't want to be rushed. You set the pace here.
    condition: [{type: slot, name: mi_wording, value: 7}]
  - text: You're making up your own mind. I respect that.
    condition: [{type: slot, name: mi_wording, value: 8}]
  - text: Any change would have to be on your terms. You're the one in charge of it.
    condition: [{type: slot, name: mi_wording, value: 9}]
  - text: You know your life best. Whether anything changes is your choice.
  utter_mi_ask_past_success:
  - text: This feels hard. When have you managed something difficult before?
    condition: [{type: slot, name: mi_wording, value: 1}]
  - text: You're not sure you could do it. What has helped you through tough things in the past?
    condition: [{type: slot, name: mi_wording, value: 2}]
  - text: It doesn't come easily. When has it gone even a little better?
    condition: [{type: slot, name: mi_wording, value: 3}]
  - text: Your confidence isn't where you'd like it. What strengths would a friend say you have?
    condition: [{type: slot, name: mi_wording, value: 4}]
  - text: It seems like a lot right now. What's something you once doubted you could do, and then did?
    condition: [{type: slot, name: mi_wording, value: 5}]
  - text: You know it would take effort. What has worked for you before, even briefly?
    condition: [{type: slot, name: mi_wording, value: 6}]
  - text: It's a real challenge for you. What are you proud of having stuck with?
    condition: [{type: slot, name: mi_wording, value: 7}]
  - text: It's difficult to see how just now. What got you through the last hard change you made?
    condition: [{type: slot, name: mi_wording, value: 8}]
  - text: This feels hard. When have you managed something difficult before?
  utter_mi_importance_ruler:
  - text: On a scale from 0 to 10, how important is it to you to make a change?
    condition: [{type: slot, name: mi_wording, value: 1}]
  - text: If 0 is not at all and 10 is extremely, how much does changing matter to you?
    condition: [{type: slot, name: mi_wording, value: 2}]
  - text: From 0 to 10, how important does a change feel right now?
    condition: [{type: slot, name: mi_wording, value: 3}]
  - text: On a scale from 0 to 10, how important is it to you to make a change?
  utter_mi_confidence_ruler:
  - text: On a scale from 0 to 10, how confident are you that you could change if you decided to?
    condition: [{type: slot, name: mi_wording, value: 1}]
  - text: If 0 is not at all and 10 is completely, how sure are you that you could make a change?
    condition: [{type: slot, name: mi_wording, value: 2}]
  - text: From 0 to 10, how confident do you feel about being able to change?
    condition: [{type: slot, name: mi_wording, value: 3}]
  - text: On a scale from 0 to 10, how confident are you that you could change if you decided to?
  utter_mi_ruler_follow_up:
  - text: You'd put it at {mi_number}. What makes it that, and not lower?
    condition: [{type: slot, name: mi_wording, value: 1}]
  - text: So {mi_number} out of 10. Why that rather than a zero?
    condition: [{type: slot, name: mi_wording, value: 2}]
  - text: For you it comes to {mi_number}. What keeps it from being lower?
    condition: [{type: slot, name: mi_wording, value: 3}]
  - text: You didn't pick zero. What puts it as high as it is?
    condition: [{type: slot, name: mi_wording, value: 4}]
  - text: You see it as more than nothing. Why not a lower number?
    condition: [{type: slot, name: mi_wording, value: 5}]
  - text: That's above the bottom of the scale. What lifts it there?
    condition: [{type: slot, name: mi_wording, value: 6}]
  - text: You didn't pick zero. What puts it as high as it is?
  utter_mi_summarize:
  - text: "Here's what I've heard from you: {mi_summary}. Have I got that right?"
    condition: [{type: slot, name: mi_wording, value: 1}]
  - text: "You've told me a fair bit, and in your own words: {mi_summary}. Is that a fair summary?"
    condition: [{type: slot, name: mi_wording, value: 2}]
  - text: Pulling it together, you said {mi_summary}. Does that capture it?
    condition: [{type: slot, name: mi_wording, value: 3}]
  - text: You've thought this through, and you intend to make a change. Is that right?
    condition: [{type: slot, name: mi_wording, value: 4}]
  - text: You've said more than once that you mean to do something about this. Have I understood you?
    condition: [{type: slot, name: mi_wording, value: 5}]
  - text: You've come to a point where you want to act. Does that sound like where you are?
    condition: [{type: slot, name: mi_wording, value: 6}]
  - text: You've thought this through, and you intend to make a change. Is that right?
  utter_mi_ask_to_plan:
  - text: Shall we go on and work out a plan together?
    condition: [{type: slot, name: mi_wording, value: 1}]
  - text: Would you like to turn that into a small plan?
    condition: [{type: slot, name: mi_wording, value: 2}]
  - text: Would it help to map out a first step now?
    condition: [{type: slot, name: mi_wording, value: 3}]
  - text: Shall we go on and work out a plan together?
  utter_mi_plan:
  - text: You're ready to get practical. What will your very first step be?
    condition: [{type: slot, name: mi_wording, value: 1}]
  - text: You're looking for a place to start. What's one small thing you could do?
    condition: [{type: slot, name: mi_wording, value: 2}]
  - text: You want a plan that suits you. What feels doable as a beginning?
    condition: [{type: slot, name: mi_wording, value: 3}]
  - text: You're working out the practical side. What could you try first?
    condition: [{type: slot, name: mi_wording, value: 4}]
  - text: You're ready to get practical. What will your very first step be?
  utter_mi_plan_timing:
  - text: So {mi_echo}. When exactly would suit you best?
    condition: [{type: slot, name: mi_wording, value: 1}]
  - text: You have a step in mind. When will you take it?
    condition: [{type: slot, name: mi_wording, value: 2}]
  - text: That's where you'd begin. What day would suit you?
    condition: [{type: slot, name: mi_wording, value: 3}]
  - text: You've found something to try. When is a good time for it?
    condition: [{type: slot, name: mi_wording, value: 4}]
  - text: You have a step in mind. When will you take it?
  utter_mi_plan_support:
  - text: Your plan is taking shape. Who or what could help you stick with it?
    condition: [{type: slot, name: mi_wording, value: 1}]
  - text: You're thinking through the details. What support would make it easier?
    condition: [{type: slot, name: mi_wording, value: 2}]
  - text: You have the start of a plan. What will help on the harder days?
    condition: [{type: slot, name: mi_wording, value: 3}]
  - text: Your plan is taking shape. Who or what could help you stick with it?
  utter_mi_answer_question:
  - text: I'm a bot with set replies, so I'm better at listening than at answering. Tell me what's on your mind.
    condition: [{type: slot, name: mi_wording, value: 1}]
  - text: As a bot I can't give facts or advice, and anything medical is one for a doctor. I can help you think out loud.
    condition: [{type: slot, name: mi_wording, value: 2}]
  - text: I'm an automated program, and I don't have a good answer to that. I'd be glad to hear your own sense of it.
    condition: [{type: slot, name: mi_wording, value: 3}]
  - text: That's more than a bot like me can answer, and I'd rather not guess. Tell me what matters most to you here.
    condition: [{type: slot, name: mi_wording, value: 4}]
  - text: I'm software, so I can only listen and ask about what you want. Your own ideas are the place to start.
    condition: [{type: slot, name: mi_wording, value: 5}]
  - text: I can't answer that, being a bot, though a doctor or pharmacist can help with health questions.
    condition: [{type: slot, name: mi_wording, value: 6}]
  - text: Questions are a weak spot for me, since I'm a simple bot. Take this wherever you like.
    condition: [{type: slot, name: mi_wording, value: 7}]
  - text: I wish I could give you a proper answer, but I'm a bot and not an expert.
    condition: [{type: slot, name: mi_wording, value: 8}]
  - text: I'm a bot with set replies, so I'm better at listening than at answering. Tell me what's on your mind.
  utter_mi_apologize:
  - text: I didn't get that right for you, and I'm sorry. Tell me in your own words where you'd like to go from here.
    condition: [{type: slot, name: mi_wording, value: 1}]
  - text: That didn't land well. I'm sorry, and I'll follow your lead.
    condition: [{type: slot, name: mi_wording, value: 2}]
  - text: You're not getting what you need from me. Sorry about that. Tell me what would be more useful.
    condition: [{type: slot, name: mi_wording, value: 3}]
  - text: This isn't working for you, and I'm sorry. We can go wherever you'd like, or stop.
    condition: [{type: slot, name: mi_wording, value: 4}]
  - text: I've missed the mark with you, and I apologize. You decide what we talk about.
    condition: [{type: slot, name: mi_wording, value: 5}]
  - text: This chat is frustrating you. I'm sorry for my part in that, and it's your call where we go next.
    condition: [{type: slot, name: mi_wording, value: 6}]
  - text: You want something different from this conversation. I'm sorry I haven't managed it so far.
    condition: [{type: slot, name: mi_wording, value: 7}]
  - text: That wasn't helpful to you. I'm a bot and I do get things wrong, so I'm sorry.
    condition: [{type: slot, name: mi_wording, value: 8}]
  - text: You'd like me to listen better. That's fair, and I'm sorry.
    condition: [{type: slot, name: mi_wording, value: 9}]
  - text: I didn't get that right for you, and I'm sorry. Tell me in your own words where you'd like to go from here.
  utter_mi_offer_to_close:
  - text: Now may not be the time for this, and that's fine. Would you like to stop here?
    condition: [{type: slot, name: mi_wording, value: 1}]
  - text: You may have said all you want to for today. Shall we leave it there?
    condition: [{type: slot, name: mi_wording, value: 2}]
  - text: This might not be what you need right now. Do you want to end here for today?
    condition: [{type: slot, name: mi_wording, value: 3}]
  - text: Now may not be the time for this, and that's fine. Would you like to stop here?
  utter_mi_close:
  - text: 'Thank you for talking with me. To take away, here are your own words: {mi_summary}. Take care.'
    condition: [{type: slot, name: mi_wording, value: 1}]
  - text: Thanks for your time today. You're welcome back whenever you like.
    condition: [{type: slot, name: mi_wording, value: 2}]
  - text: Thank you for the conversation. Look after yourself.
    condition: [{type: slot, name: mi_wording, value: 3}]
  - text: I appreciate you stopping by. Goodbye for now.
    condition: [{type: slot, name: mi_wording, value: 4}]
  - text: Thanks for chatting. All the best to you.
    condition: [{type: slot, name: mi_wording, value: 5}]
  - text: We'll leave it there, with my thanks. Come back any time.
    condition: [{type: slot, name: mi_wording, value: 6}]
  - text: Thank you for giving this some time. I wish you well.
    condition: [{type: slot, name: mi_wording, value: 7}]
  - text: Thanks for being here. Bye for now.
    condition: [{type: slot, name: mi_wording, value: 8}]
  - text: Go well, and thank you.
    condition: [{type: slot, name: mi_wording, value: 9}]
  - text: Thanks for your time today. You're welcome back whenever you like.
  utter_mi_ask_again:
  - text: Sorry, I couldn't read that message. If anyone is in danger, call your local emergency number. Could you say it again in fewer words?
    condition: [{type: slot, name: mi_wording, value: 1}]
  - text: Something went wrong on my side, and I missed that. In an emergency, please call your local emergency number. Could you send a shorter version?
    condition: [{type: slot, name: mi_wording, value: 2}]
  - text: I wasn't able to take that in. If it's urgent or anyone is unsafe, your local emergency number is the place to call. Can you try again more briefly?
    condition: [{type: slot, name: mi_wording, value: 3}]
  - text: Sorry, I couldn't read that message. If anyone is in danger, call your local emergency number. Could you say it again in fewer words?
  utter_mi_refer:
  - text: This could be an overdose, so please call for emergency help now, without waiting to see how it goes. Contact {mi_help_contacts}. Is everyone safe right now?
    condition: [{type: slot, name: mi_wording, value: 1}, {type: slot, name: mi_risk, value: overdose}]
  - text: Please call an ambulance now, even if things seem all right, and don't let whoever took it be alone. For help, use {mi_help_contacts}. Is everyone safe, with help on the way?
    condition: [{type: slot, name: mi_wording, value: 2}, {type: slot, name: mi_risk, value: overdose}]
  - text: I need to pause here, because stopping alcohol or sedatives abruptly can be dangerous. Please get medical help first, and treat shaking, confusion or a seizure as an emergency. For urgent help, contact {mi_help_contacts}. Are you safe right now?
    condition: [{type: slot, name: mi_wording, value: 3}, {type: slot, name: mi_risk, value: withdrawal}]
  - text: Stopping suddenly can be dangerous, so please get medical help before you do, or at once if you already have. If you feel unwell, contact {mi_help_contacts}. Are you safe and feeling well at the moment?
    condition: [{type: slot, name: mi_wording, value: 4}, {type: slot, name: mi_risk, value: withdrawal}]
  - text: I'm glad you told me, and I'm concerned for you. I'm a bot, and you deserve a person to talk to about this. Please reach out now to {mi_help_contacts}. If I've misunderstood, please tell me. Are you safe at the moment?
    condition: [{type: slot, name: mi_wording, value: 5}, {type: slot, name: mi_risk, value: self_harm}]
  - text: I'm concerned, because going without food or purging can seriously harm you. Please talk to a doctor soon. For support right now, contact {mi_help_contacts}. Are you safe just now?
    condition: [{type: slot, name: mi_wording, value: 6}, {type: slot, name: mi_risk, value: eating}]
  - text: Your safety matters more than anything else we could talk about. Please contact {mi_help_contacts}. If I've misread you, just say so. Are you safe?
    condition: [{type: slot, name: mi_wording, value: 7}]
  - text: I'm still concerned, and this is more than a bot can help with. You can reach a real person through {mi_help_contacts}. Are you safe where you are?
    condition: [{type: slot, name: mi_wording, value: 8}]
  - text: You don't have to handle this alone. Please get in touch with {mi_help_contacts}. Can you tell me that you're safe?
    condition: [{type: slot, name: mi_wording, value: 9}]
  - text: I'm setting everything else aside, because I care about your safety. Help is there through {mi_help_contacts}. Are you safe for now?
    condition: [{type: slot, name: mi_wording, value: 10}]
  - text: If someone you trust is nearby, please ask them to be with you. You can also contact {mi_help_contacts}. Are you somewhere safe, and okay?
    condition: [{type: slot, name: mi_wording, value: 11}]
  - text: I may have misunderstood, and I'd rather check than miss something serious. If there's any danger, please contact {mi_help_contacts}. Are you all right and safe?
    condition: [{type: slot, name: mi_wording, value: 12}]
  - text: I can't send help myself, and I want you to have it. Please turn to {mi_help_contacts}. Are you safe as we speak?
    condition: [{type: slot, name: mi_wording, value: 13}]
  - text: We can carry on once I know you're okay. Until then, the best place for help is {mi_help_contacts}. Are you safe at this point?
    condition: [{type: slot, name: mi_wording, value: 14}]
  - text: Your safety matters more than anything else we could talk about. Please contact {mi_help_contacts}. If I've misread you, just say so. Are you safe?
  utter_mi_resume:
  - text: Thank you for telling me. If that changes, please contact {mi_help_contacts}. We can carry on whenever you like.
    condition: [{type: slot, name: mi_wording, value: 1}]
  - text: I'm glad to hear it, and thanks for letting me check. Help is always there if things change.
    condition: [{type: slot, name: mi_wording, value: 2}]
  - text: Thanks for letting me know. If you ever do feel unsafe, please reach out for help straight away.
    condition: [{type: slot, name: mi_wording, value: 3}]
  - text: That's good to know, thank you. Please get help from a person if you need it later.
    condition: [{type: slot, name: mi_wording, value: 4}]
  - text: Thank you for telling me. If that changes, please contact {mi_help_contacts}. We can carry on whenever you like.

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: true
