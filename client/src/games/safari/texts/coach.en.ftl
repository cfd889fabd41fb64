## A move, after "I would" or "You chose to"

safari-move-reveal = turn a card over
safari-move-draw-deck = draw from the deck
safari-move-draw-discard = take { $card }
safari-move-discard = discard { $card }
safari-move-peek = peek at a card
safari-move-swap = swap out { $card }
safari-move-swap-unknown = swap out a face-down card

## Why, for each of the server's codes

safari-reason-any_card = Any one will do!
safari-reason-open_pair = It can make a pair, and a pair counts 0!
safari-reason-open_helps = It looks better than a card from the deck.
safari-reason-try_deck = It may hide something better.
safari-reason-no_use = Your zoo can do without it.
safari-reason-look_first = Then you know more about your zoo.
safari-reason-makes_pair = That makes a pair, and a pair counts 0!
safari-reason-ends_round = It is your last one, so the round can end.
safari-reason-passes_on = Tarzan swings it over to your neighbour.
safari-reason-copies = There the photo can copy a card beside it.
safari-reason-lower = The new card counts { $saves ->
    [one] { $saves } point
   *[other] { $saves } points
} less!
safari-reason-low_card = The new card is low, and that one may be high.
safari-reason-best_place = That looks the best place for the new card.
