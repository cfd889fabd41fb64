print-and-play = Print and play
    .hint = All the cards and the rules. Print them at actual size, and cut them out.
print-paper = Paper
    .a4 = A4
    .letter = Letter
print-save_ink = Colours
    .false = Bright
    .true = Save ink
print-backs = Card backs
    .false = Blank
    .true = Print both sides
print-film = See-through cards
    .false = Cut from paper
    .true = Print on film
print-download = Download the PDF
    .busy = Making the PDF…

refused-no_print_extra = This Polyana cannot make PDFs yet. Whoever runs it should stop it, run “python dev.py start print flowers” once to install the extra “print”, and start it again.
