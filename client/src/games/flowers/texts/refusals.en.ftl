flowers-refused = That cannot be done now.
flowers-refused-malformed_move = The table did not understand that move.
flowers-refused-game_over = The game is over.
flowers-refused-no_such = That is not on the table any more.
flowers-refused-wrong_phase = { $phase ->
    [offer] { flowers-why-offer }
    [gift] { flowers-why-gift }
    [defend] { flowers-why-defend }
    [dig] { flowers-why-dig }
    [spill] { flowers-why-spill }
   *[main] { flowers-refused }
}
flowers-refused-must_spill = Spill the seeds before your turn ends.

flowers-refused-no_cards = Pick a card first.
flowers-refused-not_in_hand = You do not have those cards.
flowers-refused-not_spilled = That card is not among the seeds.
flowers-refused-one_can = Only one watering can at a time.
flowers-refused-rainbow_is_a_gift = { flowers-why-rainbow }
flowers-refused-pest_only_attacks = { flowers-why-pest }
flowers-refused-not_a_pest = Only beetles and moles can attack.
flowers-refused-not_yourself = This card goes to another player.

flowers-refused-empty_bed = Nothing grows on this bed.
flowers-refused-needs_flowers = This card needs a bed with flowers on it.
flowers-refused-other_kind = This bed is for { $kind }s. A bed holds only one kind of flower.
flowers-refused-started_already = You have just started this bed. It can be started again later.
flowers-refused-uprooted_already = You have just uprooted this bed. It can be uprooted again later.
flowers-refused-needless_uproot = No need to uproot: the card fits this bed.
flowers-refused-mole_limit = The mole can take no more than { $most } from this bed.

flowers-refused-no_flowers = { $name } has no flowers to plant it with.
flowers-refused-no_room = { $name } has no bed for { $some }.
flowers-refused-declined_already = { $name } has already said no to that card this turn.

flowers-refused-sell_on_own_turn = You can sell only on your own turn.
flowers-refused-cannot_make = This bed can make { $makes }, not { $wants }.
flowers-refused-wrong_trim = That makes { $made }, not { $wants }.
flowers-refused-not_on_bed = Those cards are not on this bed.
flowers-refused-not_biggest = This bed has { $total }, and another player's has { $rival }. Yours must be bigger.
flowers-refused-sell_whole = The biggest bed is sold whole.
