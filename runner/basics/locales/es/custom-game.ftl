# For an instructor's own game, which has matches and baselines where the robot has fills and
# built-in strategies. Each message takes the place of the one of its name in sweepbox.ftl,
# with its hint.

usage-unknown-strategy = { $name } no es un archivo ni una estrategia de referencia de este juego
    .hint = revisa el nombre y en qué carpeta estás
usage-nothing-to-watch = el nombre de una estrategia de referencia no es un archivo, así que --watch no tiene nada que esperar
    .hint = indica el archivo de tu propia estrategia
usage-shard-without-fills = --shard necesita --seed, para que todos los fragmentos jueguen las mismas partidas
    .hint = dales a todos la misma semilla secreta
code-empty-container = { culprit } pidió el primer o el último elemento de un contenedor vacío
    .hint = comprueba antes empty(); una búsqueda puede quedarse sin casillas antes de encontrar lo que busca
code-hint-board = antes de mirar una casilla, comprueba que su fila va de 0 a BOARD_ROWS - 1, y su columna de 0 a BOARD_COLS - 1
progress-built-ins = partidas de las estrategias de referencia
warning-built-in-wins = se usa la estrategia de referencia { $name }; escribe ./{ $name } para usar el archivo con ese nombre
result-tied = { $name } y { $rival } empatan en esta partida.
result-ahead = { $name } supera a { $rival } por { $gap } puntos en esta partida.
result-behind = { $name } queda { $gap } puntos por detrás de { $rival } en esta partida.
check-mark = Según la rúbrica, esta media obtiene una nota de { $mark }, sin contar bonificaciones. Se califica con otras partidas, así que la tuya variará un poco.
compare-heading = En { $fills } { $fills ->
        [one] partida
       *[other] partidas
    }:
tell-more-fills = harían falta unas { $fills } partidas para saberlo
tell-one-fill = una sola partida no basta; prueba con 100
tell-same-scores = logran los mismos puntos en todas las partidas
compare-first-fault = { $name } falló por primera vez en la partida { $fill }, { $headline }
compare-unplayed = { $name } se quedó sin tiempo tres veces, así que { $fills ->
        [one] su última partida cuenta
       *[other] sus últimas { $fills } partidas cuentan
    } como 0 sin jugarse
compare-worst = La peor partida de { $name } fue la { $fill }, con { $score } puntos:
compare-biggest-loss = La mayor derrota de { $name } ante { $rival } fue en la partida { $fill }, por { $points }. Para verlas una junto a otra:
folder-fills-changed = el juego o las partidas de { $folder } no son los que figuran en su manifest.json
    .hint = califica otra vez, indicando el juego y la semilla
shards-differ-fills = sus partidas
warning-fills-changed = el árbitro o las partidas no son los de la vez anterior, cuyo manifest.json se guarda en earlier/
copies-simple = { $count ->
        [one] 1 entrega juega
       *[other] { $count } entregas juegan
    } como una estrategia de referencia, lo que no indica copia
feedback-scores = Tus puntuaciones, partida por partida:
feedback-versus = Frente a las estrategias de referencia
feedback-watch = Mira jugar a tu estrategia
feedback-watch-public = Esta es una partida pública, y no contó para tu nota. Para jugarla en tu equipo:
rubric-comment-game = El juego empaquetado, que está junto a este archivo.
rubric-comment-scale =
    Pares de puntuación media y nota, unidos por rectas. El nombre de una estrategia de
    referencia vale por su media en las mismas partidas.
rubric-comment-beats = Se suma por superar a una estrategia de referencia más allá de la suerte. Solo cuenta la mayor.
rubric-example-criteria =
    Estilo = 1
    Memoria = 1.5
rules-beats = Superar con claridad a una estrategia de referencia suma la mayor de estas: { $beats }.
rules-public = Las públicas son las que juega el editor, tantas veces como quieras.
rules-at-home = Para trabajar en tu computadora con sweepbox, con los mismos límites, guarda estos dos archivos en una carpeta:
editor-fill = Partida
live-board-built-in = (de referencia)
feedback-versus-how = Son de tu docente, y jugaron las mismas partidas que tú.
expected-beats = se esperaban estrategias de referencia, cada una una vez y con su bonificación, como {"{"} starter = 0.5 {"}"}; son { $built_in }
doubt-built-in-unplayed = no se pudo jugar la estrategia de referencia { $name }, así que no se sabe quién la supera; califica otra vez, o sube el límite de tiempo
doubt-built-in-fails = supera a la estrategia de referencia { $name }, pero esa no termina sus partidas con estos límites, así que quizá no merezca la bonificación; sube los límites, o quítala de `beats`
copies-same-moves = Solo las mismas jugadas en todas las partidas
