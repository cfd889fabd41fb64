## Ход, после слов «Советую» или «Твой выбор —»

safari-move-reveal = открыть карту
safari-move-draw-deck = взять карту из колоды
safari-move-draw-discard = взять { $card }
safari-move-discard = сбросить { $card }
safari-move-peek = подглядеть карту
safari-move-swap = заменить { $card }
safari-move-swap-unknown = заменить закрытую карту

## Почему: на каждый код сервера

safari-reason-any_card = Подойдёт любая!
safari-reason-open_pair = Можно собрать пару, а пара даёт 0!
safari-reason-open_helps = Из колоды может прийти карта похуже.
safari-reason-try_deck = Вдруг там что-то получше?
safari-reason-no_use = Твой зоопарк обойдётся без этой карты.
safari-reason-look_first = Так ты больше узнаешь о своём зоопарке.
safari-reason-makes_pair = Получится пара, а пара даёт 0!
safari-reason-ends_round = Она последняя, и раунд может закончиться.
safari-reason-passes_on = Тарзан унесёт эту карту к соседу.
safari-reason-copies = Там фото сможет повторить соседнюю карту.
safari-reason-lower = Новая карта меньше на { $saves ->
    [one] { $saves } очко
    [few] { $saves } очка
   *[many] { $saves } очков
}!
safari-reason-low_card = Новая карта маленькая, а там может быть большая.
safari-reason-best_place = Похоже, это лучшее место для новой карты.
