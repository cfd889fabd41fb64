houses-paper = Lay out six moons, and take one away after each round. Cross two cards so that their square walls match, and hold them up to the light or lay them on something yellow.
    .cut = First cut the stripes out of the house cards. This is a job for a grown-up with a craft knife.
    .film = The house cards come last. Print their pages on clear film, on one side only.

## In place of the rules that speak of the screen

houses-paper-build = Count the windows. Is that number on the street? Take that order: the house is yours.
houses-paper-exchange = No order fits? Discard one or two cards, and get new ones.
