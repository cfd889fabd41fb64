# By the table's codes. The rules' codes are worded by each game.
refused = Не получилось ({ $code }). Попробуй ещё раз.
refused-unreachable = «Поляна» не отвечает. Проверь связь и попробуй ещё раз.
refused-unknown_game = На этой «Поляне» нет такой игры.
