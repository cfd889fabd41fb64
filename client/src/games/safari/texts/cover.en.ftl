safari-title = Paper Safari
safari-blurb = Swap the animals in your zoo. The smallest sum wins!
safari-credit = The Russian edition of Paper Safari is by Fabrika Igr.

safari-option-paws_to_win = How long?
safari-option-paws_to_win-1 = Short
    .note = 1 paw
    .hint = Just one round
safari-option-paws_to_win-2 = Medium
    .note = 2 paws
    .hint = About 10 minutes
safari-option-paws_to_win-3 = Full
    .note = 3 paws
    .hint = About 15 minutes
safari-option-paws_to_win-5 = Long
    .note = 5 paws
    .hint = About half an hour

safari-option-pairs = What makes a pair
safari-option-pairs-animal = The same cards
    .hint = Two of a kind in a column count 0
safari-option-pairs-value = The same points
    .hint = An elephant and Tarzan are a pair too

safari-option-sticky_elephant = An elephant that has peeked
safari-option-sticky_elephant-false = Can leave
    .hint = Swap it out on a later turn
safari-option-sticky_elephant-true = Gets stuck
    .hint = You cannot swap it out this round

safari-option-tarzan_reveals = Cards that Tarzan passes on
safari-option-tarzan_reveals-false = Stay as they are
    .hint = A hidden card stays hidden
safari-option-tarzan_reveals-true = Turn face up
    .hint = Rounds end sooner
