# By the table's codes. The rules' codes are worded by each game.
refused = That did not work ({ $code }). Please try again.
refused-unreachable = Polyana is not answering. Check the connection, and try again.
refused-unknown_game = This Polyana does not have that game.
