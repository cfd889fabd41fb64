## Coming in

lesson-door-open = Открыть вход
lesson-door-close = Закрыть вход
lesson-door-closed = Вход закрыт.
lesson-shut-out = С планшетов пока не зайти
lesson-missing = Ещё нет ({ $count }):
lesson-present = Здесь { $count } из { $enrolled }
lesson-nobody = Ученики появятся здесь, когда войдут.
lesson-no-pupils = В этом классе пока нет учеников.
lesson-shared = общий планшет

## Setting up

lesson-game = Игра
lesson-help-show = Игра умножает за учеников.
lesson-help-ask = Ученики считают и набирают ответ.
lesson-help-own = Без ответов, подсветки и вопросов.
lesson-minutes = Сколько минут
lesson-seating = Рассадка
lesson-seating-level = По уровню
lesson-seating-random = Случайно
lesson-table = Стол { $number }
lesson-with-robot = с роботом
lesson-waiting = Пока без стола. Пересадите их, или места найдутся в начале игры:
lesson-move = Чтобы пересадить ученика, нажмите на имя.
    .plan = { $names }: нажмите на плюс или на того, с кем поменять.
    .live = { $names }: нажмите на место робота или на того, с кем поменять.
lesson-sit-here = Посадить сюда
lesson-new-table = Новый стол
lesson-own-tables = Иначе у каждого стола свои, по силам.
    .same = Эти числа для всех столов
    .show = Показать множители столов (без проектора)
lesson-to-checks = Провести диагностику или проверку
lesson-start = Начать игру

## The live board

lesson-time-left = Осталось времени
lesson-late = Опоздавшим
    .qr = Показать QR-код
lesson-watch = Смотреть
lesson-table-over = доиграли
lesson-seat-awaited = ходит
lesson-seat-stuck = долго думает
lesson-seat-offline = не в сети
lesson-seat-holding-up = ходит, не в сети
lesson-seat-stand-in = играет робот
lesson-seat-robot = робот
lesson-seat-won = победа
lesson-next-game = Ждут конца партии на своём планшете:
lesson-interrupt =
    .title = Прервать партию?
    .warning =
        { $count ->
            [1] { $names } сейчас играет и выйдет из своей партии.
           *[other] { $names } сейчас играют и выйдут из своих партий.
        } Карты и очки останутся на прежнем месте.
    .go = Пересадить
lesson-pause = Пауза для всех
lesson-resume = Продолжить
lesson-paused = Пауза. Все столы ждут.
lesson-finishing = Время вышло! Столы доигрывают круг.
lesson-finish = Доиграть круг
    .title = Закончить урок?
    .warning = Каждый стол доиграет круг, чтобы всем досталось поровну ходов. Потом подведём итоги.
    .go = { lesson-finish }
lesson-end = Закончить сразу
    .title = Остановить все игры?
    .warning =
        Все игры остановятся с нынешним счётом. Ответы учеников сохранятся. { $count ->
            [0] Начатых партий нет.
           *[other] Ещё не доиграли: { $names }
        }
    .go = { lesson-end }

## The end

lesson-over = Спасибо за игру!
    .report = В отчёте видны ошибки каждого ученика. Прежде чем открыть его, выключите проектор.
lesson-another = Ещё урок
lesson-loading = Загружаем итоги…
    .again = Попробовать снова
lesson-game-number = Партия { $number }
    .unscored = Партия { $number } закончилась с нулевым счётом.
lesson-robot-share = робот сделал { $percent }% ходов
lesson-no-crown =
    .shared = Без короны: лучший счёт набран не самим учеником.
    .robot = Без короны: больше всех набрал робот.
    .nothing = Партия закончилась с нулевым счётом.
lesson-deleted = Ученик удалён
lesson-no-games = На этом уроке не было законченных партий.
lesson-unmarked = Этот урок записала прежняя версия Поляны. Видно, кто сидел за столом последним, но не видно, кто делал ходы.

## Past lessons

past-lessons = Прошлые уроки
    .none = В этом классе ещё не было уроков.
    .missing = В этом классе нет такого урока.
    .running = идёт сейчас
    .games =
        { $count ->
            [one] { $count } партия
            [few] { $count } партии
           *[other] { $count } партий
        }
past-lessons-check =
    .placement = Диагностика
    .year4 = Проверка, как в Англии
    .own = Своя проверка

refused-lesson_running = В этом классе урок уже идёт.
refused-no_lesson = Урок уже закончился.
refused-lesson_finishing = Столы доигрывают, пересаживать уже нельзя.
refused-tablet_split = Ученики с общим планшетом должны сидеть за одним столом. Проверьте столы и попробуйте снова.
refused-no_room = За этим столом не хватает мест роботов. Поменяйте учеников местами или выберите новый стол.
refused-uneven_swap = Для обмена на обоих планшетах должно быть поровну учеников.
