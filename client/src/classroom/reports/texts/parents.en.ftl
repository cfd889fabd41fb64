for-parents = For parents
    .advice = Each family gets one page, about their own child alone. Print on one side of the paper.
letter = Dear parents, here is how the times tables are going.
    .goal = The goal:
    .by = We hope to reach it by { $date }.
    .meaning = “By heart” means right on three different days, and lately within { $seconds } seconds, without a picture to count. 3 × 4 and 4 × 3 are one fact.
letter-known =
    .none = { $name } is setting out to learn { $all } facts by heart.
    .some = { $name } knows { $known } of { $all } facts by heart.
    .all = { $name } knows all { $all } facts by heart!
    .begun =
        { $count ->
            [one] One is
           *[other] { $count } are
        } on the way.
letter-marks =
    .known = known by heart
    .begun = on the way
    .ahead = still to come
letter-growth = How it has grown
    .gained =
        In the last four weeks, { $count ->
            [one] one more fact has
           *[other] { $count } more facts have
        } been learnt by heart. Well done!
    .steady = The number known by heart has not risen in the last four weeks. It often stands still for a while, and a little practice each day helps most.
    .kept = The whole goal was known four weeks ago, and it still is. Well done!
    .paused = There has been no practice in the last four weeks. A few minutes a day will soon bring it all back.
    .unstarted = It all lies ahead. The first short round will find out what is known already.
letter-next = What to practise next
    .facts = These will help most just now. Two or three at a time are plenty.
    .done = The goal is reached! Ask a few facts now and then, in any order, to keep them fresh.
letter-tips = How you can help
    .often = Five minutes on most days do more than an hour at the weekend.
    .aloud = Ask aloud, on the way to school or at the table, and turn it round: 3 × 4, and then 4 × 3.
    .miss = After a miss, work it out together from an easy fact: 6 × 4 is 5 × 4 and one more 4. Ask again tomorrow.
    .praise = Praise the effort, and stop while it is still fun. Speed comes with practice.
