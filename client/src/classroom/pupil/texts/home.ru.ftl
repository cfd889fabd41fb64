my-class = Мой класс
    .named = Мой класс: { $name }
farewell = { $names }, до встречи! Всё сохранено.
