## A move, after "I would" or "You chose to"

flowers-move-plant = plant { $cards }
flowers-move-water = use { $cards }
flowers-move-take = take { $cards }
flowers-move-dig = dig up { flowers-cards }
flowers-move-uprooting = clear a bed and { $deed }
flowers-move-uproot = uproot a bed
flowers-move-offer = offer { $cards } to { $name }
flowers-move-gift = give { $name } the rainbow flower
flowers-move-attack = send { $cards } to { $name }
flowers-move-counter = send the pest back
flowers-move-sell = { $wants ->
    [biggest] sell the biggest bed
   *[other] sell { $wants } flowers
}
flowers-move-sell-bed = sell a bed
flowers-move-pass-offer = say “No, thanks”
flowers-move-pass-defend = let the pest come
flowers-move-pass-dig = dig up nothing
flowers-move-pass-spill = leave the seeds
flowers-move-spill = spill the seeds
flowers-move-end_turn = finish the turn

## Why, for each of the server's codes

flowers-reason-sale = { $customer } pays { flowers-coins }!
flowers-reason-fills_order = { $wants ->
    [biggest] { $customer } wants the biggest bed, and that makes it yours!
   *[other] That is enough to make { $wants } for { $customer }!
}
    .unworked = That is enough for { $customer }!
flowers-reason-nears_order = Add { $cards } later to make { $wants } for { $customer }.
    .unworked = A little more, and it will do for { $customer }.
flowers-reason-for_later = A new customer may want these flowers.
flowers-reason-slows_rival = That can slow their garden down.
flowers-reason-frees_hand = That can make room for new cards.
flowers-reason-harmless_gift = It can only be given away.
flowers-reason-makes_room = That makes room for other flowers.
flowers-reason-sends_back = Stand up for your flowers!
flowers-reason-bear_it = Your garden will grow again.
flowers-reason-not_needed = Your garden can do without these cards.
flowers-reason-all_done = The rest can wait.
