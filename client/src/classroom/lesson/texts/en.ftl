## Coming in

lesson-door-open = Open sign-in
lesson-door-close = Close sign-in
lesson-door-closed = Sign-in is closed.
lesson-shut-out = Tablets cannot join yet
lesson-missing = Not here ({ $count }):
lesson-present = Here: { $count } of { $enrolled }
lesson-nobody = Pupils appear here as they sign in.
lesson-no-pupils = This class has no pupils yet.
lesson-shared = sharing a tablet

## Setting up

lesson-game = The game
lesson-help-show = The game multiplies for the pupils.
lesson-help-ask = Pupils work out each total, and type it.
lesson-help-own = No totals, lights or questions.
lesson-minutes = Minutes
lesson-seating = Seating
lesson-seating-level = By level
lesson-seating-random = At random
lesson-table = Table { $number }
lesson-with-robot = with a robot
lesson-waiting = No table yet. Move them, or they will be seated at the start:
lesson-move = To move a pupil, tap their name.
    .plan = { $names }: tap a plus, or a pupil to swap with.
    .live = { $names }: tap a robot’s seat, or a pupil to swap with.
lesson-sit-here = Sit here
lesson-new-table = New table
lesson-own-tables = Otherwise each table gets what suits its pupils.
    .same = These numbers at every table
    .show = Show each table’s times tables (projector off)
lesson-to-checks = A placement or a check instead
lesson-start = Start the game

## The live board

lesson-time-left = Time left
lesson-late = For latecomers
    .qr = Show the QR code
lesson-watch = Watch
lesson-table-over = finished
lesson-seat-awaited = to move
lesson-seat-stuck = stuck
lesson-seat-offline = offline
lesson-seat-holding-up = to move, offline
lesson-seat-stand-in = a robot stands in
lesson-seat-robot = robot
lesson-seat-won = wins
lesson-next-game = Waiting for the game on their tablet to end:
lesson-interrupt =
    .title = Interrupt the game?
    .warning =
        { $count ->
            [one] { $names } is in the middle of a game, and will leave it.
           *[other] { $names } are in the middle of a game, and will leave it.
        } The cards and the score stay with the seat.
    .go = Move
lesson-pause = Pause everyone
lesson-resume = Carry on
lesson-paused = Paused. All tables are waiting.
lesson-finishing = Time is up! Each table is completing its round.
lesson-finish = Finish
    .title = Finish the lesson?
    .warning = Each table completes its round, so that everyone has had their turn. Then the scores are counted.
    .go = { lesson-finish }
lesson-end = End now
    .title = End every game now?
    .warning =
        All games stop at once, and are scored as they stand. Pupils’ answers are kept. { $count ->
            [0] Nobody is in the middle of a game.
           *[other] Still playing: { $names }
        }
    .go = { lesson-end }

## The end

lesson-over = Well played, everyone!
    .report = The report shows each pupil’s mistakes. Turn off the projector before you open it.
lesson-another = Another lesson
lesson-loading = Fetching the results…
    .again = Try again
lesson-game-number = Game { $number }
    .unscored = Game { $number } ended before anyone had scored.
lesson-robot-share = a robot made { $percent }% of the moves
lesson-no-crown =
    .shared = No crown: the best score is not one pupil’s own.
    .robot = No crown: a robot scored the most.
    .nothing = The game ended before anyone had scored.
lesson-deleted = Deleted pupil
lesson-no-games = No game was finished in this lesson.
lesson-unmarked = An older Polyana kept this lesson. It shows who had each seat last, but not who made the moves.

## Past lessons

past-lessons = Past lessons
    .none = This class has had no lessons yet.
    .missing = This class has no such lesson.
    .running = going on
    .games =
        { $count ->
            [one] { $count } game
           *[other] { $count } games
        }
past-lessons-check =
    .placement = Placement
    .year4 = Year 4 check (unofficial)
    .own = Own check

refused-lesson_running = This class already has a lesson going on.
refused-no_lesson = The lesson has already ended.
refused-lesson_finishing = The tables are finishing, so nobody can be moved now.
refused-tablet_split = Pupils who share a tablet must sit at one table. Check the tables, and try again.
refused-no_room = That table has too few robots’ seats. Swap with a pupil, or choose a new table.
refused-uneven_swap = A swap needs as many pupils on one tablet as on the other.
