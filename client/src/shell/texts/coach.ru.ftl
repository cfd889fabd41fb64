allow-hints = Подсказки
refused-no_hints = Эта игра идёт без подсказок.
refused-thinking_failed = Сова сбилась с мысли. Спроси ещё раз.
