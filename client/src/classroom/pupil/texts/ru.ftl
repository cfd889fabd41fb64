## The way in

door-closed = Подожди учителя
    .hint = Вход пока закрыт. Он откроется здесь сам.
door-names = Найди своё имя
    .none = Больше имён нет. Спроси учителя.
door-other-class = Другой класс
door-back = Назад
password = Нажми свои три картинки по порядку
    .count = { $done } из { $all }
password-not-me = Это не я
password-again = Сначала
password-locked = Позови учителя
    .hint = Подними руку. Учитель поможет войти.
refused-wrong_pictures = Не совсем так. Посмотри на карточку и попробуй ещё!
refused-sign_in_closed = Вход закрыт. Спроси учителя.
refused-tablet_full = На этом планшете нет мест. Возьми другой.
refused-other_class = Здесь ещё ученики другого класса. Сначала нажми «Выйти».

## Waiting

class-waiting = Ты в классе! Учитель начнёт игру, и она откроется сама.
    .playing = Урок идёт.
    .finishing = Время вышло. Остальные доигрывают.
class-to-table = За мой стол
add-friend = Добавить друга
pupil-sign-out = Выйти
    .label = Выйти: { $name }

## At the table

eyes-on-teacher = Смотрим на учителя
    .hint = Всё тебя подождёт.
