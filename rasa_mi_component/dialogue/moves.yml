# From a situation to the moves that suit it. docs/policy.md says how to override rows.
# Of a row's moves, the one made longest ago is chosen; on a tie, the first.
# A code falls back to its shorter forms: sustain.reason.ability, sustain.reason, sustain.

change:
  moves: [reflect_change]
  reason: Reflecting change talk tends to be followed by more of it.
change.taking_steps:
  moves: [affirm]
  reason: A step taken shows effort that deserves to be named.
change.commitment:
  moves: [affirm]
  reason: Affirming an intention strengthens it.
change_again:
  moves: [ask_elaborate, ask_reasons, ask_ability, confidence_ruler, ask_desire, ask_need]
  reason: Change talk is flowing, so ask for more, or for a kind not yet heard.
change_built:
  moves: [ask_next_step]
  reason: There is plenty of change talk, so ask where it leads.
sustain:
  moves: [reframe, emphasize_autonomy]
  reason: Dwelling on sustain talk draws out more of it, so acknowledge it and move on.
sustain.reason.ability:
  moves: [ask_past_success, reframe]
  reason: Confidence is low, so look for past successes and strengths.
sustain.commitment:
  moves: [emphasize_autonomy]
  reason: They have declined, and pressing would harden that.
ambivalent:
  moves: [double_sided_reflection]
  reason: Both sides were voiced, so reflect both and end on change.
neutral:
  moves: [open_question, importance_ruler, confidence_ruler]
  reason: Nothing leaned either way, so invite change talk.
questions_running:
  moves: [reflect_neutral]
  reason: Several questions in a row feel like an interrogation.
unsure:
  moves: [open_question, importance_ruler]
  reason: The code is uncertain, so ask rather than assume.
stalled:
  moves: [offer_to_close]
  reason: There has been no change talk for some time, so offer a way out.
no_goal:
  moves: [ask_goal]
  reason: There is no goal to talk about yet.
goal_named:
  moves: [agree_goal]
  reason: They have named a goal, so agree on it.
ruler_answered:
  moves: [ruler_follow_up]
  reason: Asking why the number is not lower evokes change talk.
ready:
  moves: [summarize]
  reason: They have committed more than once, so gather their change talk.
summary_accepted:
  moves: [ask_to_plan]
  reason: They are ready, and planning needs their permission.
plan_accepted:
  moves: [plan]
  reason: They have agreed to plan.
plan_declined:
  moves: [emphasize_autonomy]
  reason: They do not want to plan now, and that is their choice.
step_named:
  moves: [plan_timing]
  reason: A step with a time is more likely to be taken.
time_named:
  moves: [plan_support]
  reason: A plan holds better with support.
plan_made:
  moves: [close]
  reason: The plan is complete.
question:
  moves: [answer_question]
  reason: They asked something.
pushback:
  moves: [apologize]
  reason: They object to the conversation, so step back rather than argue.
goodbye:
  moves: [close]
  reason: They want to end the conversation.
