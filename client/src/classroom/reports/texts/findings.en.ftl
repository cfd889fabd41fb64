finding-away =
    { $count ->
        [0] Practice
       *[other] Have not practised: { $count }
    }
    .none = Everyone has practised in the last seven days.
    .only-new = Everyone but the newcomers has practised in the last seven days.
    .break = Hardly anyone has practised since { $date }. If it is a holiday, all is well.
    .before-break = These had stopped at least a week before that:
    .last = last on { $date }
    .never = has not begun
    .new = New this week, and yet to begin: { $names }
finding-stuck =
    { $count ->
        [0] Who is stuck
       *[other] Stuck: { $count }
    }
    .none = Nobody who practises is stuck.
    .missing = Keeps missing { $facts }
    .often_wrong = Is often wrong, lately on { $facts }
    .slow = Right, but still slow on { $facts }
    .no_gain = Practises, but is held up by { $facts }
finding-reteach = Facts to reteach
    .pupils = missed by { $count } of { $of }
    .none = No fact is troubling much of the class.
finding-trend = Known by heart: { $percent }% of the goal
    .before = A week ago: { $percent }%.
    .practice = In the last seven days, { $practised } of { $pupils } practised. Answers: { $answers }.
finding-rules = How this is decided
    .known = A fact is known by heart once it has been right on three different days, and the last two answers without a picture were quick. Each pupil is measured against their own goal.
    .away = Not practised: no answer to a times-table question in the last seven days, at school or at home; work on paper is not seen. While fewer than a quarter of the class practise, as in a holiday, the days are counted back from when the class stopped.
    .stuck = Stuck: three or more facts were each missed on four of the pupil’s last ten days of practice, and have not been right on two days since. Or under 60% of the answers were right on three of their last four days of practice. Or eight days of practice have added nothing to what is known by heart, with less than three quarters of the goal known, and three or more facts are slow or often missed.
    .reteach = To reteach: at least two pupils, and a quarter of those whose goal has the fact, missed it in the last two weeks, not counting a short holiday, and have not had it right on two days since. Tap a fact to see the class on the map.
short-list = And { $count } more
    .fewer = Show fewer
week-chart = Facts known by heart, week by week.
    .class = Week by week. Above: % known by heart. Below: pupils who practised.
