reports-back = Back to the class
reports-loading = One moment…
reports-pupil = Pupil
reports-no-pupils = No pupils yet
    .how = Add the class list first, and then come back here.

## The report

class-report = Class report
    .private = For your eyes only. Please keep this page off the projector.
    .save = Download .{ $kind }
    .view = What to show
    .pupils = By pupil
    .map = Map of facts
class-report-empty = No answers yet
    .how = Run a lesson with “Ask me”, or let the pupils sign in and tap “Today”. From the first answer on, this page shows who needs you, and which facts to reteach.
whole-class = Whole class
outside-goal = Not in the goal
pupil-table = Each pupil’s facts known by heart
    .name = Pupil
    .known = Known by heart
    .gained = In 4 weeks
    .last = Last practice
    .never = never
    .hint = Each cell has the facts known by heart, out of those in the pupil’s own goal. Tap a heading to sort, or a name for that pupil’s history.
class-map = Pupils and times-table facts
    .table = Times table
    .hint = The last row counts those who know a fact by heart. Tap a name for that pupil’s history.
answer-counts = Answers: { $given }. Counted: { $counted }.
    .why = The others were right just after the answer had been on the screen, or were outside the times tables.
pupil-days =
    .day = Day
    .asked = Answers
    .counted = Counted
    .right = Right

## Printing

printing = Print
    .whose = Whose to print
    .all = All pupils ({ $count })
sign-in-cards = Sign-in cards
    .advice = Cut along the dashed lines. The three pictures are a password, so give each child only their own card.
    .shut = Tablets cannot open the address on these cards: only this computer can.
    .another = Tablets cannot open { $address }? Try another address
sign-in-card =
    .pictures = Your pictures, in order
    .code = Class code
    .address = Scan, or open
worksheets = Worksheets
    .advice = Each pupil has a page of their own, on the facts that they most need to practise. Your answer key comes last. Print on one side of the paper.
worksheet =
    .task = Write the missing numbers. Colour a petal for each answer!
    .date = Date
    .blank = what number?
homework-sheet = Homework
    .by = by { $date }
    .task =
        { $count ->
            [one] The { $tables } times table.
           *[other] Tables { $tables }.
        } Write the missing numbers, one part a day.
    .day = Day { $number }
    .advice = Each pupil has a short part for each day, within their own goal. Your answer key comes last. Work on paper is not counted in the report.
answer-key = Answer key: { $name }
