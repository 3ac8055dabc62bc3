# For what the referee of an instructor's own game does wrong. Each message takes the place
# of the one of its name in sweepbox.ftl, with its hint.

culprit = el árbitro
fault-move-fuel = una llamada al árbitro agotó su combustible ({ $allowance })
    .hint = busca un bucle que no termine, como uno que busque una casilla libre en un tablero lleno
fault-match-fuel = el árbitro agotó su combustible para una partida ({ $allowance })
    .hint = haz menos trabajo en cada jugada, o da menos jugadas al juego
fault-match-timeout = el árbitro tardó más de { $seconds } s en una partida
    .hint = haz menos trabajo en cada jugada, o da menos jugadas al juego
code-hint-index = comprueba el índice antes de usarlo; `move` es lo que haya devuelto fdm, así que puede ser cualquier int
