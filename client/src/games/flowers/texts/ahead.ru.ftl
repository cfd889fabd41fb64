flowers-pass-ahead-offer = В этот ход мне не предлагать
flowers-pass-ahead-spill = Пропущу эти семена
