## The table

safari-table = The jungle
safari-deck = Deck { $size }
    .label = Deck. Cards left: { $size }
safari-discard = Discard
    .label = Discard pile. On top: { $card }
safari-held =
    .label = In hand: { $card }
safari-no-card = nothing
safari-zoo = { $name }’s zoo
safari-enlarge = { $name }’s zoo. Top row: { $top }. Bottom row: { $bottom }
safari-paws = Paws: { $paws } of { $goal }
safari-total = Sum:
safari-slot =
    { $row ->
        [top] Top row
       *[bottom] Bottom row
    }, card { $column }
safari-secret = Face down, a secret: { $card }
safari-mark-pair = A pair, counts 0
safari-mark-peeked = Peeked at by { $names }
safari-mark-stuck = Stuck
safari-peek = Peek
safari-swap = Swap

## The status line: for the one who is awaited, and as `.other` for everyone else

safari-status-reveal = Tap one of your cards to turn it up. The smallest sum wins!
    .other = { $name } is turning up a card
safari-status-draw = Your turn! Take a card from either pile
    .other = { $name } is choosing a pile
safari-status-place = Swap it for one of your cards, or discard it
    .other = { $name } is choosing: swap or discard
safari-status-elephant = An elephant! Peek, swap or discard it
    .other = { $name } has an elephant and may peek
safari-status-peeked = Now tap a place for the elephant
    .other = { $name } is finding a place for the elephant
safari-status-tarzan = Tarzan! Tap a place for him
    .other = { $name } is finding a place for Tarzan
safari-status-over =
    { $count ->
        [1] { $names } wins!
       *[other] { $names } win!
    }

## The count

safari-count-begins = Six cards are face up. The round is over!
safari-count-title = Let’s count!
safari-count-zoo = Counting { $name }’s zoo
safari-count-photo = The photo turns into its neighbour
safari-count-pair = A pair! It counts 0
safari-count-lowest = The smallest sum: { $total }
safari-count-winners =
    { $count ->
        [1] { $names } gets a paw!
       *[other] { $names } each get a paw!
    }
safari-skip-count = Skip
safari-move-on = Go on

## The log

safari-log-dealt = Round { $round }: the cards are dealt. { $name } starts.
safari-log-revealed = { $name } turns up { $card }.
safari-log-drew-hidden = { $name } takes a card from the deck.
safari-log-drew-deck = { $name } takes { $card } from the deck.
safari-log-drew-discard = { $name } takes { $card } from the discard pile.
safari-log-reshuffled = The discard pile is shuffled into a new deck.
safari-log-peeked-hidden = { $name } peeks at a card with the elephant.
safari-log-peeked = { $name } peeks, and sees { $card }.
safari-log-swapped = { $name } puts in { $card } and discards { $out }.
safari-log-discarded = { $name } discards { $card }.
safari-log-swung = { $name } puts in Tarzan. Cards swing round the table, and he sends { $card } under the discard pile.
safari-log-sums = Round { $round } is over. { $sums }.
safari-swing = Tarzan swings cards round the table!
