flowers-log-planted = { $name } сажает { $cards }
flowers-log-watered = { $name } ставит на клумбу { $cards }
flowers-log-uprooted = { $name } выкапывает клумбу: { flowers-cards } в сброс
flowers-log-withered = { $name } теряет остаток клумбы: { flowers-cards } в сброс
flowers-log-offered = { $name } предлагает { $cards }. Решает { $to }
flowers-log-accepted = { $name } берёт { $cards }
flowers-log-declined = { $name } не берёт { $cards }
flowers-log-gifted = { $name } дарит цветик-семицветик. Его получает { $to }
flowers-log-attacked = { $name } выпускает { $cards }. Берегись, { $to }!
flowers-log-countered = { $name } отправляет { $cards } обратно. Берегись, { $to }!
flowers-log-nibbled = Жуки обедают: { $name } теряет { $cards }
flowers-log-hungry = Жукам нечего есть
flowers-log-dug = Крот уносит { $cards }: { $victim } теряет, { $name } получает
flowers-log-sold = { $name } продаёт { $sum } { $flowers ->
    [one] цветок
    [few] цветка
   *[many] цветов
}. { $customer } платит { $coins ->
    [one] { $coins } монету
    [few] { $coins } монеты
   *[many] { $coins } монет
}
flowers-log-spilled = { $name } просыпает { $cards }
flowers-log-took = { $name } берёт из семян { $cards }
flowers-log-passed-dig = { $name } отпускает крота ни с чем
flowers-log-passed-spill = { $name } передаёт семена дальше
flowers-log-drew = { $name } добирает { $count ->
    [one] { $count } карту
    [few] { $count } карты
   *[many] { $count } карт
}
flowers-log-reshuffled = Сброс перемешан в новую колоду
flowers-log-customer = Новый покупатель: { $customer }. Заказ — { $wants ->
    [biggest] самая большая клумба
    [one] { $wants } цветок
    [few] { $wants } цветка
   *[many] { $wants } цветов
}
flowers-log-change = Ветер уносит всех покупателей
flowers-log-over = { $count ->
    [1] Побеждает
   *[other] Побеждают
} { $names }!
