flowers-refused = Сейчас так нельзя.
flowers-refused-malformed_move = Не получилось понять этот ход.
flowers-refused-game_over = Игра окончена.
flowers-refused-no_such = Этого уже нет на столе.
flowers-refused-wrong_phase = { $phase ->
    [offer] { flowers-why-offer }
    [gift] { flowers-why-gift }
    [defend] { flowers-why-defend }
    [dig] { flowers-why-dig }
    [spill] { flowers-why-spill }
   *[main] { flowers-refused }
}
flowers-refused-must_spill = Перед концом хода надо просыпать семена.

flowers-refused-no_cards = Сначала выбери карту.
flowers-refused-not_in_hand = У тебя нет таких карт.
flowers-refused-not_spilled = Среди семян нет такой карты.
flowers-refused-one_can = Лейки кладут по одной.
flowers-refused-rainbow_is_a_gift = { flowers-why-rainbow }
flowers-refused-pest_only_attacks = { flowers-why-pest }
flowers-refused-not_a_pest = Нападают только жуки и крот.
flowers-refused-not_yourself = Эта карта — для другого игрока.

flowers-refused-empty_bed = На этой клумбе ничего не растёт.
flowers-refused-needs_flowers = Для этой карты нужна клумба с цветами.
flowers-refused-other_kind = Здесь растут карты с числом { $kind }. На одной клумбе — только одинаковые цветы.
flowers-refused-started_already = Эту клумбу только что засадили. Начать её заново можно позже.
flowers-refused-uprooted_already = Эту клумбу только что выкапывали. Ещё раз можно позже.
flowers-refused-needless_uproot = Выкапывать не нужно: карта и так подходит.
flowers-refused-mole_limit = С этой клумбы крот унесёт не больше, чем { $most }.

flowers-refused-no_flowers = { $name } пока без цветов: подарок некуда посадить.
flowers-refused-no_room = { $name } не может взять { $some }: нет подходящей клумбы.
flowers-refused-declined_already = { $name } не хочет такую карту. Предложи в другой ход.

flowers-refused-sell_on_own_turn = Продавать можно только в свой ход.
flowers-refused-cannot_make = С этой клумбы получится { $makes }, но не { $wants }.
flowers-refused-wrong_trim = Получается { $made }, а нужно { $wants }.
flowers-refused-not_on_bed = На этой клумбе нет таких карт.
flowers-refused-not_biggest = На этой клумбе { $total }, а у другого игрока — { $rival }. Нужно больше, чем у всех.
flowers-refused-sell_whole = Самую большую клумбу продают целиком.
