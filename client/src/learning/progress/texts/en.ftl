## The garden

garden = Your times-table garden
garden-news =
    .seeds = Tap “Today”, and the seeds will sprout!
    .thirsty = Your plants need water today.
    .growing = Your garden is growing!
    .blooms =
        { $count ->
            [one] A flower has bloomed in your garden!
           *[other] You remember { $count } facts!
        }
    .full = The whole garden is in bloom!
    .fluent = The whole garden shines!
bed = The { $table } times table
    .sign = × { $table }
    .blooms = { $count } of { $all } in bloom
    .division = A small plant grows beside each one as you learn to divide.
plant-division = division: { $look }
plant-fluent = shining
    .story = It shines! You know this one in a flash.
fact-turned = And { $equation } too!
plant-new = a seed
    .story = This seed is asleep. It will wake up when you are asked about it.
plant-learning = a sprout
    .story = A sprout! It grows a little each day that you get it right.
plant-familiar = a bud
    .story = A bud! Get it right on another day, and it will bloom.
plant-remembered = in bloom
    .story = It is in bloom. You remember this one! When the answer comes quickly, it will shine.
plant-thirsty = thirsty
    .story = This one is thirsty. Tap “Today” to water it!

## For grown-ups

heat-map = The times-table facts
    .hint = Tap a fact to see how it has been going.
    .multiply = Multiplication
    .divide = Division
stage-new = Not met yet
stage-learning = Learning
stage-familiar = Nearly there
stage-remembered = Remembered
mark-due = Time to revise
mark-missed = Missed last time
fact-counts = Right answers: { $right } of { $asked }.
    .uncounted = Right, but not counted, as the answer had just been shown: { $count }.
    .time = It usually takes { $seconds } s.
next-tables =
    { $count ->
        [one] Practise the { $tables } times table.
       *[other] Practise the { $tables } times tables.
    }
next-start = Start with “Today”, or with a game.
next-facts = No table is giving trouble. These facts come next.
next-nothing = Nothing needs practice today. Just play!
chart-fluent = Known by heart (below)
chart-slow = Remembered, not yet quick
chart-familiar = Nearly there (above)
chart-day = { $date }: { $remembered } remembered, of which { $fluent } by heart; { $familiar } nearly there; { $right } of { $asked } answers right.
chart-recent =
    Right answers { $days ->
        [one] on the first day
       *[other] over { $days } days of practice
    }: { $right } of { $asked }.
    .uncounted = Answers that did not count, being just shown or outside the tables: { $count }.
chart-empty = The chart begins with the first answers.
