## The way in

door-closed = Wait for your teacher
    .hint = Sign-in is closed. It will open here by itself.
door-names = Tap your name
    .none = There are no more names here. Ask your teacher.
door-other-class = Another class
door-back = Back
password = Tap your three pictures, in order
    .count = { $done } of { $all }
password-not-me = Not me
password-again = Start again
password-locked = Call your teacher
    .hint = Put your hand up. Your teacher will help you in.
refused-wrong_pictures = Not quite. Look at your card, and try again!
refused-sign_in_closed = Sign-in is closed. Ask your teacher.
refused-tablet_full = This tablet is full. Take another one.
refused-other_class = Someone from another class is signed in here. Sign them out first.

## Waiting

class-waiting = You are in! When your teacher starts a game, it opens here.
    .playing = The lesson is going on.
    .finishing = Time is up. The others are finishing their games.
class-to-table = To my table
add-friend = Add a friend
pupil-sign-out = Sign out
    .label = Sign out: { $name }

## At the table

eyes-on-teacher = Eyes on the teacher
    .hint = Everything will wait for you.
