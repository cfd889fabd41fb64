safari-rule-goal = The smallest sum wins
    .child = Your zoo is six hidden cards. Each animal counts some points. Try to get as few as you can! To begin, turn up one card.
    .parent =
        For 2 to 5 players. The deck has 54 cards: four each of the animals from 0 to 9, the fox, the elephant and Tarzan, and two group photos.
        Everyone gets two rows of three cards, face down, and one card starts the discard pile. Nobody may look at a hidden card, even their own, or move cards about.
        Each player turns up any one card. Then turns go round the table.
safari-rule-turn = Take a card
    .child = Take a card from the deck or from the discard pile. Swap it for one of yours, or throw it away.
    .parent =
        Only you see a card from the deck. It may replace any of your cards, hidden or open, and lies face up. The old card goes face up on the discard pile.
        You may discard the card that you took, whichever pile it came from. That turns up nothing in your zoo.
        When the deck runs out, all discards but the top one are shuffled into a new deck.
safari-rule-pairs = Pairs and foxes
    .child = Two of the same card, one above the other, count 0. The fox takes 2 points away.
    .parent =
        Only a column makes a pair, never a row. Two foxes in a column also count 0, not −4.
        An elephant and Tarzan both count 10, but are no pair, unless you agree to pair equal points.
safari-rule-elephant = The elephant
    .child = The elephant counts 10. When you take it, you may peek at one of your hidden cards. If you peek, the elephant must go into your zoo.
    .parent =
        It may come from either pile, and gives one peek. Everyone sees which card you looked at; only you see what it is.
        After a peek, the elephant may replace any of your cards. Without a peek, you may discard it.
        On a later turn you may swap it out. You may agree that it sticks for the round instead: then only another player’s Tarzan can carry it off.
safari-rule-tarzan = Tarzan
    .child = Tarzan counts 10, and he must go into your zoo. The card that he pushes out swings to the same place in the next zoo!
    .parent =
        The next player’s card swings on in the same way, and so on round the table. The last player’s card goes face up to the bottom of the discard pile.
        A swung card stays open or hidden, as it was, and whoever had peeked at it still knows it. You may agree that they all land face up.
        Tarzan acts when he is taken from either pile. One who is dealt, or swung along, does nothing.
safari-rule-photo = The group photo
    .child = When the round ends, the photo turns into the card on its left or its right: the one that is better for you.
    .parent =
        It must copy a neighbour in its own row; the two ends of a row are not neighbours. The choice that gives the lowest sum is the one that counts.
        It becomes that card in every way, so it can complete a pair. It may copy what a neighbouring photo copies, but two photos cannot copy each other.
safari-rule-count = The count
    .child = When someone has all six cards face up, the round ends. Add up your cards. The smallest sum wins a paw. Three paws win the game!
    .parent =
        The round ends at once, after any swinging by Tarzan: the others get no last turn. All hidden cards are turned up, and count.
        Everyone who ties for the smallest sum gets a paw, and those who reach the goal together share the win. You may agree on another goal before the game.
        Each new round is started by the next player.
