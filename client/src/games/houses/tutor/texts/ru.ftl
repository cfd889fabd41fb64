houses-question-house = { $rows } поперёк { $each }. Сколько окон?
houses-question-order = В доме { $total ->
    [one] { $total } окно
    [few] { $total } окна
   *[many] { $total } окон
}. Одна карта — { $each }. Какая вторая?
