own-homework = Homework
    .today-done = Homework: done for today
    .going =
        { $tables }: { $done } of { $days ->
            [1] 1 day
           *[other] { $days } days
        }, { $by }
    .done = { $tables }: all done. Well done!
homework-table =
    The { $table ->
        [2] twos
        [3] threes
        [4] fours
        [5] fives
        [6] sixes
        [7] sevens
        [8] eights
        [9] nines
        [10] tens
        [11] elevens
       *[12] twelves
    }
homework-tables = Tables { $tables }
homework-by =
    by { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[0] Sunday
    }
    .date = by { $date }
