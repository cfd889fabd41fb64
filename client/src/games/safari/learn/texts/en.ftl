## The guide

safari-guide-reveal = This is your zoo! Tap a card to turn it up.
safari-guide-goal = The raccoon counts 5. The smallest sum wins!
safari-guide-draw = Take a card from the deck.
safari-guide-swap = Only 2! Swap it for a hidden card.
safari-guide-draw-again = Your turn. Take a card!
safari-guide-discard = 9 is too big. Throw it away!
safari-guide-twin = Look, another raccoon! Take it.
safari-guide-pair = Put it under your raccoon. A pair counts 0!
safari-guide-paired = A pair! Now { $rival } plays.
safari-guide-peek = The elephant lets you peek. Tap the eye!
safari-guide-elephant = A 0! Keep that. The elephant must stay: put it here.
safari-guide-tarzan = Tarzan swings a card away. Tap the elephant!
safari-guide-swung = Now { $rival } has your elephant!
safari-guide-fox = The fox is best: minus 2! Swap it for Tarzan.
safari-guide-count = Six cards up ends the round. Let’s count!
safari-guide-end = Your sum was the smallest. Keep small cards, and make pairs!

## A card that is met for the first time

safari-meet-elephant = It counts 10. Take it, and you may peek at one of your hidden cards. Then it must stay.
safari-meet-tarzan = He counts 10. Take him, and he must stay. He swings your old card into the next zoo!
