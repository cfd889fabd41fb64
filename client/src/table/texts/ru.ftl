## The waiting room

invited = Давай играть!
join = Сесть за стол
give-to-bot = Робот
    .label = Отдать место { $seat } роботу
seat-another = Ещё игрок на этом экране
other-name = Имя (если хочешь)
just-watch = Просто посмотреть
this-is-you = это ты
sits-here = здесь
waiting-for =
    { $count ->
        [0] Начинаем!
        [1] Ждём ещё одного игрока
        [2] Ждём ещё двух игроков
        [3] Ждём ещё трёх игроков
        [4] Ждём ещё четырёх игроков
       *[other] Ждём ещё { $count } игроков
    }

## One device for several people

named-status = { $name }: { $status }
curtain = { $name }, возьми устройство
    .hint = Остальные, не подглядывайте!
    .lift = Я { $name }! Показать карты
linger = { $name }, посмотри на свои карты
    .done = Спрятать карты
looking-at = Карты показывает { $name }
    .back = Ходит { $name }
look-at = Чьи карты показать

## The menu

menu-help-level = Помощь в счёте
    .title = Помощь в счёте
menu-invite = Позвать
    .title = Позвать зрителей
menu-tv = На телевизор
    .title = Игра на телевизоре
    .hint = Открой этот стол на телевизоре по коду. Потом выбери там в меню «На телевизор».
    .here = Этот экран — телевизор
menu-rules = Правила
menu-stand-in = Робот, играй за меня
    .title = Кому нужен робот?
menu-move-seat = Сменить устройство
    .title = Играть на другом устройстве
    .whose = Кто пересаживается?
seat-moved = { $name } теперь играет на другом устройстве. Это место больше не твоё.
sounds = Звуки
sounds-on = Со звуком
sounds-off = Без звука

## Staying in the game

recap = Пока тебя не было
    .all = Показать всё
    .done = Понятно
watching = Ты зритель
stand-in-name = Робо-{ $name }
stand-in-yours = За тебя играет робот
    .named = { $name } отдыхает, играет робот
    .back = Вернуться в игру
stand-in-offer = { $name } долго не отвечает
    .seat = Позвать робота
    .wait = Ждать
stand-in-came = { $name } отдыхает, пока играет робот
stand-in-left = { $name } снова в игре!
undo = Назад
    .label = Назад: отменить мой ход
    .named = Назад: { $name } отменяет ход
undone = { $name } отменяет свой ход
refused-cannot_undo = Поздно: этот ход уже не отменить.
refused-not_away = Игрок снова здесь, робот не нужен.

## After the game

show-result = Чья победа?
result-won = Ура, победа!
result-lost = Хорошая игра!
result-comfort = У тебя ещё всё получится!
result-watched = Игра окончена
result-winners =
    { $count ->
        [0] В этот раз без победителя
        [one] Побеждает { $names }
       *[other] Побеждают { $names }
    }
see-table = Посмотреть стол
result-shared = Ура!
rematch = Сыграть ещё
    .waiting = Новая игра уже ждёт!
    .join = Играть
    .watch = Смотреть
see-replay = Смотреть повтор
tv-leave = Выйти из режима телевизора

## In a lesson

newcomer = { $name } теперь играет с нами
moved =
    { $count ->
        [1] { $names }, тебя пересадили. Это твой новый стол.
       *[other] { $names }, вас пересадили. Это ваш новый стол.
    }
friend-waits = { $names }: место найдётся, самое позднее — после этой партии.
no-crown =
    .nothing = Никто не успел набрать очки.
    .robot = Больше всех набрал робот.
    .shared = Лучший счёт набран не в одиночку.
last-round = Последний круг
time-is-up = Время вышло. Спасибо за игру!
    .leave = В мой класс
refused-paused = Игра на паузе. Смотрим на учителя!
refused-teachers_help = На уроке помощь выбирает учитель.
refused-in_lesson = На уроке всех рассаживает учитель.
