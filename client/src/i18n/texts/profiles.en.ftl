## On the first page

gardens = Gardens on this device
my-garden = My garden
grown-ups = Grown-ups
find-garden = Where is my garden?
other-games = More games
home-today = Today
    .new = Water your plants
    .begun = { $done } of { $target }
    .done = All watered. Well done!
add-child = Add a child, or bring a garden back
profile-lost = The garden “{ $name }” is no longer on this device
    .pupil = { $name }, your home card no longer works. Ask your teacher for a new one.
refused-no_profile = That garden is no longer on this device: it has moved, or was deleted.

## Taking a seat

who-sits = Who sits here?
guest = Guest
times-tables = Times tables
    .one = The { $table } times table
    .learning = The times tables that you are learning
    .only = Only these times tables
    .often = These come up more often
    .most = { $most } at most. Take one out first.
    .least = Keep at least one.
