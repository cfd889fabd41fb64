## The garden

garden = Твой сад умножения
garden-news =
    .seeds = Нажми «Сегодня» — и семена взойдут!
    .thirsty = Сегодня сад нужно полить.
    .growing = Твой сад растёт!
    .blooms =
        { $count ->
            [1] В саду распустился цветок!
            [one] Ты помнишь { $count } пример!
            [few] Ты помнишь { $count } примера!
           *[many] Ты помнишь { $count } примеров!
        }
    .full = Весь сад в цвету!
    .fluent = Весь сад сияет!
bed = Таблица на { $table }
    .sign = на { $table }
    .blooms = в цвету { $count } из { $all }
    .division = Учись делить — и рядом с каждым цветком вырастет маленький.
plant-division = деление: { $look }
plant-fluent = сияет
    .story = Сияет! Этот пример ты решаешь вмиг.
fact-turned = И наоборот: { $equation }
plant-new = семечко
    .story = Семечко спит. Оно проснётся, когда тебе попадётся этот пример.
plant-learning = росток
    .story = Росток! Он подрастает каждый день, когда ты отвечаешь верно.
plant-familiar = бутон
    .story = Бутон! Ответь верно в другой день — и он распустится.
plant-remembered = цветёт
    .story = Цветёт! Этот пример ты помнишь. Научишься отвечать быстро — и цветок засияет.
plant-thirsty = хочет пить
    .story = Он хочет пить. Нажми «Сегодня», чтобы его полить!

## For grown-ups

heat-map = Примеры таблицы умножения
    .hint = Нажмите на пример, чтобы узнать, как он даётся.
    .multiply = Умножение
    .divide = Деление
stage-new = Ещё не было
stage-learning = Учим
stage-familiar = Почти выучено
stage-remembered = Выучено
mark-due = Пора повторить
mark-missed = Ошибка в прошлый раз
fact-counts = Верных ответов: { $right } из { $asked }.
    .uncounted = Ещё верных, но не засчитанных, так как ответ только что был на экране: { $count }.
    .time = Обычно уходит { $seconds } с.
next-tables =
    { $count ->
        [one] Потренируйте таблицу на { $tables }.
       *[other] Потренируйте таблицы на { $tables }.
    }
next-start = Начните с «Сегодня» или с партии.
next-facts = Трудных таблиц сейчас нет. Эти примеры — на очереди.
next-nothing = Сегодня повторять нечего. Просто играйте!
chart-fluent = Назубок (внизу)
chart-slow = Выучено, но не быстро
chart-familiar = Почти выучено (сверху)
chart-day = { $date }: выучено { $remembered }, из них назубок { $fluent }; почти выучено { $familiar }; верных ответов { $right } из { $asked }.
chart-recent =
    Верных ответов за { $days ->
        [1] первый день
        [one] { $days } день занятий
        [few] { $days } дня занятий
       *[many] { $days } дней занятий
    }: { $right } из { $asked }.
    .uncounted = Не засчитано ответов (только что были на экране или вне таблиц): { $count }.
chart-empty = График появится после первых ответов.
