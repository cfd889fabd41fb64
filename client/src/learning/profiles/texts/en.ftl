## Making and changing a profile

new-profile =
    .play = Let’s play!
    .guest = Just a guest
    .goal = For grown-ups: what to learn
    .go = Plant my garden
    .have-one = I already have a garden
profile-name = Your name
profile-animal = Your animal
profile-age = How old are you?
edit-profile = Name and animal
    .go = Save
nickname-fox = Fox
nickname-bear = Bear
nickname-koala = Koala
nickname-lion = Lion
nickname-tiger = Tiger
nickname-monkey = Monkey
nickname-pig = Piglet
nickname-hamster = Hamster
nickname-unicorn = Unicorn
nickname-raccoon = Raccoon

## The garden

to-garden = To the garden
garden-safe = The garden is not lost.
ways-today = Today
ways-practise = Practise
ways-play =
    .which = What shall we play?

## Moving, and bringing back

move-profile = Move to another device
    .warning = Whoever enters this code gets the garden, and it leaves all other devices. The code works once.
claim = Bring a garden here
    .hint = Type the 20 digits from the recovery card, or the 12 from the other screen.
    .go = Bring it here
    .leaves = A code from “{ add-device }” leaves the garden on its other devices too. Any other code takes it off them.
lost = The garden is not here
    .why = The garden “{ $name }” has moved to another device, was taken off this one, or was deleted. Unless it was deleted, a code brings it back.
    .never = This device does not have that garden. A code can bring it here.
    .in-browser = This browser does not have that garden. If it was saved to a file, you can open it here.
    .card-ended = The teacher has ended this home card. A new card from the teacher brings the garden back here.
    .bring-back = Bring it back
    .take-off = Take it off this device
    .harmless = This only takes it off the first page here. On another device it keeps growing.
card = Recovery card
    .why = For a grown-up: print this card, or take a photo of it. There is no password.
    .use = This card brings the garden back if a device is lost or its browser is cleared. Scan it, or open Polyana ({ $address }) and choose “{ enter-code }”.
    .secret = Keep it safe: whoever has it can take the garden.
    .unknown = This device does not know the card’s code. A card that you already have still works, unless you have asked for a new one since. If in doubt, make a new one.
    .print = Print
    .back = Back to Grown-ups
card-reminder = Print the recovery card. It brings this garden back if the device is lost or cleared.
    .show = Show the card
    .aside = Don’t remind me
new-card = Make a new card
    .title = { new-card }
    .warning = The old card will stop working. Print the new one, and keep it instead.
    .go = Make a new card

## The grown-ups' page

report-facts = Known by heart: { $count } of { $all }
    .meaning = A fact is remembered after right answers on three different days. It is known by heart once its last two answers without a picture also took at most { $seconds } seconds. It still comes back now and then, and a mistake sends it back to learning. A wrong answer always counts; a right one that was just on the screen does not. 6 × 7 and 7 × 6 are one fact.
report-meaning = What counts as known
report-next = What to practise next
report-days = Day by day
report-profile = Saving, renaming and deleting
    .about = Polyana keeps a name, an animal, the goal, the answers, the checks and the games. No other visitor can see the answers.
delete-profile = Delete the profile
    .title = Delete “{ $name }”?
    .warning = This deletes the garden and every answer on all its devices, and takes the name out of old games. A robot finishes any game that is not over. Only a file that you have saved can bring the garden back.
    .go = Delete for good
garden-in-browser = This garden lives in this browser alone, so save it to a file now and then.
garden-offline = A garden can be planted or changed once Polyana is in reach again.

## Devices

devices = Devices
    .unnamed = A device
    .current = This is the one you are using
    .added = Added: { $date }
    .used = Last used: { $date }
add-device = Add a device
    .warning = Whoever enters this code gets the garden too, and it stays on this device. The code works once.
remove-device = Remove
    .title = Remove “{ $device }”?
    .warning = That device loses the garden and its games at once. The answers stay in the garden. If the device is lost or in other hands, make a new recovery card too.
    .go = Remove the device

## A pupil at home

at-home = Home card
    .about = This garden is the class’s: the teacher sets its goal, name and checks, and sees the answers that are given here.
leave-home =
    .title = Take “{ $name }” off this device?
    .warning = The garden and its answers stay with the class, and the home card brings it back. Games that were begun here end.
    .go = Take it off

## Files

export-profile = Save to a file
import-profile = Add from a file
    .added =
        { $count ->
            [0] There was nothing new in that file.
           *[other] Answers and games added: { $count }.
        }
import-other =
    .title = Is this the right file?
    .warning = The file holds the garden “{ $other }”, and this garden is “{ $name }”. Once its answers are added, they cannot be taken out.
    .go = Add them anyway
open-garden = Open a garden from a file
    .busy = One moment…
    .same-child = Is it the same child?
    .namesake = This device already has a garden called “{ $name }”.
    .merge = Yes, add to that garden
    .separate = No, plant another one
refused-bad_export =
    { $kind ->
        [game] That file is a saved game, not a garden.
        [class] That file holds a whole class, not one child’s garden.
       *[other] That file is not a garden, or it is damaged.
    } Choose one that was made with “{ export-profile }”.
refused-export_too_large = That file is too large. A garden’s file is at most 20 MB.
refused-newer_export = That file was saved by a newer Polyana. Update this one to open it.
refused-bad_entry = That file is damaged at { $entry }, so nothing was added.
refused-future_entry = That file has a date in the future, at { $entry }, so nothing was added. Check the date on both devices.
refused-profile_full = The garden has no room for all that is in that file, so nothing was added.
refused-too_many_devices = A garden can be on { $limit } devices at most. Remove one first.
refused-last_device = The garden is on no other device, so this one must keep it.
