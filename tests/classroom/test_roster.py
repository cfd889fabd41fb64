"""Class lists as text: who is found, what is left out, and what is asked."""

import random
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import to_builtins

from polyana.classroom.roster import MAX_PUPILS, MAX_ROSTER_BYTES, sort_key
from polyana.classroom.roster.reader import WhichColumns, WhichOrder, read_roster
from polyana.core.errors import Refusal

RU = ["Иванов Пётр", "Ёлкина Анна", "Ким Майя"]
EN = ["John Smith", "Mary-Jane O'Neil", "Mark Page"]


def read(text, **answers):
    return read_roster(text.replace("|", "\n").encode(), **answers)


def names(roster):
    return [pupil.name for pupil in roster.pupils]


def refusal(data, **answers):
    with pytest.raises(Refusal) as caught:
        read_roster(data, **answers)
    return caught.value.code, caught.value.figures


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        ("Иванов Пётр|Ёлкина Анна|Ким Майя", []),
        (" Иванов\xa0 Пётр\u200b||\tЁлкина\tАнна |Ки\xadм Майя\u200d,", []),
        ("1. Иванов Пётр|2)Ёлкина Анна|3 Ким Майя|4.", []),
        ("Иванов\0 Пётр|\x1b[32mЁлкина Анна\x1b[0m|Ким Майя\x1a", []),
        ("Третий А|Иванов Пётр|Ёлкина Анна;8900|Ким Майя;8911", ["Третий А"]),
        ("Иванов Пётр|Ёлкина Анна|Ким Майя|Зуева Мария, классный руководитель", None),
        ("• Иванов Пётр;|• Ёлкина Анна;|• Ким Майя", []),
        ("1.\tИванов Пётр|2.\tЁлкина Анна|Ким Майя", None),
        ("Иванов Пётр, Ёлкина Анна и Ким Майя.", []),
        ("3А: Иванов Пётр; Ёлкина Анна; Ким Майя", ["3А:"]),
        ("3 «А»|Иванов Пётр|Ёлкина Анна|Ким Майя|Итого: 3", ["3 «А»", "Итого: 3"]),
        ("Солнышко||Иванов Пётр|Ёлкина Анна|Ким Майя", ["Солнышко"]),
        ("Звёздочки|1. Иванов Пётр|2. Ёлкина Анна|Ким Майя", ["Звёздочки"]),
        ("Мальчики|Иванов Пётр|Девочки|Ёлкина Анна|Ким Майя", ["Мальчики", "Девочки"]),
        ("Иванов Пётр|Ёлкина Анна|Ким Майя|Учитель:|Зуева М. И.", ["Учитель:", "Зуева М. И."]),
        ("Фамилия, имя ученика|Иванов Пётр|Ёлкина Анна|Ким Майя", ["Фамилия, имя ученика"]),
        ("Иванов Пётр 01.02.2017 м|Ёлкина Анна, +7 900 123-45-67|Ким Майя (k@x.ru)", []),
        ("Иванов,Пётр|Ёлкина,Анна|Ким,Майя", []),
        ("1;Иванов;Пётр;м;5|2;Ёлкина;Анна;ж;4|3;Ким;Майя;ж;5", []),
        ("3 класс;Иванов Пётр;болеет|3 класс;Ёлкина Анна;|3 класс;Ким Майя;новенькая", []),
        ("sep=:|ФИО:Пол|Иванов Пётр:м|Ёлкина Анна:ж|Ким Майя:ж", ["ФИО Пол"]),
        ('"ФИО","Адрес"|"Иванов|Пётр" ,"а; б"|"Ёлкина Анна","в; г"|Ким Майя,', ["ФИО Адрес"]),
        ('ФИО;Заметка|Иванов Пётр;"ой|Ёлкина Анна;|Ким Майя;', ["ФИО Заметка"]),
        ("ФИО мамы;ф.и.о.|Зуева Ия;Иванов Пётр|Юн Ия;Ёлкина Анна|Ли Ия;|;Ким Майя", None),
        ("ФИО;;Пол|Иванов;Пётр;м|Ёлкина;Анна;ж|Ким;Майя;ж", ["ФИО Пол"]),
        ("Кто;Когда|Иванов Пётр;1.2.17|Ёлкина Анна;3.4.17|Ким Майя;5.6.17", ["Кто Когда"]),
        ("№;Кто;Мама|1;Иванов Пётр;Ия|2;Ёлкина Анна;Оля|3;Ким Майя;Юля", ["№ Кто Мама"]),
        ("№;ФИО|1;Иванов Пётр|№;ФИО|2;Ёлкина Анна|3;Ким Майя|4;", ["№ ФИО", "№ ФИО"]),
        (
            "№;Родитель;;Ученик;|;Фамилия;Имя;Фамилия;Имя|"
            "1;Зуева;Ия;Иванов;Пётр|2;Юн;Оля;Ёлкина;Анна|3;Ли;Юля;Ким;Майя",
            ["№ Родитель Ученик", "Фамилия Имя Фамилия Имя"],
        ),
        (
            "МБОУ СОШ № 5;;|Учитель:;Зуева Мария;|;;|№ п/п;ФАМИЛИЯ;имя|"
            "1;Иванов;Пётр|2;Ёлкина;Анна|3;Ким;Майя|Классный руководитель;Зуева;Мария",
            [
                "МБОУ СОШ № 5",
                "Учитель: Зуева Мария",
                "№ п/п ФАМИЛИЯ имя",
                "Классный руководитель Зуева Мария",
            ],
        ),
    ],
)
def test_russian_lists(text, left_out):
    roster = read(text)
    assert names(roster) == RU
    assert [pupil.first for pupil in roster.pupils] == ["Пётр", "Анна", "Майя"]
    assert roster.questions == []
    assert left_out is None or roster.left_out == left_out


@pytest.mark.parametrize(
    "text",
    [
        "Mrs Hill's class|Year 3, autumn 2025|John Smith|Mary-Jane O'Neil|Mark Page|3 pupils",
        "Greenfield Primary|Autumn Term||John Smith|Mary-Jane O'Neil|Mark Page|3 rows",
        "Name,Surname,Mark|John,Smith,5|Mary-Jane,O'Neil,4|Mark,Page,3",
        "Student ID,first_name,LastName,Parent name|7,John,Smith,Al Smith|"
        "8,Mary-Jane,O'Neil,Bo Lee|9,Mark,Page,Cy Page",
        "Pupils|Teacher\tPupil's name|Ann Hill\tJohn Smith|\tMary-Jane O'Neil|\tMark Page",
        "John Smith,Student|Mary-Jane O'Neil,Student|Mark Page,Student",
        "John Smith, Mary-Jane O'Neil, and Mark Page",
    ],
)
def test_english_lists(text):
    roster = read(text)
    assert names(roster) == EN
    assert [pupil.last for pupil in roster.pupils] == ["Smith", "O'Neil", "Page"]
    assert roster.questions == []


@pytest.mark.parametrize("header", ["", "Name|"])
def test_odd_names_and_namesakes_are_kept_as_typed(header):
    odd = ["Mark", "Ёжик 🦔", "<b>Ann</b>", "=1+1", "Имя Анна", "Anna List", "Аня", "Аня", "👩‍🚀"]
    for turn in range(len(odd)):
        turned = odd[turn:] + odd[:turn]
        assert names(read(header + "|".join(turned))) == turned


@pytest.mark.parametrize(
    ("text", "pupil", "order"),
    [
        ("Цой Айгуль Маратовна", ("Цой Айгуль Маратовна", "Айгуль", "Цой"), "last_first"),
        ("Айгуль Маратовна Цой", ("Айгуль Маратовна Цой", "Айгуль", "Цой"), "first_last"),
        ("Цой;Айгуль;Маратовна", ("Цой Айгуль Маратовна", "Айгуль", "Цой"), "last_first"),
        ("Айгуль Цой|Марина Ильина", ("Айгуль Цой", "Айгуль", "Цой"), "first_last"),
        ("Имя Фамилия|Айгуль Цой", ("Айгуль Цой", "Айгуль", "Цой"), "first_last"),
        ("Аня Зуева|Ильин Ян|Юрин Олег|Котов Лев", ("Аня Зуева", "Аня", "Зуева"), "last_first"),
        ("Okafor, Chidi|Wu, Mei", ("Okafor Chidi", "Chidi", "Okafor"), "last_first"),
        ('Name|"Da Silva, Ines"', ("Da Silva, Ines", "Ines", "Da Silva"), "last_first"),
        ("Anna van der Berg", ("Anna van der Berg", "Anna", "van der Berg"), "first_last"),
        ("Surname,Forename|Lee,Mary Ann", ("Lee Mary Ann", "Mary Ann", "Lee"), None),
        ("Фамилия;Имя;Отчество|Ли;Ян;Ильич", ("Ли Ян Ильич", "Ян", "Ли"), None),
        ("Ёжик 🦔", ("Ёжик 🦔", "Ёжик 🦔", ""), None),
    ],
)
def test_first_names_and_surnames(text, pupil, order):
    roster = read(text)
    assert (roster.pupils[0], roster.order, roster.questions) == (pupil, order, [])


def test_a_note_beside_a_name_does_not_make_it_a_footer():
    noted = ["Иванов Пётр", "Ёлкина Анна (новенькая, из 3Б)", "Ли Ян (перешёл из школы 5)"]
    assert names(read("|".join(noted))) == ["Иванов Пётр", "Ёлкина Анна", "Ли Ян"]


@pytest.mark.parametrize("header", ["", "Список 3А|", "ФИО|"])
@pytest.mark.parametrize("pattern", ["Ученик {}", "Pupil {}", "Иванов{} Пётр"])
def test_pupils_may_go_by_numbers(header, pattern):
    listed = [pattern.format(number) for number in range(1, 31)]
    assert names(read(header + "|".join(listed) + "|Итого: 30")) == listed


def test_an_order_that_nothing_shows_is_asked():
    assert read("Wu Mei|Li Na").questions == [WhichOrder("Wu Mei")]
    answered = read("Wu Mei|Li Na", order="last_first")
    assert (answered.pupils[0], answered.questions) == (("Wu Mei", "Mei", "Wu"), [])


def test_two_columns_of_people_are_asked_about():
    text = "1;Иванов Пётр;Иванова Ольга|2;Ким Майя;Ким Ирина"
    offered = [
        {"index": 1, "heading": "", "samples": ["Иванов Пётр", "Ким Майя"]},
        {"index": 2, "heading": "", "samples": ["Иванова Ольга", "Ким Ирина"]},
    ]
    assert to_builtins(read(text).questions) == [{"code": "which_columns", "columns": offered}]
    answered = read(text, columns=[2])
    assert (names(answered), answered.questions) == (offered[1]["samples"], [])
    assert refusal(text.encode(), columns=[7]) == ("roster_no_such_column", {"index": 7})


@pytest.mark.parametrize("text", ["Аня, Боря|Вера, Гоша", "ФИО;ФИО|Ли Ян;Ким Ия|Юн Ия;Цой Лев"])
def test_lists_side_by_side_are_not_joined_silently(text):
    assert isinstance(read(text).questions[0], WhichColumns)


def test_western_accents_are_not_taken_for_cyrillic():
    western = ["José Muñoz", "Zoë Müller", "Émile O’Hara"]
    assert names(read_roster("\n".join(western).encode("cp1252"))) == western


def test_one_russian_name_among_english_ones_is_not_taken_for_accents():
    assert names(read_roster("Name\nJohn Smith\nЯн Ли".encode("cp1251"))) == ["John Smith", "Ян Ли"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-32", "cp1251"])
def test_short_cells_between_tabs_are_not_taken_for_noise(encoding):
    text = "".join(f"{number}\t{name}\t01.03.2017\r\n" for number, name in enumerate(["Ия", "Лев"]))
    assert names(read_roster(text.encode(encoding))) == ["Ия", "Лев"]


KOI8 = pytest.param("koi8-r", marks=pytest.mark.xfail(strict=True, reason="it passes for cp1251"))


@pytest.mark.parametrize("encoding", ["cp866", "mac-cyrillic", KOI8])
def test_older_cyrillic_encodings_are_not_garbled(encoding):
    assert names(read_roster("\n".join(RU).encode(encoding))) == RU


def test_a_short_list_may_end_with_the_mark_of_dos():
    assert names(read_roster("\n".join(RU).encode("cp1251") + b"\x1a")) == RU


def test_a_list_in_capitals_is_not_taken_for_another_encoding():
    capitals = [name.upper() for name in RU]
    assert names(read_roster("\n".join(capitals).encode("cp1251"))) == capitals


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("name", ["Ия", "Ёжик 🦔", "Ян 👩‍🚀", "Zoë"])
def test_short_utf_8_is_never_taken_for_a_code_page(name, encoding):
    assert names(read_roster(name.encode(encoding))) == [name]


@pytest.mark.parametrize(
    ("data", "code", "figures"),
    [
        (b"", "no_names", {}),
        (b"1;2\n3;4", "no_names", {}),
        ("№;ФИО;Мама\n1;;Зуева Ия".encode(), "no_names", {}),
        ("\n".join(RU).encode()[:-1], "encoding", {}),
        (b"Ann\n\n" + b"x" * 121, "name_too_long", {"row": 3, "limit": 120}),
        (b"x" * MAX_ROSTER_BYTES, "name_too_long", {"row": 1, "limit": 120}),
        (b"x" * (MAX_ROSTER_BYTES + 1), "too_large", {"limit": MAX_ROSTER_BYTES}),
        (b"Ann\n" * (MAX_PUPILS + 1), "too_many_pupils", {"limit": 200}),
        (b"Ann\n" * 250_000, "too_many_pupils", {"limit": 200}),
        (b"<table><tr>" + b"<td>Ann" * 20_000, "too_many_pupils", {"limit": 200}),
        (b"Ann," * 5000, "too_many_pupils", {"limit": 200}),
        (b"%PDF-1.7", "wrong_kind", {"kind": "pdf"}),
        (b"\x89PNG\r\n", "wrong_kind", {"kind": "picture"}),
        (b"{\\rtf1 Ann}", "wrong_kind", {"kind": "document"}),
        (b"<html><table>", "wrong_kind", {"kind": "web_page"}),
        (b"\x7fELF\1\1\1", "wrong_kind", {"kind": "unknown"}),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "damaged", {}),
        (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "protected", {}),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(data, code, figures):
    assert refusal(data) == (f"roster_{code}", figures)


def test_the_largest_class_is_read():
    assert len(read("Name|" + "Ann Lee|" * MAX_PUPILS + "Total: 200").pupils) == MAX_PUPILS


def test_sorting():
    ordered = ["adam", "Émile", "Eve", "Oakes", "O'Neil", "Ежов", "ёжов", "Ёлкин", "ЕРШОВ", "Жук"]
    ordered += ["Ия", "Йен", "Ким Ян", "Кимов Ар"]
    assert sorted(random.Random(1).sample(ordered, len(ordered)), key=sort_key) == ordered


SURNAMES = ["Иванов", "Ёлкина", "Ким", "Римский-Корсаков", "Шевченко", "Класс", "Д'Арк", "Полякова"]
GIVEN = ["Пётр", "Айгуль", "Марк", "Анна-Мария", "Ян", "Майя", "Вера", "Лев"]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251"]


@pytest.mark.parametrize("seed", range(10))
def test_a_list_saved_in_any_way_gives_the_same_pupils(seed):
    chance = random.Random(seed)
    for _ in range(30):
        people = [(chance.choice(SURNAMES), chance.choice(GIVEN)) for _ in range(25)]
        headed, parted, numbered, detailed = (chance.random() < 0.5 for _ in range(4))
        table = [["Фамилия", "Имя"] if parted else [chance.choice(["ФИО", "Ф. И. О.", "ученик"])]]
        table += [list(person) if parted else [" ".join(person)] for person in people]
        for number, row in enumerate(table):
            if numbered:
                row.insert(0, str(number or "№"))
            if detailed:
                row += [f"{number}.03.2017", chance.choice("мж")] if number else ["Дата", "Пол"]
            if detailed and headed:
                row.append("Тайнова Ольга" if number else "ФИО родителя")
        above = chance.choice([[], [["Список 3 «Б» класса"]], [["Школа № 7"], ["2025/26 уч. год"]]])
        below = chance.choice([[], [["Итого: 25"]], [[], ["Классный руководитель: Зуева М. И."]]])
        separator, wrap = chance.choice(",;\t"), chance.choice(["{}", '"{}"', " {}\xa0"])
        rows = above + table[not headed :] + below
        text = chance.choice(["\n", "\r", "\r\n", "\n\n"]).join(
            separator.join(map(wrap.format, row)) for row in rows
        )
        if (encoding := chance.choice(ENCODINGS)) != "cp1251":
            text = unicodedata.normalize(chance.choice(["NFC", "NFD"]), text)

        roster = read_roster(text.encode(encoding))
        assert roster.pupils == [(f"{last} {first}", first, last) for last, first in people], text
        assert roster.questions == [], text
        assert len(roster.left_out) == len(above) + headed + bool(below), text


PIECES = [
    *',;\t\n\n\r" .:()=-\u200d\u0301',
    "sep=",
    "ФИО",
    "Имя",
    "Name",
    "Surname",
    "№",
    "1",
    "12",
]
PIECES += ["Аня", "Иванов", "Ильич", "van", "и ", "Итого", "Учитель:", "класс", "🦔"]


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.binary() | st.lists(st.sampled_from(PIECES)).map(lambda bits: "".join(bits).encode()))
def test_any_bytes_give_clean_names_or_a_refusal(data):
    try:
        pupils = read_roster(data).pupils
    except Refusal as refused:
        code = refused.code
    else:
        assert pupils
        for name, first, _ in pupils:
            assert first
            assert name == unicodedata.normalize("NFC", " ".join(name.split()))
        return
    assert code.startswith("roster_")
