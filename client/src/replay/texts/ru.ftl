replay-of = { $game }: запись игры
replay-back = На ход назад
replay-forward = Следующий ход
replay-play = Смотреть
replay-pause = Пауза
replay-slider = Ход
replay-place = Ход { $move } из { $moves }
replay-no-moves = В этой игре не сделано ни одного хода.
replay-crowned =
    { $count ->
        [0] В этот раз без победителя
        [one] Побеждает { $names }
       *[other] Побеждают { $names }
    }
replay-eyes = Чьими глазами смотрим?
replay-only-watch = Это запись: здесь можно только смотреть.
replay-save = Сохранить в файл
replay-to-table = Вернуться к столу
replay-keys = Клавиши: стрелки — шаг назад и вперёд, пробел — пуск и пауза, Home и End — в начало и в конец.

## Opening a file

replay-choose = Открыть запись из файла
replay-opening = Открываем…
replay-drop = или перетащи файл сюда
replay-too-large = Этот файл слишком большой. Запись игры занимает не больше { $most } МБ.
replay-unreadable = Файл не читается. Может быть, это папка или его переместили?
replay-not-json = Этот файл оборван, или это вовсе не запись игры.
replay-foreign = Этот файл — не запись игры из «Поляны».
replay-newer = Эту игру сохранила более новая «Поляна». Обнови «Поляну», чтобы её посмотреть.
replay-other-rules = В этой игре была другая версия правил, чем в этой «Поляне».
replay-bad-move = Файл повреждён: ход { $move } сделан не по правилам.
replay-damaged = Эта запись не открывается. Для взрослых: { $cause }

## Past games

past-whose = Чьи партии?
    .all = Все
past-looking = Ищем партии…
past-none = Пока нет ни одной законченной партии. Доиграй до конца, и она появится здесь.
past-missing = Некоторые партии сейчас не загрузились.
past-more = Партии пораньше
past-watch = Посмотреть запись
past-winner = победитель
past-save = Сохранить в файл: { $game }
