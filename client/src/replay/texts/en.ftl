replay-of = { $game }: a replay
replay-back = One move back
replay-forward = Next move
replay-play = Play
replay-pause = Pause
replay-slider = Move
replay-place = Move { $move } of { $moves }
replay-no-moves = Nobody made a move in this game.
replay-crowned =
    { $count ->
        [0] No winner this time
        [one] { $names } wins
       *[other] { $names } share the win
    }
replay-eyes = Sit behind whom?
replay-only-watch = This is a replay: you can only watch.
replay-save = Save to a file
replay-to-table = Back to the table
replay-keys = Keys: left and right arrows step, Space plays, Home and End jump.

## Opening a file

replay-choose = Open a saved game
replay-opening = Opening…
replay-drop = or drop its file here
replay-too-large = This file is too large. A saved game is at most { $most } MB.
replay-unreadable = This file cannot be read. Is it a folder, or has it been moved?
replay-not-json = This file is cut short, or is not a saved game at all.
replay-foreign = This file is not a saved Polyana game.
replay-newer = This game was saved by a newer Polyana. Update Polyana to watch it.
replay-other-rules = This game was played by another version of the rules than this Polyana has.
replay-bad-move = This file is damaged: move { $move } is against the rules.
replay-damaged = This saved game will not open. For a grown-up: { $cause }

## Past games

past-whose = Whose games?
    .all = Everyone
past-looking = Looking for games…
past-none = No game has been finished yet. Play one to the end, and it will be here.
past-missing = Some games could not be fetched just now.
past-more = Earlier games
past-watch = Watch the replay
past-winner = the winner
past-save = Save to a file: { $game }
