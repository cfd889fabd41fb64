teacher-save = Save
teacher-cancel = Cancel

## The account

teacher-sign-in = Sign in
    .lapsed = You have been signed out. Sign in again to carry on.
teacher-sign-out = Sign out
teacher-name = Your name
teacher-login = Login
    .hint = One word, or your email address. No mail is sent.
teacher-password = Password
    .hint = At least 8 characters.
    .show = Show the password
    .old = Current password
    .new = New password
teacher-no-account = No account?
    .cure = Ask a colleague for an invitation link.
    .here = The first teacher signs up under
    .printed = The server prints the first teacher’s link when it starts.
    .elsewhere = The first teacher signs up on the computer that runs Polyana.
teacher-first = Sign up as the first teacher
    .why = There are no teachers here yet. The first one can invite the others.
teacher-forgot = Forgotten your password?
teacher-join = Create my account
    .title = A teacher’s account
teacher-invite = Invite a colleague
    .link = The invitation link
    .how =
        Send this link to one colleague. It works once, within { $days ->
            [one] a day
           *[other] { $days } days
        }. You will not see each other’s classes, unless you share them.
    .shut = For now it opens only on this computer.
teacher-change-password = Change password
    .done = Your password is changed, and your other devices are signed out.

teacher-refused-wrong_password = The login or the password is wrong. Check Caps Lock and the keyboard’s language.
teacher-refused-locked = Too many wrong passwords. Try again in { $minutes } min.
teacher-refused-bad_login = A login needs 1 to { $longest } characters, with no spaces.
teacher-refused-bad_password = A password needs { $shortest } to { $longest } characters.
teacher-refused-login_taken = Another teacher has that login. Choose a different one.
teacher-refused-no_invitation = This invitation has been used, has expired, or was not copied in full. If you have an account, sign in. If not, ask for a new link.
teacher-refused-bad_name = A name needs 1 to { $longest } characters, and none that cannot be shown.

## Classes

teacher-classes = My classes
teacher-new-class = New class
    .first = Add your first class
    .go = Create the class
teacher-class-name = The class’s name
    .example = For example, 3B
teacher-open-class = Pupils and reports
teacher-to-lesson = Start a lesson
    .back = Back to the lesson
teacher-to-cards = Sign-in cards
    .first = Before the first lesson, print the sign-in cards: each has a pupil’s three secret pictures.
teacher-to-report = Report
teacher-to-worksheets = Worksheets
teacher-to-homework = Homework
teacher-to-checks = Checks
teacher-to-lessons = Past lessons
teacher-more = More
teacher-rename-class = Rename the class
    .hint = For a new school year, say. The pupils, their progress and the class’s code stay.
teacher-export-class = Export the class
teacher-delete-class = Delete the class
    .title = Delete the class “{ $name }”?
    .warning = This erases the class, all its pupils ({ $count }), their answers, and its lessons and games. It cannot be undone. Only backups made earlier will keep them.
    .go = Delete for good
teacher-sign-all-out = Sign all tablets out
    .title = Sign all tablets out?
    .warning = Every pupil of this class is signed out, and sign-in closes. Their progress is kept. In a game that is still going on, robots play for them.
    .done = All tablets are signed out
    .go = { teacher-sign-all-out }

teacher-refused-too_many_classes = You can have { $limit } classes at most. Archive an old one first.
teacher-refused-too_many_pupils = A class can have { $limit } pupils at most. Add fewer, or make another class.
refused-no_class = You have no such class. It may have been deleted, or is no longer shared with you.
refused-not_in_class = That pupil is no longer in this class.

## Pupils

teacher-pupils =
    { $count ->
        [one] { $count } pupil
       *[other] { $count } pupils
    }
teacher-pupil-present = here
teacher-pupil-locked = locked
teacher-to-parents = Page for the parents
teacher-to-home-card = Home card
teacher-unlock = Unlock
teacher-sign-pupil-out = Sign out of the tablet
teacher-new-pictures = New pictures
    .title = { $name }: change the pictures?
    .warning = The pupil will be signed out of their tablet. The old sign-in card will stop working, and you will need to print a new one.
    .go = Change the pictures
    .done = The new pictures are ready to print:
teacher-export-pupil = Export the pupil’s data
teacher-delete-pupil = Delete the pupil
    .title = { $name }: delete?
    .warning = This erases the pupil, all their answers, and their name in every game. It cannot be undone. Only backups made earlier will keep them.
    .go = Delete for good
