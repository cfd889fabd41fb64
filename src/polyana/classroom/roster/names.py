"""Recognizes names, cuts the notes off them, splits them into their parts, and sorts them."""

import re
import unicodedata
from functools import lru_cache
from importlib.resources import files
from typing import Literal, NamedTuple

Order = Literal["first_last", "last_first"]

_MAX_FIRST_NAME_LENGTH = 40  # so that a short name fits in a seat's name
_FIRST_NAMES = frozenset(files(__package__).joinpath("given_names.txt").read_text("utf-8").split())
_SURNAME = re.compile(r"..([ое]ва?|[иы]на?|[сц]к(ий|ая|ой)|ко|[ую]к|[ыи]х|ян|дзе|швили|[oe]va?)$")
_PATRONYMIC = re.compile(r"(вич|ьич|[ое]вна|ичн?а|vich|[oe]vna)$|^(огл[ыу]|кызы|у?ул[ыу])$")
_PARTICLE = re.compile(
    r"[ae]l|bin(ti?)?|ibn|d[aeiou]|d[ao]s|de[lnr]|della|l[aeo]s?|te[nr]|v[ao]n|[ey]|де|дер|фон"
)
_SUFFIX = re.compile(r"(Jr|Sr|II|III|IV)\.?")
NUMBERING = re.compile(r"(?:[№#] ?|\()?\d{1,4}(?: ?[.)]+ ?(?!\d)| [-–—] | |$)|[-–—•·\uf0b7] ?|\* ")
#: What is a note wherever it stands: brackets, a footnote's mark, a date, a phone or an email.
_NOTE = re.compile(
    r"[(\[][^()\[\]]*[)\]]?|\*+|(?<![ ,–—-])[ ,–—-]++(?:(?i:тел|tel|phone)\W{0,2})?"
    r"(?:\d{1,4}[./-]\d\d?[./-]\d{2,4}|\+?\d[\d ()-]{6}|[^ @]{1,40}+@\w).*"
    r"|\b(?:EAL|ELL|ESL|SEND?|EHCP|FSM|IEP|ADHD|ОВЗ|ЗПР|СДВГ)\b| (?:[=→?!]|-+>).*"
)
_TIGHT_MARK = re.compile(r"(\w [A-ZА-ЯЁ]\w{2,})(?:\.(?= )| ?-(?=[а-я]{5})|- )")  # Ли Анна-астма
_MARKS = " ,;:/|–—-"


class Pupil(NamedTuple):
    name: str  # in full, as the list has it
    first: str
    last: str  # may be empty

    @property
    def short_name(self) -> str:
        """The name that other pupils see, with the usual capitals if it had all or none.

        >>> Pupil("ИВАНОВА АННА", first="АННА", last="ИВАНОВА").short_name
        'Анна И.'
        """
        first = self.first[:_MAX_FIRST_NAME_LENGTH]
        if first.islower() or (first + self.last).isupper():
            first = re.sub(r"[^ .-]+", lambda word: word[0].capitalize(), first)
        initial = next(filter(str.isalpha, self.last), "")
        return f"{first} {initial.upper()}." if initial else first


def sort_key(name: str) -> tuple[str, str, str]:
    """Sorts as a dictionary does: case, Ё and accents count only between otherwise equal names.

    >>> sorted(["Жук", "ёлкин", "Еремин", "Ежов", "Йотов", "Ильин"], key=sort_key)
    ['Ежов', 'ёлкин', 'Еремин', 'Жук', 'Ильин', 'Йотов']
    """
    lower = " ".join(unicodedata.normalize("NFC", name).casefold().split())
    return re.sub(r"['’ʼ,.]", "", _fold(lower)).replace("-", " "), lower, name


def _fold(text: str) -> str:
    """Returns the text in lower case with no accents. Й is a letter of its own."""
    return "".join(c if c == "й" else unicodedata.normalize("NFD", c)[0] for c in text.casefold())


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def is_first_name(word: str) -> bool:
    return _fold(word).split("-")[0] in _FIRST_NAMES


def is_surname(word: str) -> bool:
    return not is_first_name(word) and bool(_SURNAME.search(_fold(word)))


def is_patronymic(word: str) -> bool:
    return bool(_PATRONYMIC.search(word.casefold()))


def looks_like_name(text: str) -> bool:
    """Whether it is a few words of letters, with no digits."""
    return bool(re.fullmatch(r"[^\W\d_][^\d@:/=_?!]{1,119}", text)) and len(_words(text)) <= 5


def looks_like_person(text: str) -> bool:
    """Whether it is a name with a known first name, or with a surname's ending."""
    return looks_like_name(text) and any(is_first_name(it) or is_surname(it) for it in _words(text))


def is_capitalised(text: str) -> bool:
    return not any(word.islower() and not _PARTICLE.fullmatch(word) for word in text.split())


def can_split(name: str) -> bool:
    return len(_words(name)) > 1


def is_full(name: str) -> bool:
    """Whether it is written as a full name is: a few words, with capitals."""
    return looks_like_name(name) and can_split(name) and is_capitalised(name)


def _words(name: str) -> list[str]:
    """Returns the words, with `van` or `de` joined to the word after it. Al Smith has two."""
    found = list(filter(has_letters, name.replace(",", " ").split()))
    words: list[str] = []
    joining = False
    for word in found:
        joins = joining and (words[-1].islower() or not is_first_name(word))
        words.append(f"{words.pop()} {word}" if joins else word)
        may_be_capital = len(found) > 2 and len(word) > 1 and word.isascii()
        joining = bool(_PARTICLE.fullmatch(word.lower() if may_be_capital else word))
    return words


@lru_cache(maxsize=4096)
def split_note(cell: str) -> tuple[str, str]:
    """Returns the name in a cell, without its numbering, and whatever is noted beside it.

    >>> split_note("2. Сидоров Олег, 8 лет"), split_note("Lee, Ann (EAL) - sits in front")
    (('Сидоров Олег', '8 лет'), ('Lee, Ann', '(EAL) sits in front'))
    """
    cell = cell[numbering.end() if (numbering := NUMBERING.match(cell)) else 0 : 250]
    bare = _TIGHT_MARK.sub(r"\1;", " ".join(_NOTE.sub(" ", cell).split()))
    words = re.sub(" ?([;,—]) ?", r"\1 ", bare).split()
    end = next((at for at in range(1, len(words)) if _is_note(words[:at], words[at:])), len(words))
    notes = [one.strip(_MARKS) for one in (*_NOTE.findall(cell), " ".join(words[end:]))]
    return " ".join(words[:end]).strip(_MARKS), " ".join(filter(None, notes))


def _is_note(before: list[str], after: list[str]) -> bool:
    """Whether a name ends between these words."""
    name, word, rest = " ".join(before), after[0], " ".join(after).strip(_MARKS)
    if _SUFFIX.fullmatch(word) or is_patronymic(word) or _PARTICLE.fullmatch(word):
        return False
    if name[-1] not in _MARKS and word not in _MARKS:
        return (word.islower() or word[0] in "0123456789+№#") and is_full(name)
    if not rest[:1].isalpha() or (is_capitalised(name) and word.islower()):
        return True
    if name[-1] != ",":
        return can_split(name) or not is_capitalised(rest)
    leading = before if re.match("[А-я]", name) else before[:1]  # St John is a surname
    is_whole = any(is_first_name(one.strip(",")) for one in leading) and not is_first_name(word)
    is_phrase = is_capitalised(name) and not is_capitalised(rest)
    return "," in name[:-1] or (can_split(name) and (is_whole or is_phrase))


def has_comma(name: str) -> bool:
    return "," in name and not _SUFFIX.fullmatch(name.partition(", ")[2])


def order_score(name: str) -> int:
    """Scores above 0 if the first name seems to lead, and below 0 if not. Beyond 2 is sure."""
    words = _words(name)
    if len(words) < 2:
        return 0
    if has_comma(name):
        return -3
    if len(words) > 2 and is_patronymic(words[1]) != is_patronymic(words[2]):
        return 3 if is_patronymic(words[1]) else -3
    return _first_name_score(words[0]) - _first_name_score(words[1])


def _first_name_score(word: str) -> int:
    is_last = is_surname(word) or is_patronymic(word)
    return -3 if " " in word else 2 if is_first_name(word) else -1 if is_last else 0


def split_name(name: str, *, first_leads: bool) -> tuple[str, str]:
    """Returns the first name and the surname. A single word is a first name."""
    words = [word for word in _words(name) if not _SUFFIX.fullmatch(word)]
    if len(words) < 2:
        return name, ""
    if first_leads:
        return words[0], words[-1]
    before, _, after = name.partition(",")
    if _words(before) and _words(after):
        return _words(after)[0], before
    return next(filter(is_first_name, words[1:]), words[1]), words[0]
