# For what the referee of an instructor's own game does wrong. Each message takes the place
# of the one of its name in sweepbox.ftl, with its hint.

culprit = the referee
fault-move-fuel = one call of the referee used up its fuel ({ $allowance })
    .hint = look for a loop that never ends, such as one that seeks a free cell on a full board
fault-match-fuel = the referee used up its fuel for a match ({ $allowance })
    .hint = do less work a move, or give the game fewer moves
fault-match-timeout = the referee took more than { $seconds } s in one match
    .hint = do less work a move, or give the game fewer moves
code-hint-index = check the index before you use it; `move` is whatever fdm returned, so it can be any int
