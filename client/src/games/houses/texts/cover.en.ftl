houses-title = Houses
houses-blurb = Cross two cards, and light up the windows! From age five.
houses-credit = The rules of Houses are our own. The idea of see-through cards comes from «Много-Много», a game by Banda Umnikov.

houses-option-rounds = How long?
houses-option-rounds-3 = Short
    .note = 3 rounds
    .hint = Three turns each
houses-option-rounds-6 = Full
    .note = 6 rounds
    .hint = About five minutes
