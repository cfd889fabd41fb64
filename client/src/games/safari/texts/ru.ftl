## Стол

safari-table = Джунгли
safari-deck = Колода { $size }
    .label = Колода. Осталось карт: { $size }
safari-discard = Сброс
    .label = Сброс. Сверху: { $card }
safari-held =
    .label = В руке: { $card }
safari-no-card = ничего
safari-zoo = Зоопарк: { $name }
safari-enlarge = Зоопарк: { $name }, верхний ряд: { $top }. Нижний ряд: { $bottom }
safari-paws = Лапки: { $paws } из { $goal }
safari-total = Сумма:
safari-slot =
    { $row ->
        [top] Верхний ряд
       *[bottom] Нижний ряд
    }, карта { $column }
safari-secret = Закрыта, по секрету: { $card }
safari-mark-pair = Пара, даёт 0
safari-mark-peeked = Кто её знает: { $names }
safari-mark-stuck = Застрял
safari-peek = Глянуть
safari-swap = Менять

## Строка состояния: для того, кого ждут, а `.other` — для остальных

safari-status-reveal = Открой любую свою карту. Побеждает меньшая сумма!
    .other = { $name } открывает карту
safari-status-draw = Твой ход! Возьми карту из колоды или сброса
    .other = { $name } выбирает, откуда взять карту
safari-status-place = Поменяй на свою карту или положи в сброс
    .other = { $name } решает: поменять или сбросить
safari-status-elephant = Слон! Подгляди, поменяй или сбрось
    .other = { $name } держит слона и может подглядеть
safari-status-peeked = Теперь выбери место для слона
    .other = { $name } ищет место для слона
safari-status-tarzan = Тарзан! Выбери для него место
    .other = { $name } ищет место для Тарзана
safari-status-over =
    { $count ->
        [1] Побеждает { $names }!
       *[other] Побеждают { $names }!
    }

## Подсчёт

safari-count-begins = Открыты шесть карт. Раунд окончен!
safari-count-title = Считаем!
safari-count-zoo = { $name }: считаем очки
safari-count-photo = Фото превращается в соседа
safari-count-pair = Пара! Она даёт 0
safari-count-lowest = Самая маленькая сумма: { $total }
safari-count-winners =
    { $count ->
        [1] Лапку получает { $names }!
       *[other] По лапке получают { $names }!
    }
safari-skip-count = К итогу
safari-move-on = Дальше

## Журнал

safari-log-dealt = Раунд { $round }: карты розданы. { $name } начинает.
safari-log-revealed = { $name } открывает { $card }.
safari-log-drew-hidden = { $name } берёт карту из колоды.
safari-log-drew-deck = { $name } берёт из колоды { $card }.
safari-log-drew-discard = { $name } берёт из сброса { $card }.
safari-log-reshuffled = Сброс перемешан — это новая колода.
safari-log-peeked-hidden = { $name } подглядывает карту вместе со слоном.
safari-log-peeked = { $name } подглядывает и видит { $card }.
safari-log-swapped = { $name } селит в зоопарк { $card } и сбрасывает { $out }.
safari-log-discarded = { $name } сбрасывает { $card }.
safari-log-swung = { $name } селит в зоопарк Тарзана. Карты летят по кругу, и он прячет { $card } под сброс.
safari-log-sums = Раунд { $round } окончен. { $sums }.
safari-swing = Тарзан передаёт карты по кругу!
