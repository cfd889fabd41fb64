class-homework = Homework: { $name }
    .back = Back to the class
    .no-pupils = Add the class list first, and then come back here.
    .which = Which homework to show
homework-sentence =
    { $tables }, on { $days ->
        [1] 1 day
       *[other] { $days } days
    }, { $by }
homework-begins = It begins on { $date }.
homework-form = New homework
    .next = Set the next homework
    .days = On how many days
    .last-day = Last day
    .set = Set the homework
    .save = Save
    .rule = A day counts after 10 answers in these tables, right or wrong, at home or at school. “Today” asks them first. A pupil whose own goal lacks these tables practises within that goal.
homework-done = Done: { $done } of { $all }.
    .private = Please keep this list off the projector.
    .over = Its last day has passed. Answers that were given offline in time may still arrive.
homework-row =
    .days = { $done } of { $days }
    .done = Done
    .no-card = no home card in use
    .paper = On paper
homework-print = Print as worksheets
homework-change = Change
    .title = Change the homework
homework-withdraw = Withdraw
    .title = Withdraw this homework?
    .warning = The pupils will no longer see it, and the list of who has done it is deleted. Their answers stay.
    .go = Withdraw it
refused-no_homework = That homework has been withdrawn.
refused-day_has_passed = That day has passed. Choose a later one.
refused-too_far_ahead = The last day can be at most { $limit } days from today.
refused-too_many_days =
    { $limit ->
        [0] The last day is before the homework begins. Choose a later one.
       *[other] That is more days than there are: at most { $limit } fit. Choose fewer, or a later last day.
    }
refused-homework_overlaps = The class already has homework on some of those days. Change or withdraw that first.
refused-not_taught = The { $table } times table is in no pupil’s goal. Add it to the class’s goal first.

## Home cards

home-reach = Home cards need a server that homes can reach. Try { $address } on a phone with Wi-Fi off. If it does not open, print the homework as worksheets.
    .private = Homes cannot reach this server: { $address } works only on this computer or its network. Home cards need a server on the internet. Pupils can do homework at school, or you can print it as worksheets.
home-cards = Home cards
    .about = A home card keeps a pupil signed in on a family’s device until you end it.
    .in-use = In use: { $count } of { $all }.
    .print = Print home cards
    .print-one = Print the card: { $name }
    .each = Each pupil’s card
    .none = no card
    .devices =
        { $devices ->
            [0] not used yet
            [1] on 1 device
           *[other] on { $devices } devices
        }
    .advice = Cut along the dashed lines, and give each family only its own card. Printing again gives the same codes, unless you have ended a card.
    .back = Back to homework
end-home-card = End
    .title = End the home card of { $name }?
    .warning = The card stops working, and the family’s devices lose the garden, their games, and any offline answers that have not arrived yet. The garden stays in the class. Print again for a new card.
    .go = End the card
end-home-cards = End all cards
    .title = End all home cards?
    .warning = Every card stops working, and the families’ devices lose the gardens, their games, and any offline answers that have not arrived yet. The gardens stay in the class. Print again for new cards.
    .go = End all cards
printed-home-card = Polyana: home card
    .open = Scan, or open
    .type = tap “{ enter-code }”, and type
    .use = For parents: sign in once. Homework is under “Today”.
    .secret = Keep this card safe: it signs in as your child.
