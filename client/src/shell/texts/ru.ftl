polyana = Поляна
motto = Карточные игры для всей семьи
play = Играть
home = Все игры
language = Язык
problem = Ой!
no-such-page = Такой страницы здесь нет.
try-again = Попробовать ещё раз

## Players

nickname-kitten = Котёнок
nickname-panda = Панда
nickname-frog = Лягушонок
nickname-puppy = Щенок
nickname-bunny = Зайка
bot-0 = Искорка
bot-1 = Винтик
bot-2 = Пиксель
bot-3 = Гайка
bot-4 = Бип
open-seat = Свободно

## Setting up

who-plays = Кто играет?
who-starts = Кто начинает?
your-name = Твоё имя (если хочешь)
sitter-me = Я
sitter-bot = Робот
sitter-friend = Друг по ссылке
player-at = Игрок { $seat }
add-player = Добавить игрока
remove-player = Убрать игрока { $seat }
more-options = Ещё настройки
invite = Позвать друзей

## The waiting room

loading = Готовим стол…
invited = Давай играть!
join = Сесть за стол
just-watch = Просто посмотреть
this-is-you = это ты
waiting-for =
    { $count ->
        [0] Начинаем!
        [1] Ждём ещё одного игрока
        [2] Ждём ещё двух игроков
        [3] Ждём ещё трёх игроков
        [4] Ждём ещё четырёх игроков
       *[other] Ждём ещё { $count } игроков
    }
link-to-join = Отправь другу эту ссылку
link-to-watch = Ссылка для зрителей
copy = Копировать
share = Поделиться ссылкой
copied = Ссылка скопирована.
copy-by-hand = Нажми на ссылку и подержи, чтобы скопировать.

## The table

menu = Меню
log = Ход игры
log-empty = Пока ничего. Игра только началась!
pace = Скорость
pace-normal = Не спеша
pace-fast = Быстро
sounds = Звуки
sounds-on = Со звуком
sounds-off = Без звука
sending = Отправляем твой ход…
offline = Нет связи. Подключаемся…
offline-with-move = Нет связи. Твой ход ждёт отправки.

## The end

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
again = Сыграть ещё
