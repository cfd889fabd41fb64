houses-question-house = { $rows } across { $each }. How many windows?
houses-question-order = A house of { $total ->
    [one] { $total } window
   *[other] { $total } windows
}. One card is a { $each }. What is the other?
