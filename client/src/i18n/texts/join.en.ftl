## Inviting

table-link = The table’s link
qr-code = A QR code for a phone’s camera
qr-missing = The QR code did not load. Use the digits.
code-steps =
    .open = Scan with a camera, or open
    .enter = and enter the code
    .here = The code, for another browser on this computer:
another-address = Will not open? Try another address
phones-shut-out = Phones cannot join yet
seat-code-warning = Whoever enters this code gets your seat and your cards. It works once.

## Entering a code

enter-code = Enter a code
    .hint = Type the digits from the other screen, a home card or a recovery card.
    .go = Go
refused-no_code = That code does not work. Check the digits, or ask for a new code.
