safari-refusal = That cannot be done now.
safari-refusal-wrong_phase =
    { $phase ->
        [reveal] First turn up one of your cards.
        [draw] First take a card from the deck or the discard pile.
       *[place] You have a card already. Find a place for it!
    }
safari-refusal-empty_pile =
    { $pile ->
        [deck] The deck is empty. Take the card from the discard pile.
       *[discard] The discard pile is empty. Take a card from the deck.
    }
safari-refusal-elephant_stuck = This elephant has peeked, and is stuck until the round ends.
safari-refusal-elephant_stays = You have peeked, so the elephant must go into your zoo.
safari-refusal-tarzan_stays = Tarzan cannot be discarded. He must go into your zoo.
safari-refusal-needs_elephant = Only an elephant lets you peek.
safari-refusal-peeked_already = One elephant, one peek.
safari-refusal-face_up = This card is face up already. Peek at a hidden one.
safari-refusal-no_such = There is no such place in a zoo.
safari-refusal-malformed_move = That move was not understood. Try again.
safari-refusal-game_over = The game is over.

safari-not-your-zoo = This is someone else’s zoo. Put the card in your own.
safari-count-first = First let’s look at the sums.
