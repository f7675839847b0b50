"""Reads LIWC's `.dic` format: numbered categories between two `%` lines, then the entries."""

import re
from pathlib import Path

from rasa_mi_component.errors import InputError
from rasa_mi_component.explain.lexicon import Lexicon
from rasa_mi_component.transcripts.rows import place

DEFAULT_LEXICON = Path(__file__).with_name("english.dic")

_PADDING = ' \t\xa0,;"'  # what a spreadsheet puts around cells
_GAP = f"[{_PADDING}]+"
_NUMBER = r"\d{1,9}"
_CATEGORY = re.compile(rf"({_NUMBER}){_GAP}(.+)")
_DESCRIPTION = re.compile(r"\s+\(.*|\t.*")
_NUMBERS = re.compile(rf"{_NUMBER}(?:{_GAP}{_NUMBER})*")
_FIRST_NUMBER = re.compile(rf"(?<=[{_PADDING}])(?=[\d<(])")
# LIWC's own files have a few entries that depend on the words around them.
_CONDITION = re.compile(r"\(\w[^()]*\)|<\w+>")
_INNER_WILDCARD = re.compile(r"\*\w|(?:^|\s)\*")


def read_lexicon(path: Path = DEFAULT_LEXICON, encoding: str = "utf-8") -> Lexicon:
    lines = _lines(path, encoding)
    fences = [at for at, (_, line) in enumerate(lines) if line.strip(_PADDING) == "%"]
    if len(fences) < 2:
        raise InputError(
            f"{path} is not a LIWC .dic file. List the categories between two lines that hold "
            "only %, and the words after them."
        )
    names = _categories(path, lines[fences[0] + 1 : fences[1]])
    lexicon = Lexicon(list(dict.fromkeys(names.values())))
    index_of = {number: lexicon.categories.index(name) for number, name in names.items()}
    entries = lines[fences[1] + 1 :]
    for number, line in entries:
        entry, listed = _entry_and_numbers(line)
        if _CONDITION.search(line) or _INNER_WILDCARD.search(entry):
            lexicon.skipped_lines.append(number)
            continue
        if not (entry and _NUMBERS.fullmatch(listed)):
            raise InputError(
                f"{place(path, number)}: write a word, then its category numbers, with tabs "
                "between them."
            )
        categories = set(map(int, re.findall(_NUMBER, listed)))
        if unknown := categories - index_of.keys():
            raise InputError(
                f"{place(path, number)}: category {min(unknown)} is not listed between the "
                "% lines. Add it there, or correct the number."
            )
        lexicon.add(entry, (index_of[category] for category in categories))
    if len(entries) == len(lexicon.skipped_lines):
        raise InputError(f"{path} has no words to count. List them after the second % line.")
    return lexicon


def _lines(path: Path, encoding: str) -> list[tuple[int, str]]:
    try:
        text = path.read_text(encoding).removeprefix("\ufeff")
    except OSError as error:
        raise InputError(f"Cannot read '{path}': {error.strerror}. Check the path.") from None
    except (UnicodeError, LookupError):
        raise InputError(
            f"{path} cannot be read as {encoding} text. Name its encoding, such as "
            "--lexicon-encoding cp1252 or --lexicon-encoding utf-16, or save it as UTF-8."
        ) from None
    numbered = enumerate(text.split("\n"), 1)
    return [(number, line.strip()) for number, line in numbered if line.strip(_PADDING)]


def _categories(path: Path, lines: list[tuple[int, str]]) -> dict[int, str]:
    names: dict[int, str] = {}
    for number, line in lines:
        if not (match := _CATEGORY.fullmatch(line.strip(_PADDING))):
            raise InputError(f"{place(path, number)}: write a category's number, then its name.")
        name = " ".join(_DESCRIPTION.sub("", match[2]).strip(_PADDING).split())
        name = "".join(filter(str.isprintable, name))  # it goes to a terminal
        if names.setdefault(int(match[1]), name) != name:
            raise InputError(
                f"{place(path, number)}: two categories have the number {match[1]}. Change one."
            )
    return names


def _entry_and_numbers(line: str) -> tuple[str, str]:
    """A tab ends the entry, which may then hold a number, as "catch 22" does."""
    if "\t" in line:
        entry, _, listed = line.partition("\t")
        return entry.strip(' "'), listed.strip(_PADDING)
    entry, *rest = _FIRST_NUMBER.split(line.lstrip('"'), maxsplit=1)
    return entry.rstrip(_PADDING), "".join(rest).strip(_PADDING)
