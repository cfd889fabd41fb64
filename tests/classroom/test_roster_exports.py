"""Class lists as school systems export them, and as teachers paste them. All names are invented."""

from pathlib import Path

import pytest
from typer.testing import CliRunner

from polyana.classroom.roster.reader import read_roster
from polyana.cli import app
from tests.calling import error_of
from tests.classroom.test_roster_files import workbook

SAMPLES = Path(__file__).parent / "samples" / "class-lists"
EN = ["Ada F.", "Chidi O.", "Lucy M."]
RU = ["Анна Ё.", "Пётр Г.", "Динара С."]


def read(text, **answers):
    return read_roster(text.replace("|", "\n").encode(), **answers)


def short_names(roster):
    return [pupil.short_name for pupil in roster.pupils]


def full_names(roster):
    return [pupil.name for pupil in roster.pupils]


@pytest.mark.parametrize("expected", sorted(SAMPLES.glob("*.expected")), ids=lambda path: path.stem)
def test_the_samples_need_no_answer(expected):
    wanted = "3B" if expected.stem == "school.csv" else None
    roster = read_roster(expected.with_suffix("").read_bytes(), class_name=wanted)
    assert full_names(roster) == expected.read_text("utf-8").splitlines()
    assert roster.questions == []


ENGLISH = {
    "SIMS": "Class list||Surname Forename,Gender,DOB,Year,Reg|Fenwick Ada,F,01/02/2017,Year 3,3B|"
    "Okafor Chidi,M,03/04/2017,Year 3,3B|Marlow Lucy,F,05/06/2017,Year 3,3B|Males: 1 Females: 2",
    "SIMS, legal names": "Name,Legal Surname,Legal Forename,Preferred Surname,Preferred Forename,"
    'Date of leaving|"Fenwick, Ada",Fenwick,Adelaide,Fenwick,Ada,|"Okafor, Chidi",Okafor,Chidi,,,|'
    '"Nash, Perry",Nash,Perry,Nash,Perry,12/10/2025|"Marlow, Lucy",Marlow,Lucy,Marlow,Lucy,',
    "Arbor": "Student,Year Group,Registration Form,Primary Guardian,Relationship,Enrolment Status|"
    "Ada Fenwick,Year 3,Oak,Jo Fenwick,Mother,Current|Chidi Okafor,Year 3,Oak,Al Okafor,Guardian,"
    "Current|Perry Nash,Year 3,Oak,Di Nash,Mother,Leaver|Lucy Marlow,Year 3,Oak,,,Current",
    "known as": "Known As;Family Name;Writes with|Ada;Fenwick;Left|Chidi;Okafor;Right|Lucy;Marlow;",
    "an unknown heading": "Surname,Called|Fenwick,Ada|Okafor,Chidi|Marlow,Lucy",
    "other statuses": "Name,SEN Status,Notes|Ada Fenwick,Former,|Chidi Okafor,,Left arm in plaster|"
    "Perry Nash,,Left school|Lucy Marlow,,",
    "preferred alone": "Preferred name,Class|Ada Fenwick,3B|Chidi Okafor,3B|Lucy Marlow,3B",
    "nickname": "Student Name,Nickname|Adelaide Fenwick,Ada|Chidi Okafor,|Lucy Marlow,Lucy Marlow",
    "Google Classroom": "Last Name,First Name,Email Address,Quiz|Date,,,1-Sep-2025|Points,,,100|"
    "Class average,,,80|Fenwick,Ada,a@x.org,70|Okafor,Chidi,c@x.org,|Marlow,Lucy,l@x.org,90",
    "Google Sheets": "Maths 3B,,,1 Sep|Open Classroom,,,Quiz|,,,100|Class average,,,80%|"
    "Fenwick,Ada,a@x.org,70|Okafor,Chidi,c@x.org,|Marlow,Lucy,l@x.org,90",
    "people page": "Teachers|Harriet Goss|Mary Hill|Students|Ada Fenwick|Chidi Okafor|Lucy Marlow",
    "Canvas": 'ID,Student,Quiz|,Points Possible,10|1,"Fenwick, Ada",8|2,"Okafor, Chidi",8|'
    '3,"Marlow, Lucy",8|4,Test Student,|,Median,8|,Standard Deviation,0',
    "gradebook": "Name,Quiz 1,Quiz 2|Max Points,10,10|Ada Fenwick,8,9|Chidi Okafor,7,7|"
    "Lucy Marlow,6,5|Class Average,7,7|Highest,8,9|Total,21,21",
    "OneRoster": "sourcedId,status,enabledUser,role,givenName,familyName,middleName,grades|"
    "a,,true,aide,Jo,Hill,,|b,active,true,student,Ada,Fenwick,Rose,03|c,,true,student,Chidi,Okafor,,"
    "03|d,tobedeleted,true,student,Ivy,Dunn,,03|e,,false,student,Max,Orr,,03|f,,true,proctor,Al,Day"
    ",,|g,,true,student,Lucy,Marlow,,03|h,,true,parent,Di,Marlow,,",
    "PowerSchool": "Student_Number\tLastFirst\tGrade_Level\tHome_Room\tEnroll_Status\tExitDate|"
    "10001\tFenwick, Ada R\t3\tGoss\t0\t6/10/2026|10002\tOkafor, Chidi\t3\tGoss\t0\t6/10/2026|"
    "10003\tNash, Perry\t3\tGoss\t2\t1/10/2026|10004\tMarlow, Lucy\t3\tGoss\t0\t6/10/2026",
    "roles with no header": "Harriet Goss,Teacher|Ada Fenwick,Student|Chidi Okafor,Student|"
    "Lucy Marlow,Student|Di Marlow,Parent",
    "staff in notes": "Harriet Goss (teacher)|Ada Fenwick|Chidi Okafor (left-handed)|Lucy Marlow|"
    "Perry Nash - left",
    "a web page": "<!DOCTYPE html><style>td {}</style><![ ]><table><tr><td>Home<td>Log out</table>"
    "<table><tr><td><h1>Pupils</h1><table><tr><th>Name<th>Age<tr><td><a>Ada</a>&nbsp;Fenwick<td>8"
    "<tr><td>Chidi<br>Okafor<td>8<tr><td><b>L</b>ucy Marlow<td>7</table></table>",
    "Excel's XML": '<?xml version="1.0"?><Workbook><Worksheet ss:Name="3B"><Table><Row><Cell><Data>'
    "UPN</Data></Cell><Cell><Data>Name</Data></Cell></Row>"
    + "".join(
        f'<Row><Cell ss:Index="2"><Data ss:Type="String">{name}</Data></Cell></Row>'
        for name in ("Ada Fenwick", "Chidi Okafor", "Lucy Marlow")
    )
    + "</Table></Worksheet></Workbook>",
}
RUSSIAN = {
    "Дневник.ру": "Класс: 3-б;;;|Предмет: Математика;;;|;;Сентябрь;|№;Фамилия Имя;1;2|"
    "1;Ёлкина Анна;5;|2;Громов Пётр;;н|3;Салимова Динара;4;4|;Средний балл;4,5;4",
    "ЭлЖур": "№;Ученик;01.09;Ср. балл|1;Ёлкина Анна;5;5|2;Громов Пётр;4;4|3;Зуев Марк (выбыл "
    "12.10.2025);;|4;Салимова Динара;5;5|;Присутствовало;3;|;Качество знаний;100%;",
    "Сетевой город": "МБОУ СОШ № 5|Учебный год: 2025/2026|№ п/п;Фамилия;Имя;Отчество;Дата выбытия|"
    "1;Ёлкина;Анна;Игоревна;|2;Громов;Пётр;Ильич;|3;Зуев;Марк;Олегович;12.10.2025|"
    "4;Салимова;Динара;;|Состояние на 01.11.2025|© Сетевой Город. Образование",
    "МЭШ": "ФИО обучающегося;Параллель;Буква;Статус обучения;ФИО представителя|"
    "Ёлкина Анна Игоревна;3;Б;Зачислен;Ёлкина Ия|Зуев Марк Олегович;3;Б;Отчислен;Зуева Ия|"
    "Громов Пётр Ильич;3;Б;Зачислен;|Салимова Динара;3;Б;Зачислен;",
    "журнал": "ФИО;01.09;02.09|Вид работы;КР;СР|Ёлкина Анна;5;4|Громов Пётр;;|Салимова Динара;5;4|"
    "Средняя по классу;5;4|Отсутствующие;1;2|Кол-во пропусков;1;2",
    "роли": "Фамилия;Имя;Роль|Зуева;Мария;Учитель|Ёлкина;Анна;Ученица|Громов;Пётр;Обучающийся|"
    "Салимова;Динара;Ученик|Салимов;Ринат;Законный представитель",
    "выбывшие": "Ёлкина Анна|Громов Пётр|Салимова Динара|Выбывшие:|Зуев Марк",
    "примечание": "ФИО;Примечание|Ёлкина Анна;|Зуев Марк;выбыл в школу 7|Громов Пётр;прибыл|"
    "Салимова Динара;мама - учитель",
    "веб-страница": "<table><tr><td rowspan=2>№<td colspan=2>Родитель<td colspan=2>Ученик<tr>"
    "<td>Фамилия<td>Имя<td>Фамилия<td>Имя<tr><td>1<td>Ли<td>Ия<td>Ёлкина<td>Анна<tr><td>2"
    "<td rowspan=2>Юн<td>Оля<td>Громов<td>Пётр<tr><td>3<td>Юля<td>Салимова<td>Динара</table>",
}


@pytest.mark.parametrize("system", [*ENGLISH, *RUSSIAN])
def test_an_export_gives_only_its_pupils(system):
    roster = read((ENGLISH | RUSSIAN)[system])
    assert short_names(roster) == (EN if system in ENGLISH else RU)
    assert (roster.questions, roster.classes) == ([], [])


@pytest.mark.parametrize(
    "noted",
    [
        "Сидоров Олег, 8 лет",
        "Сидоров Олег 8 лет",
        "Сидоров Олег;8 лет",
        "Сидоров Олег\t8 лет",
        "Сидоров Олег - аллергия на орехи",
        "Сидоров Олег—Аллергия",
        "Сидоров Олег: аллергия на орехи",
        "Сидоров Олег аллергия на орехи",
        "Сидоров Олег, Астма",
        "Сидоров Олег (EAL)",
        "Сидоров (ОВЗ) Олег*",
        "Сидоров Олег ОВЗ",
        "Сидоров Олег [мама Ольга, папа Иван",
        "Сидоров Олег, из 3Б класса",
    ],
)
@pytest.mark.parametrize("others", ["", "Ёлкина Анна|", "ФИО|Ёлкина Анна|Громов Пётр|Ким Майя|"])
def test_no_note_is_kept(others, noted):
    pupils = read(others + noted).pupils
    assert pupils[-1] == ("Сидоров Олег", "Олег", "Сидоров")
    assert len(pupils) == others.count(" ") + 1


@pytest.mark.parametrize(
    ("text", "short"),
    [
        ("Smith, John|Ian Ross", ["John S.", "Ian R."]),
        ("Smith, John|Okafor, Chidi|Wu, Mei|Ian Ross", ["John S.", "Chidi O.", "Mei W.", "Ian R."]),
        ("Garcia Lopez, Maria Jose|Ian Ross|Ada Orr, EAL", ["Maria G.", "Ian R.", "Ada O."]),
        ("Смирнова Ольга; Волков Илья", ["Ольга С.", "Илья В."]),
        ("Ким Майя|Смирнова Ольга; Волков Илья", ["Майя К.", "Ольга С.", "Илья В."]),
        ("Ким Майя|Ли Ян|Смирнова Ольга;Волков Илья", ["Майя К.", "Ян Л.", "Ольга С.", "Илья В."]),
        ("Ким Майя, Ли Ян|Смирнова Ольга|Юн Ия, 8 лет", ["Майя К.", "Ян Л.", "Ольга С.", "Ия Ю."]),
        ("Van Der Berg Joost", ["Joost V."]),
        ("Pupil A|Pupil B", ["Pupil A.", "Pupil B."]),
        ("1. Mark Page|2. Noor Child|3. St John, Wei", ["Mark P.", "Noor C.", "Wei S."]),
        (
            "Ian Ross|Van Der Berg Joost|Al Day|Ines da Silva",
            ["Ian R.", "Joost V.", "Al D.", "Ines D."],
        ),
        ("John Smith, Jr.|Ian Ross", ["John S.", "Ian R."]),
    ],
)
def test_a_pasted_list_loses_no_name(text, short):
    assert short_names(read(text)) == short


def test_the_grid_has_every_row_and_says_why_it_is_skipped_or_doubted():
    text = "Class 3B|Name|Ian Ross (EAL)|Ada Orr; Lucy Day|Chidi|Okafor Max|Jo Goss, teacher|7"
    rows = read(text + "|Tom Nash - left|John Lee", grid=True).grid.rows
    assert [(row.number, row.full_name, row.note, row.skipped, row.doubt) for row in rows] == [
        (1, "Class 3B", "", "title", None),
        (2, "Name", "", "heading", None),
        (3, "Ian Ross", "(EAL)", None, None),
        (4, "Ada Orr", "", None, "shared_line"),
        (4, "Lucy Day", "", None, "shared_line"),
        (5, "Chidi", "", None, "unusual"),
        (6, "Okafor Max", "", None, "order"),
        (7, "Jo Goss", "teacher", "adult", None),
        (8, "", "", "no_name", None),
        (9, "Tom Nash", "left", "left", None),
        (10, "John Lee", "", None, None),
    ]


def test_a_garbled_list_is_doubted():
    rows = read_roster("Иванов Пётр\nКим Майя".encode("koi8-r"), grid=True).grid.rows
    assert [row.doubt for row in rows] == ["unusual", "unusual"]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Year,Class|Ada Orr,3,3A|Ian Ross,3,3B|Lucy Day,3,3 b",
        "Name,Reg Group|Ada Orr,3A|Ian Ross,3B|Lucy Day,3B",
        "Ada Orr,3A|Ian Ross,3B|Lucy Day,3B",
        "Класс;Литера;ФИО|3;A;Ada Orr|3;B;Ian Ross|3;B;Lucy Day",
        "Class,Name|3A,Ada Orr|3B,Ian Ross|,Lucy Day",
        "Class 3A|No,Name|1,Ada Orr|Total: 1||Class 3B|No,Name|1,Ian Ross|2,Lucy Day",
        "3 «A» класс|Ada Orr|3 «B» класс|Ian Ross|Lucy Day",
        "<html><h2>3A</h2><table><tr><td>Ada Orr</table>"
        "<table><caption>3B</caption><tr><td>Ian Ross<tr><td>Lucy Day</table>",
    ],
)
def test_a_class_is_chosen_from_a_schools_file(text):
    whole = read(text, every_sheet=True)
    assert (full_names(whole), whole.classes) == (["Ada Orr", "Ian Ross", "Lucy Day"], ["3A", "3B"])
    assert full_names(read(text, class_name="3 в")) == ["Ian Ross", "Lucy Day"]


def test_the_command_prints_every_class_or_the_one_that_is_named(tmp_path):
    def name_sheets(book):
        for sheet, title in zip(book, ["3А", "3Б", "Учителя"], strict=True):
            sheet.title = title

    lists = [[["Ким Ия"], ["Ли Ян"]], [["Юрин Олег"], ["Котов Лев"]], [["Зуева Мария"]]]
    (file := tmp_path / "school.xlsx").write_bytes(workbook(*lists, change=name_sheets))
    every, one, wrong = (
        CliRunner().invoke(app, ["roster", str(file), *flags])
        for flags in ([], ["--class", "3б"], ["--class", "4А"])
    )
    assert (every.exit_code, every.stdout) == (0, "Ким Ия\nЛи Ян\nЮрин Олег\nКотов Лев\n")
    assert "3А, 3Б" in every.stderr
    assert (one.exit_code, one.stdout, one.stderr) == (0, "Юрин Олег\nКотов Лев\n", "")
    assert (wrong.exit_code, wrong.stdout) == (1, "")
    assert "no class 4А. The file names 3А, 3Б" in wrong.stderr


def test_a_large_school_is_offered_by_class_and_its_columns_can_be_put_right(teacher):
    def preview(**query):
        headers = {"Authorization": f"Bearer {teacher.token}"}
        return teacher.api.post("api/rosters", content=file, headers=headers, params=query)

    classes = [f"{year}{letter}" for year in range(1, 11) for letter in "ABCDE"]
    file = "Surname,Forename,Mother,Class\n" + "".join(
        f"Orr,Ada,Jo,{one}\n" * 30 for one in classes
    )
    whole = preview().json()
    assert (len(whole["pupils"]), whole["classes"], whole["grid"]) == (1500, classes, None)
    assert (
        preview(class_name="3B").json()["pupils"]
        == [{"full_name": "Orr Ada", "name": "Ada O."}] * 30
    )
    assert error_of(preview(class_name="Oak")) == (422, "roster_no_such_class")
    assert preview(grid=True).json()["grid"]["parts"] == ["last", "first", "none", "class"]
    row = preview(grid=True, parts=["last", "none", "first"]).json()["grid"]["rows"][1]
    assert (row["cells"], row["name"], row["class_name"]) == (
        ["Orr", "Ada", "Jo", "1A"],
        "Jo O.",
        "",
    )
