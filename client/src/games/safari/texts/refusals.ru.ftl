safari-refusal = Сейчас так нельзя.
safari-refusal-wrong_phase =
    { $phase ->
        [reveal] Сначала открой одну свою карту.
        [draw] Сначала возьми карту из колоды или из сброса.
       *[place] У тебя уже есть карта. Найди ей место!
    }
safari-refusal-empty_pile =
    { $pile ->
        [deck] Колода кончилась. Возьми карту из сброса.
       *[discard] В сбросе пусто. Возьми карту из колоды.
    }
safari-refusal-elephant_stuck = Этот слон подглядел и застрял до конца раунда.
safari-refusal-elephant_stays = Слон уже подглядел — теперь его надо поселить в зоопарк.
safari-refusal-tarzan_stays = Тарзана сбросить нельзя. Посели его в зоопарк.
safari-refusal-needs_elephant = Подглядывать можно только со слоном.
safari-refusal-peeked_already = Слон подглядывает только один раз.
safari-refusal-face_up = Эта карта и так открыта. Подгляди закрытую.
safari-refusal-no_such = Такого места в зоопарке нет.
safari-refusal-malformed_move = Непонятный ход. Попробуй ещё раз.
safari-refusal-game_over = Игра окончена.

safari-not-your-zoo = Это чужой зоопарк. Положи карту в свой.
safari-count-first = Сначала посмотрим, у кого сколько.
