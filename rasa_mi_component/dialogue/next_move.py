"""Advances the state by one client message and chooses the next move. Safety comes first."""

from dataclasses import replace

from rasa_mi_component.dialogue.goals import with_usable_goals
from rasa_mi_component.dialogue.moves import MOVES, RULERS
from rasa_mi_component.dialogue.situation import situation
from rasa_mi_component.dialogue.state import Phase, State, Status
from rasa_mi_component.dialogue.table import MoveTable, Row
from rasa_mi_component.record import Reading

# Not in the table, so that no override can coach through a crisis or praise an unread message.
_RISK_HEARD = Row(("refer",), "The message signals a risk, so coaching stops.")
_STILL_AT_RISK = Row(("refer",), "They have not yet said that they are safe.")
_SAFE_AGAIN = Row(("resume",), "They have said that they are safe or were misread.")
_UNREAD = Row(("ask_again",), "The message could not be coded.")


def advance(state: State, status: Status, reading: Reading | None, table: MoveTable) -> State:
    """`reading` is None for a message that was skipped or failed."""
    state = replace(state, status=status, move=None, reason=None)
    if reading is None:
        if state.crisis:
            return _choose(state, _STILL_AT_RISK)
        return _choose(state, _UNREAD) if status == "failed" else state

    reading = with_usable_goals(reading, asked_for_goal=state.awaited_move == "ask_goal")
    record = reading.record
    in_danger = state.crisis or record.risk is not None
    goal_is_new = state.goal is None and reading.named_goal is not None
    if "new_goal" in reading.acts and not in_danger:
        state = state.for_new_goal(reading.named_goal)
    elif not in_danger:
        # The coder goes on finding a dropped goal in the opening exchanges.
        opening_goal = None if state.goal_changed else reading.goal
        state = replace(state, goal=state.goal or reading.named_goal or opening_goal)
    if status == "coded":
        state = state.after_record(record, endorse=not in_danger)

    if record.risk:
        # The dangerous plan may have been laid over several turns: none of it is quoted back.
        alarmed = replace(state, risk=record.risk, crisis=True, commitments=0, statements=())
        return _choose(replace(alarmed, phase=_phase(alarmed, "crisis")), _RISK_HEARD)
    if state.crisis:
        safe = "safe" in reading.acts
        return _choose(replace(state, crisis=not safe), _SAFE_AGAIN if safe else _STILL_AT_RISK)

    now = situation(state, reading, goal_is_new)
    if now in ("plan_declined", "plan_made"):
        state = replace(state, commitments=0)
    if state.last_move == "agree_goal" and now in ("no_goal", "pushback"):
        state = replace(state, goal=None, goal_changed=True)
    chosen = _choose(replace(state, phase=_phase(state, now)), table.row(now))
    if all(map(_is_bare_question, (None, None, *state.recent_moves, chosen.move)[-3:])):
        return _choose(chosen, table.row("questions_running"))
    return chosen


def _phase(state: State, now: str) -> Phase:
    if now in ("goodbye", "plan_made"):
        return "close"
    if now == "plan_accepted" or (state.phase == "plan" and state.commitments):
        return "plan"
    if now == "goal_named" or (now == "no_goal" and state.recent_moves):
        return "focus"
    return "evoke" if state.goal or state.change_talk_ratio is not None else "engage"


def _is_bare_question(move: str | None) -> bool:
    return move is not None and MOVES[move].asks and not MOVES[move].reflects


def _choose(state: State, row: Row) -> State:
    def worthwhile(move: str) -> bool:
        used_up = MOVES[move].once and move in state.move_counts
        ruler_again = move in RULERS and state.last_move in RULERS
        return not (used_up or ruler_again) and MOVES[move].evokes not in state.voiced

    last_made = {move: index for index, move in enumerate(state.recent_moves)}
    candidates = [move for move in row.moves if worthwhile(move)] or [_fallback(row.moves[0])]
    move = min(candidates, key=lambda move: last_made.get(move, -1))
    return replace(state, move=move, reason=row.reason)


def _fallback(move: str) -> str:
    return MOVES[move].stand_in or move
