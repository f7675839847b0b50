"""Turns an English thought from the first person to the second, or refuses to.

There is no parser here. Only shapes known to be whole clauses pass: a garbled reflection does
more harm than a general one.
"""

import re
from functools import cache

from tokenizers import Tokenizer

from rasa_mi_component.coder import folder

_FEWEST_WORDS, _MOST_WORDS = 3, 20

_ADVERB = (
    r"(?:really|just|also|still|already|actually|always|never|definitely|probably|honestly|only"
    r"|even|usually|sometimes|often|finally|simply|certainly|barely|hardly|genuinely|mostly|truly)"
)
_AUXILIARY = (
    r"(?:(?:is|are|was|were|has|have|had|do|does|did|would|could|should)(?:n't)?"
    r"|am|will|won't|can|can't|cannot|might|must)"
)
_VERB = (
    rf"(?:{_AUXILIARY}|helps|helped|makes|made|costs|gives|keeps|gets|takes|feels|felt|calms"
    r"|relaxes|hurts|scares|scared|worries|bothers|ruins|means|matters|hates|needs|wants|affects)"
)
_DETERMINER = r"(?:my|the|a|an)"
# After these a subject starts a dependent clause. After anything else it starts a run-on.
_LINK = (
    r"(?:and|but|so|or|because|when|whenever|if|that|until|before|after|since|while|once|unless"
    r"|than|as|what|how|why|where|like|think|thought|know|knew|feel|wish|hope|guess|sure|said"
    r"|reckon|realise|realize|noticed|worried|scared|afraid|things?|time|way|money|everything)"
)
_SUBJECT = r"(?:i|i'\w+|he|she|they|(?:it|he|she|they|that|there)'\w+)"

_LEAD_IN = re.compile(
    r"(?:(?:and|but|so|well|yeah|yes|yep|ok|okay|oh|honestly|actually|also|plus|anyway|though"
    r"|although|because|just|now|then|tbh|i mean|hi|hello|hey|even though|however|like i said"
    r"|to be honest|to be fair|i guess|i suppose)\b[\s,.!]+|no[,.] )*",
    re.IGNORECASE,
)
_TRAILER = re.compile(r"(?:,? (?:lol|lmao|haha|tbh|though|tho|honestly))?[\s.,!]*$", re.IGNORECASE)
_OPENING = re.compile(
    r"i(?:'\w+)? |(?:it'(?:s|d|ll)|there's) \S+ \S"
    rf"|(?:it|there|this|people|life|[a-z]{{3,}}ing) (?:{_ADVERB} )?{_VERB} "
    rf"|(?:my|the) (?:\w+ ){{1,2}}?(?:{_ADVERB} )?{_VERB} "
)
_REFUSED = re.compile(
    "|".join(
        [
            r"\b(?:you|your|yours|yourself|we|us|our|ours|ourselves|let's)\b",
            # Slang, and spellings that have two readings.
            r"\b(?:gonna|wanna|gotta|kinda|sorta|dunno|ain't|aint|cos|coz|cuz|cause|lol|lmao|omg|idk"
            r"|tbh|btw|bout|til|tho|thru|alot|yeah|yes|ok|nah|please|thanks|ill|id|its|mins?|hrs?"
            r"|rn|me (?:mum|mam|dad|and|own)|and (?:me|i) (?:are|were|both)|i mean|innit|etc)\b",
            r"(?<![\w'$£€-])(?!(?:a|i|am|an|as|at|be|by|do|go|he|if|in|is|it|me|my|no|of|on|or|so"
            r"|to|up|tv|gp)\b)[a-z]{1,2}\b",
            # It breaks off, or leans on the question before it.
            rf"\b(?:{_AUXILIARY}|{_DETERMINER}|{_SUBJECT}|and|but|or|so|because|if|when|to|of|than"
            rf"|not|very|be|like|think|guess|know|mean|just|really|probably|definitely|with|that)$",
            r"^(?:i do it|it (?:is|does) now)$|^i(?:'d| would) say",
            r"\b(\w+) \1\b",
            r"^i(?:'m)? (?:no|not \w+|agree|maybe)\b(?<!ing)(?<!ready)(?<!sure)",
            r"^i (?:\w+ing|been|done|seen|be)\b",
            r"\b(?:want|need|try|going) (?:stop|quit|lose|eat|go|be|do|get|make|smoke|drink)\b",
        ]
    )
)
_NEW_CLAUSE = re.compile(rf"(\S+) (?={_SUBJECT} |(?:it|that|there|this) {_VERB} )")
_OTHER_BE = re.compile(r"\bam\b|\b(?:and|but|or|so|then) (?:\w+ly )?was\b", re.IGNORECASE)
# Said back bare, "you should stop" is advice, and "you can't stop" a verdict.
_JUDGEMENT = re.compile(
    rf"you(?:'ve)? (?:(?:{_ADVERB}|do) )*(?:should|need|must|ought|have to|got to|have got to"
    r"|can|could)|you(?:'ll| will|'d) never|you(?:'re| are) (?:just )?(?:too|not an?) "
)
_HARSH = re.compile(
    r"\b(?:\w*fuck\w*|\w*shit\w*|crap\w*|damn\w*|bloody|piss\w*|bitch\w*|ass|arse\w*|hell|fags?"
    r"|fat|ugly|stupid|dumb|idiot\w*|disgust\w*|gross|pathetic|useless|worthless|hopeless|failure"
    r"|loser|lazy|weak|pig|slob|mess|junkie|addict|alcoholic|burden|incapable"
    r"|kill\w*|die|dying|dead"
    r"|hate (?:myself|me)|(?:bad|terrible|awful|horrible) (?:person|m[ou]m|mother|dad|father))\b",
    re.IGNORECASE,
)

_MENDS = {
    r",(?= (?:and|so|because) )": "",
    r"\bi(m|ve)\b": r"i'\1",
    r"^i(d|ll)\b": r"i'\1",
    r"\b(do|does|did|is|are|was|were|has|have|had|would|could|should|ca|wo)nt\b": r"\1n't",
    r"\b(that|there|she|he)s\b": r"\1's",
    r"^its\b|\bits(?= (?:a|the|not|so|too|just|my|been|going|time)\b)": "it's",
}
_TURNS = {
    rf"\bi((?: {_ADVERB})*) am\b": r"you\1 are",
    rf"\bi((?: {_ADVERB})*) was": r"you\1 were",
    r"\bi'm\b": "you're",
    r"\bi shall\b": "you will",
    r"\b(?:i|me)\b": "you",
    r"\bmy(self)?\b": r"your\1",
    r"\bmine\b": "yours",
}
_DATE = re.compile(
    r"\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|january|february|april|june|july|august"
    r"|september|october|november|december|christmas)"
)


def echo(thought: str) -> str | None:
    """A clause to go inside a sentence: "but im sick of it" gives "you're sick of it"."""
    clause = _replaced(_MENDS, bare(thought))
    if not _is_whole_clause(clause.lower()) or clause.isupper() or not is_plain(clause):
        return None
    turned = second_person(clause[0].lower() + clause[1:])
    if _OTHER_BE.search(turned):
        return None
    return f"you feel {turned}" if _JUDGEMENT.match(turned) else turned


def bare(thought: str) -> str:
    """The thought without its lead-in and closing punctuation."""
    text = thought.strip().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    return _TRAILER.sub("", _LEAD_IN.sub("", text, count=1), count=1)


def second_person(text: str) -> str:
    return _DATE.sub(lambda date: date[0].capitalize(), _replaced(_TURNS, text))


def is_harsh(text: str) -> bool:
    """Swearing and self-blame are not said back, even in quotation marks."""
    return _HARSH.search(text) is not None


def is_plain(text: str) -> bool:
    """Nothing but well-spelt words and numbers, with single spaces between them."""
    return not is_harsh(text) and all(map(_is_word, re.split(r" |\b-\b", text)))


def _is_whole_clause(clause: str) -> bool:
    return (
        _FEWEST_WORDS <= len(clause.split()) <= _MOST_WORDS
        and _OPENING.match(clause) is not None
        and _REFUSED.search(clause) is None
        and all(re.fullmatch(_LINK, word) for word in _NEW_CLAUSE.findall(clause))
    )


def _replaced(replacements: dict[str, str], text: str) -> str:
    for pattern, replacement in replacements.items():
        text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
    return text


def _is_word(word: str) -> bool:
    if re.fullmatch(rf"[$£€]?[0-9]+(?:[ap]m|%)?|{_AUXILIARY}", word):
        return True
    stem = re.fullmatch(r"([A-Za-z]+)(?:'(?:s|m|d|ve|ll|re))?", word)
    if stem is None:
        return False
    forms = (stem[1], stem[1].removesuffix("s"), stem[1].capitalize())
    return any(len(_dictionary().encode(form, add_special_tokens=False)) == 1 for form in forms)


@cache
def _dictionary() -> Tokenizer:
    """The English model's tokenizer keeps common words whole, and splits typos."""
    return Tokenizer.from_file(str(folder.locate("en") / folder.TOKENIZER))
