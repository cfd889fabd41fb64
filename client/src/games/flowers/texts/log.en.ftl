flowers-log-planted = { $name } plants { $cards }
flowers-log-watered = { $name } waters a bed with { $cards }
flowers-log-uprooted = { $name } uproots a bed of { flowers-cards }
flowers-log-withered = { $name } loses the rest of a bed: { flowers-cards }
flowers-log-offered = { $name } offers { $cards } to { $to }
flowers-log-accepted = { $name } takes { $cards }
flowers-log-declined = { $name } says no to { $cards }
flowers-log-gifted = { $name } gives { $to } a rainbow flower
flowers-log-attacked = { $name } sends { $cards } to { $to }
flowers-log-countered = { $name } sends { $cards } back to { $to }
flowers-log-nibbled = { $name } loses { $cards } to the beetles
flowers-log-hungry = The beetles find nothing to eat
flowers-log-dug = The mole brings { $name } { $cards } from { $victim }
flowers-log-sold = { $name } sells { $sum } { $flowers ->
    [one] flower
   *[other] flowers
} to { $customer } for { flowers-coins }
flowers-log-spilled = { $name } spills { $cards }
flowers-log-took = { $name } takes { $cards } from the seeds
flowers-log-passed-dig = { $name } lets the mole go with nothing
flowers-log-passed-spill = { $name } passes
flowers-log-drew = { $name } draws { flowers-cards }
flowers-log-reshuffled = The discards are shuffled into a new deck
flowers-log-customer = { $customer } comes for { $wants ->
    [biggest] the biggest bed
    [one] { $wants } flower
   *[other] { $wants } flowers
}
flowers-log-change = The wind blows all the customers away
flowers-log-over = { $names } { $count ->
    [1] wins
   *[other] win
}!
