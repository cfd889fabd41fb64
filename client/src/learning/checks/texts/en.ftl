check-kind =
    .year4 = Year 4 practice
    .own = Own check
check-unofficial = Unofficial practice for England’s Year 4 check.
    .full = This is unofficial practice for England’s Year 4 multiplication tables check. Polyana has no link with the Standards and Testing Agency.

## For the child

check-leave = Back
check-position = { $number } of { $all }
    .practice = Practice: { $number } of { $all }
check-practice = Let’s try it first
    .about = These { $count } questions do not count.
    .go = Try it
check-ready = Ready?
    .about =
        { $count ->
            [one] There is one question.
           *[other] There are { $count } questions.
        } Just do your best!
    .go = Start
check-paused = The check is waiting
    .about = Your answers are safe.
    .go = Carry on
check-rule = You have { $seconds } seconds for each. Type the answer, and press the tick.
    .untimed = Take your time. Type the answer, and press the tick.
check-pass = I don’t know
check-between = Get ready…
check-end = All done, { $name }!
    .right = You got { $count } right.
    .all = That is every one!
    .rest = Thank you for trying hard. The tricky ones will grow in your garden.
    .kept = Your answers are safe. They will be marked when Polyana is in reach again.

## For grown-ups

checks = Checks
    .about = A check is a short test against the clock, with no pictures or help.
    .earlier = Earlier checks
    .needs-keys = A check is typed on number keys. To start one, change the goal and untick “{ goal-choices }”.
    .unsent = The last check is kept on this device, and has not been marked yet.
check-start = Start a check
    .year4 = Three practice questions, then 25 up to 12 × 12, with 6 seconds for each and 3 between. What is typed when time runs out is the answer.
    .count = Questions
    .seconds = Time for each
    .go = Hand it to the child
check-unfinished = A check has been started. It counts only if it is finished.
    .drop = Discard it
check-score = { $right } of { $count }
check-timed = { $seconds } seconds for each question.
check-untimed = No clock
check-missed = Missed
    .typed = typed { $answer }
    .blank = no answer
check-slow = Right, but slower than { $seconds } s
check-faultless = Nothing was missed or slow.

refused-no_check = That check is over, or is no longer here.
