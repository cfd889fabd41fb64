## The waiting room

invited = Come and play!
join = Take a seat
give-to-bot = Robot
    .label = Give seat { $seat } to a robot
seat-another = One more on this screen
other-name = Their name (if you like)
just-watch = Just watch
this-is-you = you
sits-here = here
waiting-for =
    { $count ->
        [0] Here we go!
        [one] Waiting for one more player
       *[other] Waiting for { $count } more players
    }

## One device for several people

named-status = { $name }: { $status }
curtain = Pass the device to { $name }
    .hint = Everyone else, no peeking!
    .lift = I’m { $name }! Show my cards
linger = { $name }, look at your cards
    .done = Hide my cards
looking-at = Cards on show: { $name }
    .back = Back to { $name }
look-at = Whose cards to show

## The menu

menu-help-level = Help with sums
    .title = Help with sums
menu-invite = Invite
    .title = Invite someone to watch
menu-tv = Show on TV
    .title = Show on a TV
    .hint = On the TV, open this table with the code. Then choose “Show on TV” in its menu.
    .here = This screen is the TV
menu-rules = Rules
menu-stand-in = Robot, play for me
    .title = Who needs a robot?
menu-move-seat = Change device
    .title = Play on another device
    .whose = Who is moving?
seat-moved = { $name } has moved to another device. That seat is no longer yours.
sounds = Sounds
sounds-on = On
sounds-off = Off

## Staying in the game

recap = While you were away
    .all = Show all
    .done = Got it
watching = Just watching
stand-in-name = Robo-{ $name }
stand-in-yours = A robot is playing for you
    .named = A robot is playing for { $name }
    .back = Take my seat back
stand-in-offer = { $name } seems to be away
    .seat = Let a robot play
    .wait = Wait
stand-in-came = A robot is playing for { $name } now
stand-in-left = { $name } is back!
undo = Undo
    .label = Undo my move
    .named = Undo { $name }’s move
undone = { $name } takes a move back
refused-cannot_undo = Too late: that move cannot be taken back.
refused-not_away = That player is back, so no robot is needed.

## After the game

show-result = Who won?
result-won = Hooray, you win!
result-lost = Good game!
result-comfort = Next time it could be you!
result-watched = The game is over
result-winners =
    { $count ->
        [0] No winner this time
        [one] { $names } wins
       *[other] { $names } share the win
    }
see-table = See the table
result-shared = Hooray!
rematch = Play again
    .waiting = A new game is waiting!
    .join = Join it
    .watch = Watch it
see-replay = Watch the replay
tv-leave = Leave the TV view

## In a lesson

newcomer = { $name } joins the game
moved =
    { $count ->
        [1] { $names }, you have been moved. This is your new table.
       *[other] { $names }, you have been moved to this table together.
    }
friend-waits = { $names } will join as soon as there is a seat, or after this game.
no-crown =
    .nothing = The game ended before anyone had scored.
    .robot = A robot scored the most.
    .shared = The best score was not one player’s own.
last-round = Last round
time-is-up = Time is up. Thank you for playing!
    .leave = Back to my class
refused-paused = The game is paused. Eyes on the teacher!
refused-teachers_help = In a lesson, your teacher chooses the help.
refused-in_lesson = In a lesson, your teacher says who sits where.
