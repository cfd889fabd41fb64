safari-title = Бумажное сафари
safari-blurb = Меняй зверей в своём зоопарке. Побеждает самая маленькая сумма!
safari-credit = Русское издание «Бумажного сафари» выпустила «Фабрика игр».

safari-option-paws_to_win = Долго играем?
safari-option-paws_to_win-1 = Короткая
    .note = 1 лапка
    .hint = Всего один раунд
safari-option-paws_to_win-2 = Средняя
    .note = 2 лапки
    .hint = Примерно 10 минут
safari-option-paws_to_win-3 = Полная
    .note = 3 лапки
    .hint = Примерно 15 минут
safari-option-paws_to_win-5 = Долгая
    .note = 5 лапок
    .hint = Примерно полчаса

safari-option-pairs = Что считать парой
safari-option-pairs-animal = Одинаковые карты
    .hint = Две одинаковые карты в столбике дают 0
safari-option-pairs-value = Одинаковые очки
    .hint = Слон и Тарзан — тоже пара

safari-option-sticky_elephant = Слон, который подглядел
safari-option-sticky_elephant-false = Может уйти
    .hint = Потом его можно поменять
safari-option-sticky_elephant-true = Застревает
    .hint = До конца раунда его не поменять

safari-option-tarzan_reveals = Карты, которые передаёт Тарзан
safari-option-tarzan_reveals-false = Лежат как лежали
    .hint = Закрытая карта остаётся закрытой
safari-option-tarzan_reveals-true = Открываются
    .hint = Раунды кончаются быстрее
