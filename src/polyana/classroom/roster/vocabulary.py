"""The Russian and English words of a list that are not names: headings, titles, roles, statuses."""

import re
from functools import lru_cache
from statistics import mode
from typing import Literal

from polyana.classroom.roster import names
from polyana.classroom.roster.rows import most

#: What a column gives to a pupil. "preferred" is the first name that other pupils see.
Part = Literal["whole", "last", "first", "middle", "preferred", "class", "none"]
NoPupil = Literal["adult", "left"]


def _any_word(words: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(words.split())})\b")


_NAME_PARTS = {
    "last": _any_word(r"фамили[яи] фам surnames? (last|family|second)\s?names? last"),
    "first": _any_word(r"имя имена forenames? (first|given|christian)\s?names? first"),
    "middle": _any_word(r"отчеств[оа] patronymic middle(\s?(names?|initial))?"),
    "whole": _any_word(r"(full|display|sortable)\s?names?"),
    "name": _any_word(r"(student|pupil)?names?"),  # the first name, or the whole
}
_ABBREVIATIONS = {
    _any_word(r"ф\s?и(\s?о)? fio"): "фамилия имя",
    _any_word(r"lastfirst"): "last first",
    _any_word(r"known\sas goes\sby nick\s?name"): "preferred name",
}
_PREFERRED = _any_word(r"preferred pref chosen usual предпочитаем\w+ краткое короткое")
_FILLER = _any_word(r"и полное полностью and s of the legal")
_PUPIL = _any_word(
    r"учени(к|ка|ки|ков|ца|цы) (уча|обучаю)щ(ийся|егося|иеся|ихся|аяся) реб[её]н(ок|ка) дети детей"
    r" (воспитанник|участник|школьник)(а|и|ов)? pupils? students? child children learners?"
)
_STAFF = _any_word(
    r"учител[ьяи]\w* (кл\w*\s)?руководител\w+ педагог\w* воспитател\w+ сотрудник\w* администратор"
    r" (class\s|head\s?)?teachers? tutor staff ta (teaching\s)?assistant aide admin(istrator)?"
)
ADULT = _any_word(
    r"родител\w+ мам[аы] пап[аы] мать матери отец отца опекун\w* представител\w+ parents? mother"
    rf" father mum mom dad guardians? carers? contact {_STAFF.pattern}"
)
_LEFT = re.compile(
    r"выбы[лв]|отчислен|исключ[её]н|удал[её]н|(в )?архив|не ?актив|перевед\w+ в другую|(left|leaver"
    r"|withdrawn|(in|not )active|(tobe)?deleted|former|past|graduated|off roll|archived|dropped"
    r"|moved away|(un|not )enrolled|exited|removed|disabled|transferred(?! in))"
    r"($| (school|the|on|in|to|out|by|pupil|student))"
)
_OTHER = _any_word(
    r"n no nr num number id п\sп пп номер дата рождения др д\sр возраст пол тел телефон\w* адрес"
    r" класс группа оценк[аи] баллы? почта снилс date birth birthday dob age sex gender phone"
    r" telephone address e\s?mail class form group grade marks score notes?"
)
#: The titles of lists that are not of pupils.
SECTIONS: dict[str, NoPupil] = dict.fromkeys(("leavers", "выбывшие", "выбыли"), "left")
SECTIONS |= dict.fromkeys(("teachers", "staff", "parents", "учителя", "родители"), "adult")
#: The whole headings of columns that say something about a pupil. The first that fits counts.
_DETAILS = {
    "class": r"(current |home )?(класс|class(room)?|form|reg|registration|t(utor|eaching) group"
    r"|home ?room( teacher)?|section)(es)?( form| group| name| code| s| обучения| группа)*"
    r"|(название|номер) класса",
    "letter": r"(литера?|буква)( класса)?",
    "year": r"(nc |учебная )?(year|grade|group|параллель|группа)( ?(group|level))?",
    "status": r"((enrol\w*|roll|school|student|pupil|user|member|current) )?(status|roles?|type)"
    r"|.* role|position|job title|должность|движение|(статус|состояние|тип|роль|категория)( \w+)*",
    "active": r"(is )?(active|enabled( user)?|enrolled|on roll|current|активен|обучается|зачислен)",
    "left": r"(date (of )?)?(leaving|leaver?|left|exit|withdraw\w+)( date| school)?|dol|end date"
    r"|archived|deleted|inactive|(дата |причина |приказ об? )?(выбы[лт]|отчислен)\w*",
    "remark": r"примечани[ея]|комментари[йи]|notes?|comments?|remarks?",
    "adult": rf".*{ADULT.pattern}.*",
    "other": rf".*{_OTHER.pattern}.*",
}
_TITLE = _any_word(
    r"список списки класс[аеуы]? кл школ[аы] гимназия лицей [мг][бак]?оу сош учебн\w+ уч год[а]? г"
    r" четверть журнал состав групп[аы] страница стр лист на мо[ий] наши? чел человека? предмет"
    r" строк[иа]? запис(ей|и) тестовый class list school primary elementary academy year grade term"
    r" room group form page sheet table report my our in for rows records end subject lesson test"
    r" demo sample possible available present absent pass rate due open classroom"
)
#: One of these words makes a title, or a gradebook's own row, if no word of a name is beside it.
_OWN_ROW = _any_word(
    r"(highest|lowest|mean|median|m(ax|in)imum)(\smark)? (max\s)?points max\sscore weight\w* topic"
    r" homework out\sof date roster register boys girls мальчики девочки тема\s(урока|занятия) дата"
    r" (домашнее\s)?задани[ея] д\s?з среднее пропуски (от|при)сутств\w+ успеваемость посещаемость"
)
#: How a label opens, and two ways to name a class.
_LABEL = re.compile(
    r"(итого?|всего|количество|кол во|список|кл(ассн\w+)? рук\w*|учитель(ница)?|директор|завуч"
    r"|подпись|составил[аи]?|утверждаю|примечание|(средн|максимальн)\w+ (балл|оценка)|mrs?|ms|miss"
    r"|(\w+ )?(total|average)s?|class (list|teacher)|list of|(head)?teacher|principal"
    r"|standard dev\w*|sign(ed|ature)|printed|generated|exported|updated)\b"
    r"|((первый|второй|третий|четв[её]ртый|пятый)( \w)?( класс)?|[a-z]+ class)$"
)
LIST_WORDS = re.compile("|".join(one.pattern for one in (_OWN_ROW, _TITLE, _PUPIL, _OTHER)))
_NAMING = re.compile("|".join(one.pattern for one in (*_ABBREVIATIONS, *_NAME_PARTS.values())))
CLASS_CODE = r"(?<![\w./№-])(?<!№ )(1[0-2]|[1-9])[ «\"'-]{0,3}([^\W\d_])(?![\w.])[»\"']?"


def words(text: str) -> str:
    """Returns the words in lower case, with single spaces. `givenName` is two words."""
    return " ".join(re.findall(r"[^\W\d_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", text).casefold()))


@lru_cache(maxsize=4096)
def name_parts(heading: str) -> tuple[str, ...]:
    """Returns the parts of a pupil's name that a heading stands for, in its order.

    >>> [name_parts(one) for one in ("Фамилия, имя ученика", "Pupil", "Known as", "ФИО мамы")]
    [('last', 'first'), ('whole',), ('preferred',), ()]
    """
    heading = re.sub(r"(?i)\d\W{0,3}\w?\W{0,3}класса", "", heading)
    if ADULT.search(words(heading)) or re.search(r"\d|#|№", heading):
        return ()
    text = words(re.sub(r"\([^()]*\)", "", heading))
    for short, long in _ABBREVIATIONS.items():
        text = short.sub(long, text)
    found = {}
    for part, pattern in _NAME_PARTS.items():
        if match := pattern.search(text):
            found[match.start()] = part
            text = pattern.sub(lambda match: " " * len(match[0]), text)
    if _PUPIL.sub("", _FILLER.sub("", _PREFERRED.sub("", text))).strip():
        return ()
    parts = [found[start] for start in sorted(found)]
    if _PREFERRED.search(f"{text} {words(heading)}"):
        return ("preferred_last",) if parts == ["last"] else ("preferred",)
    return tuple(parts) or (("whole",) if _PUPIL.search(text) else ())


@lru_cache(maxsize=4096)
def detail(heading: str) -> str | None:
    """Returns what a heading that is not a name's stands for: a key of `_DETAILS`, or None."""
    text = "" if re.search(r"\d", heading) or name_parts(heading) else words(heading)
    found = (kind for kind, pattern in _DETAILS.items() if re.fullmatch(pattern, text))
    return next(found, "other" if heading.startswith(("№", "#")) else None)


def read_details(heading: str, cells: list[str]) -> dict[str, NoPupil | None]:
    """Returns the values of a column that show a row is no pupil. A doubtful one gives None."""
    kind, plain = detail(heading), {one: words(one) for one in set(cells) if one}
    noes = {one for one in plain if one.casefold() in ("n", "no", "false", "0", "нет")}
    if kind == "active":
        return dict.fromkeys(noes, "left")
    if kind == "left" or words(heading) == "enroll status":  # a date, or PowerSchool's code
        gone = plain.keys() - noes - {"-", "–", "—", "Active"}
        return dict.fromkeys(gone if gone != set(cells) else [], "left")
    current = {one for one in plain if detail(one) == "active" or _PUPIL.search(plain[one])}
    is_plain = not kind and "status" not in words(heading)  # "EL Status" is about something else
    is_status = kind == "status" or (is_plain and most(one in current for one in cells))
    is_read = is_status or not heading or kind in ("class", "remark")
    has_pupils, usual = any(map(_PUPIL.fullmatch, plain.values())), mode(cells or [""])
    found: dict[str, NoPupil | None] = {}
    for one, text in plain.items():
        if _LEFT.match(text):
            found[one] = "left" if is_read else None
        elif is_read and (ADULT if has_pupils else _STAFF).fullmatch(text):
            found[one] = "adult"
        elif is_status and one not in current and (has_pupils or one != usual):
            found[one] = "adult" if has_pupils and heading else None
    return found


def is_label(text: str) -> bool:
    """Whether it opens like "Итого: 25" or "Teacher: Mrs Hill", or is like "Highest Score"."""
    is_own_row = _OWN_ROW.search(plain := words(text))
    return bool(_LABEL.match(plain) or (is_own_row and not LIST_WORDS.sub("", plain).strip()))


def is_title(text: str) -> bool:
    """Whether it is a title, a footer or a gradebook's row. Anna List's one keyword is too few.

    >>> list(map(is_title, ["3 «А» класс", "Max Points", "Anna List", "Ким Ия (из школы 5)"]))
    [True, True, False, False]
    """
    plain, (name, note) = words(text), names.split_note(text)
    if is_label(text) or plain in SECTIONS or text.endswith(":"):
        return True
    is_name = names.is_full(name) and name[1] != " " and not (note and _TITLE.search(words(name)))
    if is_name and name != text:
        return is_title(name)  # its number and its note do not count
    keywords = sum(len(one.findall(plain)) for one in (_TITLE, _OWN_ROW, _PUPIL))
    rest = _NAMING.sub("", _FILLER.sub("", LIST_WORDS.sub("", plain))).split()
    if all(len(word) == 1 for word in rest):
        dated = r"\d" if keywords else r"\b(20\d\d|\d\d?\W{0,3}[^\W\d]\b)"
        return sum(len(word) > 1 for word in plain.split()) > 1 or bool(re.search(dated, text))
    return keywords > 1 or bool(keywords and re.search(r"[\d№«\":]|['’]s\b", text))


def class_in_title(title: str) -> str:
    """Returns the class that a title names, if any.

    >>> [class_in_title(one) for one in ("Список 3 «Б» класса", "Class: Oak", "Class list")]
    ['3Б', 'Oak', '']
    """
    if code := re.search(CLASS_CODE, title):
        return code[1] + code[2].upper()
    named = re.fullmatch(r"(?i)(?:класс|class|form): ?(.{1,30})|class (?!list)\w+|\w+ class", title)
    return named[1] or named[0] if named else ""


def class_key(name: str) -> str:
    """Spells a class's name so that 3B, "Class 3b" and «3 В», in either alphabet, are equal."""
    bare = re.sub(r"class|класс|[\W_]", "", name.casefold())
    return bare.translate(str.maketrans("авсе", "abce"))
