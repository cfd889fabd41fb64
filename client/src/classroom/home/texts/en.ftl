enter-home-card = Home card
    .hint = Type the 16 digits from the home card.
    .new = If the card is lost or no longer works, the teacher can print a new one.
refused-home_card_full = This card is on { $limit } devices already. Take it off one of them under “{ grown-ups }”, or ask the teacher for a new card.
