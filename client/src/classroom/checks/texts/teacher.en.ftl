## Setting up

class-check-kind =
    .placement = Placement
    .year4 = Year 4 check (unofficial)
    .own = Own check
class-check-placement = Finds which tables each pupil knows: three questions on each table of their goal, the easiest first, with no clock. It stops early for a pupil who does not know two tables in a row.
class-check-facts = Facts
    .goal = Each pupil’s goal
    .chosen = Chosen tables
    .tables = Tables: { $tables }
class-check-count =
    { $count ->
        [one] { $count } question
       *[other] { $count } questions
    }
class-check-here = Signed in: { $count } of { $enrolled }. Latecomers can take it until you finish it.
class-check-start = Start
class-check-to-lesson = Open the lesson
extra-time = Extra time
    .some = Extra time ({ $count })
    .about = Keep this list off the projector. It is remembered for the next check. Where there is no clock, these pupils have longer before an answer counts as slow.
    .none = Usual
    .quarter = +25%
    .half = +50%
    .double = +100%
    .untimed = No clock
past-checks = Past checks
    .none = There has been none yet.
    .finished = finished by { $count }

## While it runs

live-check = Finished: { $count } of { $all }
    .about = Each pupil taps their name. Those who share a tablet take turns.
    .paused = Paused. Every pupil’s clock has stopped.
    .done = finished
live-check-finish = Finish
    .title = Finish the check?
    .warning = Still working: { $count }. They will be stopped. Their answers are kept, but an unfinished check is left out of the average.
    .go = { live-check-finish }

## Results

check-results = Results
    .private = The results show each pupil’s marks and mistakes. Turn off the projector before you open them.
    .show = Show the results
    .all = All checks
    .print = Print
check-average = Class average: { $average }% right
    .placement = On average, pupils know { $average }% of their tables
    .finished = Finished by { $count }.
    .none = Nobody finished, so there is no average.
    .first = None of them has an earlier one of this kind.
    .compared =
        { $pupils ->
            [one] The one who has an earlier result
           *[other] The { $pupils } who have an earlier result
        } went from { $earlier }% to { $now }%.
    .unlike = For { $unlike } of them the tables, the number of questions or the time were different, so compare with care.
check-most-missed = Most missed
    .pupils = { $missed } of { $asked } pupils
check-pupils = Right answers
    .placement = Tables that each pupil seems to know
check-extra = Extra time: { $amount }
check-unfinished-turn = Not finished: answered { $count }
check-earlier = was { $mark } on { $date }
    .differs = That one had different { $what }.
    .tables = tables
    .count = length
    .seconds = timing
check-absent = Did not take it ({ $count }):
placed = Three questions a table are only a first guess. “Knows” is all three right, with at most one slow.
    .known = knows
    .partly = partly, or slowly
    .not_yet = not yet
    .not_asked = not reached
