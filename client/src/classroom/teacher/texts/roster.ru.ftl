roster-title = Добавить учеников
roster-paste = Вставьте или наберите список класса, по ученику в строке.
    .example =
        Иванова Анна
        Петров Илья
        Соколова Вера
roster-read = Проверить список
roster-file = Выбрать файл
    .hint = Можно перетащить сюда файл до 1 МБ: .xlsx, .xls, .ods, .csv, .txt или сохранённую веб-страницу. Подойдёт и список всей школы. Сохранятся только имена, и только после вашей проверки.
roster-check = Всё верно?
    .back = Назад
roster-full-name = Полное имя
roster-short-name = Дети видят
roster-flip = Поменять местами имена и фамилии
roster-remove = Убрать из списка: { $name }
roster-remove-enrolled = Убрать тех, кто уже в классе ({ $count })
roster-save = Сохранить список ({ $count })
roster-left-out = Эти строки пропущены. Нет ли среди них ученика?
    .restore = Это ученик
    .more = И ещё { $count } — в таблице они без галочки.
roster-note = Не сохранится: { $note }
roster-nobody = Не выбран ни один ученик. Укажите в таблице столбец с именами и отметьте учеников.
roster-too-many = В списке больше { $limit } учеников. Укажите в таблице столбец, где записан класс.
roster-clash-enrolled = Уже есть в классе. Уберите строку, если это не другой ребёнок.
roster-clash-twice = В списке дважды. Уберите одну строку, если это не двое детей.
roster-clash-namesake = У другого ученика то же короткое имя. Допишите букву, иначе добавится номер.

## The sheet as a grid

roster-grid = Как прочитан список
    .show = Показать таблицей
    .hint = Укажите, что в каком столбце, и отметьте учеников. Сохранятся только имена.
    .more = Показать ещё ({ $count })
    .hidden = Строк вне выбранного класса: { $count }.
roster-row = Строка { $number } — ученик
roster-column = Столбец { $number }
roster-part-none = Не нужен
roster-part-whole = ФИО
roster-part-last = Фамилия
roster-part-first = Имя
roster-part-middle = Отчество
roster-part-preferred = Краткое имя
roster-part-class = Класс
roster-skipped-heading = Шапка таблицы
roster-skipped-title = Заголовок, итог или примечание
roster-skipped-no_name = Нет имени
roster-skipped-adult = Сотрудник или родитель
roster-skipped-left = Выбыл(а)
roster-skipped-name_too_long = Слишком длинно для имени
roster-skipped-formula = Формула без результата
roster-doubt-unusual = Не похоже на остальные имена. Всё верно?
roster-doubt-order = Проверьте, где здесь имя, а где фамилия.
roster-doubt-shared_line = В этой строке было несколько имён. Все они ученики?
roster-doubt-status = Статус не такой, как у остальных. Это ваш ученик?

## The reader's questions

roster-which_sheet = В файле несколько списков. На каком листе этот класс?
roster-which_class = В списке несколько классов. Выберите свой — можно не один.
roster-which_columns = Имена есть в нескольких столбцах. Проверьте, что в зелёных — ученики.
roster-which_order = «{ $sample }» — какое слово здесь имя?
roster-table = Таблица { $number }
roster-no-class = Без класса
roster-first_last = сначала имя, потом фамилия
roster-last_first = сначала фамилия, потом имя

## The reader's refusals

teacher-refused-roster_too_large = Список больше 1 МБ. Скопируйте только имена и вставьте их сюда.
teacher-refused-roster_too_large_unpacked = В распакованном виде книга больше 10 МБ. Скопируйте только имена и вставьте их сюда.
teacher-refused-roster_too_costly = На чтение файла не хватает времени или памяти. Скопируйте только имена и вставьте их сюда.
teacher-refused-roster_too_many_pupils = В списке больше { $limit } учеников. Добавляйте по одному классу.
teacher-refused-roster_too_many_sheets = В файле больше { $limit } листов или таблиц. Скопируйте только имена и вставьте их сюда.
teacher-refused-roster_name_too_long = Имя в строке { $row } длиннее { $limit } знаков. Запишите каждого ученика в отдельной строке.
teacher-refused-roster_wrong_kind =
    { $kind ->
        [xlsx] Этот сервер не читает книги Excel. Сохраните список как .csv или вставьте имена текстом.
        [spreadsheet] Это таблица Numbers. Сохраните её как .xlsx.
        [document] Это документ текстового редактора. Скопируйте из него имена и вставьте их сюда.
        [pdf] Это PDF. Скопируйте из него имена и вставьте их сюда.
        [web_page] Это веб-страница или XML без таблицы. Откройте файл в Excel и сохраните как .xlsx.
        [picture] Это картинка. Наберите или вставьте имена текстом.
        [archive] Это архив. Распакуйте его и выберите сам список.
       *[unknown] Это не текст и не книга Excel. Сохраните список как .xlsx, .csv или .txt.
    }
teacher-refused-roster_damaged = Книга повреждена. Откройте её и сохраните заново или вставьте имена сюда.
teacher-refused-roster_protected = Файл защищён паролем. Сохраните копию без пароля или вставьте имена сюда.
teacher-refused-roster_encoding = Текст повреждён или записан в незнакомой кодировке. Сохраните его в UTF-8 или вставьте имена сюда.
teacher-refused-roster_formula = В строке { $row } формула с ошибкой или без сохранённого результата. Откройте книгу и сохраните заново или вставьте имена сюда.
teacher-refused-roster_no_names = Имён не нашлось. Запишите по ученику в строке или озаглавьте их столбец «ФИО».
teacher-refused-roster_no_such_sheet = Такого листа в файле нет. Выберите другой.
teacher-refused-roster_no_such_class = Такого класса в файле нет. Выберите другой.
teacher-refused-roster_no_such_column = Этот столбец пуст. Выберите другой.
