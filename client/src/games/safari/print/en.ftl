safari-paper = Cut out the round paws too, and keep them beside the deck. The winner of each round takes one.
