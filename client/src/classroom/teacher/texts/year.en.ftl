## Goals

teacher-taught = Tables taught so far
    .about = Practice and worksheets keep to these.
teacher-class-goal = The class’s goal
teacher-pupil-goal = Goal and help
teacher-own-goal = own goal
    .class = The class’s
    .own = Their own
    .own-hint = It stays as it is when you change the class’s goal.
teacher-own-help = own help
    .class = As for everyone
    .own = Their own
    .class-hint = You choose it for each lesson.
    .own-hint = It holds in every lesson, and the pupil cannot change it there.

## Colleagues

teacher-colleagues = Colleagues
    .about = A colleague runs lessons, sets goals and homework, and sees the reports. Only the owner can delete or move pupils, and share, hand over, archive or delete the class.
    .owner = { $login }, the owner
teacher-shared-by = Shared by { $name }
teacher-share = Share the class
    .login = A colleague’s login
    .hint = They see it at the foot of “My classes”. If they have no account, invite them from that page first.
teacher-unshare = Stop sharing
    .title = { $name }: stop sharing?
    .warning = They lose the class “{ $class }” at once. The lessons and homework that they set will stay.
    .go = { teacher-unshare }
teacher-hand-over = Hand the class over
    .title = Hand the class “{ $class }” over?
    .warning = { $name } becomes its owner, and you lose it at once. Only they can share it with you again. The pupils keep their cards and their progress.
    .go = { teacher-hand-over }
teacher-leave-class = Remove from my classes
    .title = Remove “{ $class }” from your classes?
    .warning = Nothing in it is deleted. Its owner can share it with you again.
    .go = { teacher-leave-class }

refused-not_class_owner = Only the class’s owner can do this.
refused-owner_stays = You own this class. To leave it, hand it over to a colleague.
refused-no_such_teacher = No teacher here has that login. Ask your colleague for it.
refused-no_colleague = The class is no longer shared with that teacher.
refused-too_many_colleagues = A class can be shared with { $limit } colleagues at most.
refused-colleague_has_no_room = Your colleague has { $limit } classes already. Ask them to archive one.

## The archive

teacher-archive-class = Archive the class
    .title = Archive the class “{ $name }”?
    .warning = Its reports and exports are kept. Every pupil is signed out, and their home cards stop working. You can bring the class back, but you would need to print new home cards.
teacher-archived = This class is archived
    .about = Its reports are kept, and its pupils cannot sign in.
    .bring-back = Bring it back
    .list = Archived classes ({ $count })

refused-class_archived = That class is archived. Its owner can bring it back.
teacher-refused-lesson_running = This class has a lesson going on. Finish it first.

## A pupil's move

teacher-transfer = Move to another class
    .title = { $name }: move to another class
    .to = The new class
    .about = Their answers, garden, checks and home card go with them. They will be signed out of the tablet. The new class has another code, so print them a new sign-in card.
    .own-goal = They keep their own goal.
    .keep = Keep their present goal
    .goal = Their goal will be: { $goal }
    .go = Move the pupil
    .nowhere = You have no other class. Make one, or ask a colleague to share theirs with you.

refused-same_class = The pupil is in that class already.
