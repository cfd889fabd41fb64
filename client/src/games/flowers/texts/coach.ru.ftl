## Ход, после слов «Советую» или «Твой выбор —»

flowers-move-plant = посадить { $cards }
flowers-move-water = положить { $cards }
flowers-move-take = взять { $cards }
flowers-move-dig = утащить { $count ->
    [one] { $count } карту
    [few] { $count } карты
   *[many] { $count } карт
}
flowers-move-uprooting = выкопать клумбу и { $deed }
flowers-move-uproot = выкопать клумбу
flowers-move-offer = предложить { $cards } игроку { $name }
flowers-move-gift = подарить цветик игроку { $name }
flowers-move-attack = отправить { $cards } к игроку { $name }
flowers-move-counter = отбиться
flowers-move-sell = { $wants ->
    [biggest] продать самую большую клумбу
    [one] продать { $wants } цветок
    [few] продать { $wants } цветка
   *[many] продать { $wants } цветов
}
flowers-move-sell-bed = продать клумбу
flowers-move-pass-offer = сказать «Не надо»
flowers-move-pass-defend = не отбиваться
flowers-move-pass-dig = ничего не брать
flowers-move-pass-spill = не брать семена
flowers-move-spill = просыпать семена
flowers-move-end_turn = закончить ход

## Почему: на каждый код сервера

flowers-reason-sale = { $customer } платит { $coins ->
    [one] { $coins } монету
    [few] { $coins } монеты
   *[many] { $coins } монет
}!
flowers-reason-fills_order = { $wants ->
    [biggest] { $customer } ищет самую большую клумбу, и это будет твоя!
   *[other] { $customer } ждёт { $wants }, и тебе как раз хватит!
}
    .unworked = { $customer } ждёт цветы, и тебе как раз хватит!
flowers-reason-nears_order = Потом добавь { $cards } — и будет { $wants }, как просит { $customer }.
    .unworked = Ещё немного — и { $customer } купит эти цветы.
flowers-reason-for_later = Эти цветы могут подойти новому покупателю.
flowers-reason-slows_rival = Это может задержать соперника.
flowers-reason-frees_hand = Так можно освободить место для новых карт.
flowers-reason-harmless_gift = Себе его посадить нельзя.
flowers-reason-makes_room = Будет место для других цветов.
flowers-reason-sends_back = Защити свои цветы!
flowers-reason-bear_it = Твой сад ещё вырастет.
flowers-reason-not_needed = Твой сад обойдётся без этих карт.
flowers-reason-all_done = Остальное подождёт.
