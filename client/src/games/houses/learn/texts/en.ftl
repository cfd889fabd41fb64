## The guide

houses-guide-first = Let's build a house! Tap this card.
    .tap-2 = Now lay this card across it.
    .tap-3 = Six windows shine! Tap the 6.
houses-guide-built = The house is yours! Now { $rival } builds.
houses-guide-exchange = These cards fit no order. Tap a 1.
    .tap-2 = And the other 1.
    .tap-3 = Put them on the pile, and get new ones.
houses-guide-biggest = Now a big house! Tap the 5.
    .tap-2 = Lay the 4 across it.
    .tap-3 = Twenty windows! Tap the 20.
houses-guide-last = The last turn. Who has more windows?
houses-guide-end = Your houses have the most windows. Cross two cards, and find the number!

## The rules

houses-rule-cross = Cross two cards
    .child = Lay one card across another. Where the stripes cross, windows light up!
    .parent =
        For 2 to 4 players, from five years old. There are 40 house cards: eight each with 1, 2, 3, 4 and 5 see-through stripes. Everyone holds four, and keeps them secret.
        The windows are the product of the two cards: 3 across 4 makes 3 floors of 4 windows, and 3 × 4 = 12. A child who cannot multiply yet can count them.
houses-rule-build = Find the order
    .child = Count the windows. Is that number on the street? Tap it, and the house is yours.
    .parent =
        Five orders lie face up. There are 28 in all: two of each number that two cards can make.
        The number must match exactly. Both cards are discarded, you draw up to four again, and a new order comes while any are left.
houses-rule-exchange = Or swap cards
    .child = No order fits? Put one or two cards on the pile with the arrows, and get new ones.
    .parent =
        A swap takes your whole turn. You may swap even if you could build.
        When the deck runs out, the discards are shuffled into a new one.
houses-rule-goal = Most windows win
    .child = The moons show how many turns you have left. When they are gone, the most windows win!
    .parent = A full game has six rounds, with one turn for everyone in each. Tied players share the win.
houses-rule-origin = Whose game is this?
    .child = We made these rules up ourselves. The idea comes from «Много-Много», a game by Banda Umnikov.
    .parent = «Много-Много» has house cards with see-through windows, which make a product visible. Houses borrows only that idea: its rules and pictures are our own, and it is not the published game.
