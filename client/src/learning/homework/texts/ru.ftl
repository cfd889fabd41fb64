own-homework = Домашнее задание
    .today-done = Домашнее задание: на сегодня всё
    .going =
        { $tables }: { $done } из { $days } { $days ->
            [one] дня
           *[other] дней
        }, { $by }
    .done = { $tables }: всё сделано. Молодец!
homework-table = Таблица на { $table }
homework-tables = Таблицы на { $tables }
homework-by =
    до { $weekday ->
        [1] понедельника
        [2] вторника
        [3] среды
        [4] четверга
        [5] пятницы
        [6] субботы
       *[0] воскресенья
    }
    .date = до { $date }
