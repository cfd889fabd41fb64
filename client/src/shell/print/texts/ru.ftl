print-and-play = Распечатать игру
    .hint = Все карты и правила. Напечатайте их в масштабе 100% и вырежьте.
print-paper = Бумага
    .a4 = A4
    .letter = Letter
print-save_ink = Цвета
    .false = Яркие
    .true = Беречь краску
print-backs = Рубашки карт
    .false = Без рубашек
    .true = На обороте
print-film = Прозрачные карты
    .false = Из бумаги
    .true = На плёнке
print-download = Скачать PDF
    .busy = Готовим PDF…

refused-no_print_extra = Эта «Поляна» пока не умеет делать PDF. Тому, кто её запускает, нужно её остановить, один раз выполнить «python dev.py start print flowers» (установится дополнение print) и запустить снова.
