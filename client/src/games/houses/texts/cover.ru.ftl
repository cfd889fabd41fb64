houses-title = Домики
houses-blurb = Сложи две карты крест-накрест и зажги окна! С пяти лет.
houses-credit = Правила «Домиков» мы придумали сами. Идея прозрачных карт взята из игры «Много-Много» «Банды умников».

houses-option-rounds = Долго играем?
houses-option-rounds-3 = Короткая
    .note = 3 круга
    .hint = У каждого по три хода
houses-option-rounds-6 = Полная
    .note = 6 кругов
    .hint = Около пяти минут
