### Todos los mensajes de sweepbox, en español neutro y tuteando.
###
### Palabras del enunciado: tablero, basura, llenado, jugada, función de movimiento.
### Otras fijas: partida (match), caída (drop), casilla (cell), combustible (fuel),
### semilla (seed), jugada nula (wasted move), grabación (replay), entrega (submission),
### fragmento (shard), entorno aislado (sandbox).

## Amounts and labels

decimal-mark = ,
percent = { $number } %
millions = { $count ->
        [one] { $count } millón
       *[other] { $count } millones
    }
bytes = { $count ->
        [one] { $count } byte
       *[other] { $count } bytes
    }
list-and-more = { $listed } y { $more } más
label-error = error: { $message }
label-warning = aviso: { $message }
label-hint = pista: { $hint }
at-line = { $file }, línea { $line }: { $message }
did-you-mean = ¿querías decir `{ $closest }`?
fuel-meaning = El combustible mide el trabajo del código: cerca de una unidad por instrucción.
par-meaning = El par es lo que puede lograr quien sabe de antemano dónde caerá la basura.

## Help: headings, and the names of values

heading-usage = Uso
heading-commands = Comandos
heading-arguments = Argumentos
heading-options = Opciones
heading-fills = Llenados (un llenado indica dónde cae la basura de una partida)
heading-limits = Límites
value-options = [OPCIONES]
value-command = COMANDO
value-file = ARCHIVO
value-fill = LLENADO
value-folder = CARPETA
value-game = JUEGO
value-lang = LENGUAJE
value-language = IDIOMA
value-name = NOMBRE
value-macro = NOMBRE=VALOR
value-path = RUTA
value-seconds = SEGUNDOS
value-size = TAMAÑO
value-source = FUENTE
value-strategy = ESTRATEGIA
value-submissions = ENTREGAS
value-text = TEXTO
value-which = CUÁL
value-yes-or-no = sí|no

## Help: flags that several commands share

help-sweepbox = Ejecuta estrategias de juego de forma segura y las califica con justicia
example-sweepbox =
    Ejemplo: mira jugar a una estrategia ya hecha
      sweepbox run eager
help-help = Muestra esta ayuda
help-help-command = Muestra esta ayuda, o la de un comando
help-version = Muestra la versión
help-language = El idioma de los mensajes, como es o en [si se omite: SWEEPBOX_LANGUAGE, o el del sistema]
help-json = Escribe el resultado en JSON, para que lo lea otro programa
help-frames = Escribe el tablero tras cada jugada, como texto
help-native = Ejecuta código máquina (.so, .dylib o .dll). NO SE AÍSLA ni gasta combustible, y puede hacer todo lo que tú: úsalo solo con tu propio código
help-debug = Compila con comprobaciones, para que la estrategia se detenga en la línea de un error de memoria. Los límites suben para compensarlas
help-define = Da valor a una macro de C o C++, como -D PESO=3. Prevalece sobre un #define con ese nombre
help-compiler = El compilador de C y C++: `pinned` es el que instala `sweepbox setup`, y `system` es el clang o el Zig de este equipo [si se omite: auto, que usa el primero si está instalado]
help-unconfined = Deja que la compilación llegue a todos tus archivos y a la red. Úsalo solo con código del que te fíes
help-jobs = Partidas que se juegan a la vez; no cambia los resultados [si se omite: una por núcleo]
help-with-par = Compara también con el par: lo que puede lograr quien sabe dónde caerá la basura. Tarda cerca de un segundo por partida
help-fills = Juega los archivos de esta carpeta, por orden de nombre; para calificar el juego del salto, indica un archivo de juegos
help-count = Juega esta cantidad de llenados de la semilla [si se omite: 100]
help-seed = La semilla: un texto cualquiera. La misma semilla da siempre las mismas partidas [si se omite: una nueva]
help-rubric = Toma los límites, los símbolos y el compilador del archivo de rúbrica de un curso; una opción manda sobre el archivo
help-fuel = Combustible por partida. Mide el trabajo, cerca de una unidad por instrucción [si se omite: 2e9, es decir, 2000 millones]
help-fuel-per-move = Combustible por jugada, y para el arranque [si se omite: 2e8, es decir, 200 millones]
help-memory = La memoria de la estrategia [si se omite: 64MiB]
help-time-limit = Segundos por partida, sin contar el dibujo ni las pausas [si se omite: 60]
help-symbols = Los caracteres que ve la estrategia para robot, basura y casilla vacía [si se omite: Xo·]
help-out-folder = La carpeta de salida. Al calificar de nuevo en ella se conserva todo lo que decide una nota, y solo se juega lo nuevo
help-adjustments = Un CSV privado con tus decisiones sobre cada estudiante [si se omite: el de la carpeta de salida]
help-worksheet = La hoja de calificaciones de Moodle o de Canvas, que se rellena como upload.csv
help-column = La columna de la tarea, si la hoja de Canvas tiene varias
help-rescale = Convierte las notas del máximo de la rúbrica al de la hoja. --rescale a secas significa sí [si se omite: como la vez anterior, al principio sí]
help-partial = Califica esta descarga aunque le falte la mayor parte de la clase. Quienes falten se quedan sin nota
help-semicolons = Escribe los CSV con punto y coma y con coma decimal, como esperan muchas hojas de cálculo en español
help-pseudonyms = Muestra seudónimos en la clasificación, como en una carpeta nueva, esta vez y las siguientes
help-names = Muestra los nombres reales en la clasificación, esta vez y las siguientes
help-share-seed = Revela al alumnado la semilla y, con ella, todos los llenados
help-share-output = Muestra a cada estudiante lo último que escribió su estrategia antes de fallar, lo que puede revelar un llenado

## Help: each command

help-new = Crea una estrategia inicial que ya juega
example-new =
    Ejemplo: empieza un robot en C, en una carpeta nueva
      sweepbox new robot --lang c
help-new-folder = La carpeta donde empezar. No se sobrescribe ningún archivo
help-new-lang = El lenguaje de programación: c, cpp, rust o zig [si se omite: c]
help-new-game = El juego: robot, leap para el del salto, o un archivo .game o la carpeta de un juego [si se omite: robot]
help-build = Compila una estrategia y crea el archivo .wasm que se entrega
example-build =
    Ejemplo: crea robot.wasm a partir de robot.c
      sweepbox build robot.c -o robot.wasm
help-build-source = Un archivo .c, .cpp, .rs o .zig, o una carpeta
help-build-out = El archivo que se crea [si se omite: el nombre del código fuente, terminado en .wasm]
help-build-native = Crea en su lugar una biblioteca compartida para `run --native`
help-check = Comprueba si se aceptará una estrategia y busca errores probables
example-check =
    Ejemplo: busca errores en tu código
      sweepbox check robot.c
help-check-strategy = Un archivo .wasm o código fuente, de cualquiera de los dos juegos
help-check-fill = Comprueba en su lugar que la salida de un generador de llenados tiene la forma exacta que se pide
help-run = Juega una partida y la dibuja
example-run =
    Ejemplo: mira jugar a tu robot, siempre con la misma basura
      sweepbox run robot.c --seed test
example-step =
    Teclas: → paso, n sin entrar, ← atrás, l hasta una línea, Inicio y Fin, Tab otro arreglo,
    ↑ ↓ desplazan el código, RePág y AvPág las variables, q salir.

    Ejemplo: mira por qué tu robot hizo su jugada 37
      sweepbox step robot.c --seed test --move 37
help-run-strategy = Un archivo .wasm, código fuente o una estrategia incluida: random, eager, backtracking, champion
help-run-fill = Un llenado: un archivo que indica dónde cae la basura [si se omite: el llenado de --seed]
help-run-nth = Juega la partida K de la semilla en vez de la primera
help-run-board = Empieza en la posición de este archivo: 15 líneas de X, o y puntos. No cae basura, salvo que des también un llenado o --seed
help-run-vs = Juega también esta estrategia, al lado y en la misma partida
help-run-watch = Vuelve a jugar la misma partida cada vez que guardas, y muestra cómo cambió la puntuación
help-run-html = Escribe la partida como página web, en vez de dibujarla
help-run-replay = Graba la partida, para verla con `sweepbox replay`
help-run-profile = En vez de dibujar, muestra qué funciones trabajan más
help-run-speed = Jugadas dibujadas por segundo, en una terminal [si se omite: 50]
help-replay = Muestra, exporta o verifica una partida grabada
example-replay =
    Ejemplo: graba una partida y conviértela en una página web
      sweepbox run robot.c --replay partida.json
      sweepbox replay partida.json --html partida.html
help-replay-file = Lo que grabó `run --replay`
help-replay-second = Otra partida con la misma basura, para verla al lado
help-replay-html = Crea una página que la reproduce en un navegador, sin conexión
help-replay-svg = Crea una imagen animada, para una diapositiva o un README
help-replay-verify = Repite la partida con esta estrategia e indica la primera jugada distinta
help-replay-speed = Jugadas dibujadas por segundo, en una terminal [si se omite: 20]
help-compare = Juega varias estrategias en las mismas partidas y dice cuál es mejor
example-compare =
    Ejemplo: mide tu robot frente a la estrategia incluida eager, en 100 partidas
      sweepbox compare eager robot.c
help-compare-strategies = Archivos o estrategias incluidas; cada una se mide frente a la primera
help-grade = Convierte en notas las entregas de una clase
example-grade =
    Ejemplo: califica una carpeta de entregas; después abre notas/report.html
      sweepbox grade entregas --out notas
help-grade-submissions = Una carpeta con un .wasm o una subcarpeta por estudiante, o la descarga del aula virtual
help-grade-build = Compila el código C y C++. --build a secas significa sí [si se omite: como la vez anterior, al principio no]
help-grade-unconfined = Compila aunque no se pueda aislar el compilador. Una entrega podrá entonces leer tus archivos
help-grade-shard = Califica solo el fragmento K de N, para unirlos con `merge`; necesita --seed o --fills
help-merge = Une los fragmentos de una clase calificada en varios equipos
example-merge =
    Ejemplo: une dos fragmentos en la carpeta notas
      sweepbox merge fragmento-1 fragmento-2 --out notas
help-merge-shards = Las carpetas de salida de `grade --shard`
help-par = Calcula lo que puede lograr quien sabe de antemano dónde caerá la basura
example-par =
    Ejemplo: crea un llenado y calcula su par
      sweepbox generate -o llenado.txt
      sweepbox par llenado.txt
help-par-fill = Un llenado: un archivo que indica dónde cae la basura
help-par-effort = Multiplica la amplitud de la búsqueda, y con ella el tiempo y la memoria [si se omite: 1, que usa 50 MiB]
help-leap = Juega al juego del salto: escribe YES o NO por cada vector
example-leap =
    Ejemplo: mira paso a paso cómo juega tu estrategia los juegos de data.txt
      sweepbox leap --strategy leap.c --trace
help-leap-file = Los juegos, o - para la entrada estándar [si se omite: data.txt]
help-leap-strategy = Un archivo o una estrategia incluida: eager, backtracking [si se omite: backtracking]
help-leap-trace = Dibuja el vector tras cada paso
help-leap-check = Compara las respuestas de la estrategia con las correctas
help-leap-answers = Comprueba en su lugar los YES y NO de cualquier programa; - para la entrada estándar
help-generate = Crea llenados: listas de dónde cae la basura en una partida
example-generate =
    Ejemplo: crea diez llenados en la carpeta llenados
      sweepbox generate --count 10 -o llenados
help-generate-game = robot para llenados, o leap para un archivo de juegos del salto [si se omite: robot]
help-generate-count = Crea esta cantidad de llenados, en la carpeta que indica -o, o de juegos del salto [si se omite: 1 llenado o 100 juegos]
help-generate-out = El archivo que se crea o, para llenados con --count, la carpeta [si se omite: la salida estándar]
help-setup = Instala el compilador de C y C++ de sweepbox, que compila igual en todos los equipos
example-setup =
    Ejemplo: descarga el compilador con npm y lo prepara
      sweepbox setup
help-setup-from = Toma de este archivo el paquete del compilador, o el del editor del servidor, en vez de descargarlo; indícalo una vez por paquete
help-completions = Escribe el script con el que un intérprete de comandos autocompleta estos comandos
example-completions =
    Ejemplo: activa el autocompletado en bash
      source <(sweepbox completions bash)
help-completions-shell = El intérprete: bash, elvish, fish, powershell o zsh

## Mistakes in a command line

usage-see-help = `{ $command }` explica cómo se usa, con un ejemplo
usage-unknown-command = `{ $command }` no es un comando de sweepbox
usage-unknown-argument = este comando no admite `{ $argument }`
usage-missing-argument = al comando le falta { $argument }
usage-repeated = `{ $argument }` aparece más de una vez
usage-conflict = `{ $argument }` no se puede usar junto con `{ $other }`
usage-missing-value = a `{ $argument }` le falta su valor
usage-takes-no-value = `{ $argument }` no admite el valor `{ $value }`
usage-bad-value = `{ $value }` no sirve para `{ $argument }`: { $expected }
usage-unreadable = no se entienden los argumentos
usage-meant-language = para el idioma de los mensajes, escribe `--language { $value }`
usage-meant-lang = para el lenguaje de programación, escribe `--lang { $value }`
usage-unknown-strategy = { $name } no es un archivo ni una estrategia incluida
    .hint = revisa el nombre y en qué carpeta estás, o usa una de estas: { $built_in }
usage-one-source = indica solo el archivo que define la estrategia, o su carpeta: los demás archivos que necesite se buscan solos
usage-several-sources = `build` admite un solo archivo o carpeta
    .hint = { usage-one-source }
usage-source-as-fill = { $file } es código fuente, no un llenado (la lista de dónde cae la basura)
    .hint = primero va la estrategia y después el llenado; { usage-one-source }
usage-source-as-games = { $file } es código fuente, no un archivo de juegos
    .hint = indica la estrategia con --strategy
usage-source-as-output = no se escribe { $file }: su extensión es de código fuente
    .hint = dale otro nombre al archivo de salida
usage-replay-overwrites = { $file } ya existe y no es una grabación, así que --replay no lo sobrescribe
    .hint = dale a --replay otro nombre, como partida.json
usage-page-overwrites = { $file } ya existe y no es una página web, así que --html no lo sobrescribe
    .hint = dale a --html otro nombre, como partida.html
usage-nothing-to-watch = una estrategia incluida nunca cambia, así que --watch no tiene nada que esperar
    .hint = indica tu propio archivo, como en `sweepbox run robot.c --watch`
usage-starter-overwrites = { $file } ya existe, así que no se escribió nada
    .hint = elige otra carpeta
usage-two-from-stdin = los juegos y las respuestas no pueden llegar a la vez por la entrada estándar
    .hint = guarda unos u otras en un archivo
usage-no-default-games = no hay ningún data.txt en esta carpeta
    .hint = indica el archivo de juegos, o escribe - para usar la entrada estándar
usage-shard-without-fills = --shard necesita --seed o --fills, para que todos los fragmentos jueguen los mismos llenados
    .hint = dales a todos la misma semilla secreta
usage-fills-without-folder = --count crea un archivo por llenado, y necesita una carpeta donde ponerlos
    .hint = añade --out y el nombre de la carpeta, como --out llenados
usage-par-of-leap = el juego del salto no tiene par: siempre se puede acertar
    .hint = quita --par
expected-fuel = se esperaba un número entero de 1 a 1e18, como 5000000 o 2e9
expected-memory = se esperaba un tamaño de 64KiB a 4GiB con su unidad, como 64MiB
expected-seconds = se esperaba un número de segundos de 0.001 a 1e9, con punto decimal, como 60 o 0.5
expected-symbols = se esperaban tres caracteres Latin-1 distintos, para robot, basura y casilla vacía, como 'xo.'
expected-speed = se esperaban jugadas por segundo, de 0.1 a 1000000
expected-yes-or-no = se esperaba sí o no
expected-deadline = se esperaba un día y una hora, como "2027-03-01T23:59", o con la diferencia respecto a UTC, como "2027-03-01T23:59+01:00"
expected-share = se esperaba K/N con K de 1 a N, como 1/4
expected-one-of = se esperaba uno de estos valores: { $choices }
expected-at-least = se esperaba un número entero, { $least } o mayor
expected-whole-number = se esperaba un número entero de { $least } a { $most }
expected-scale = se esperaban dos o más pares [puntuación media, nota], ambas crecientes, como [[0, 0], [4400, 9.5]]
expected-percent-scale = la escala del juego del salto va sobre el porcentaje de aciertos, hasta 100, como [[50, 0], [100, 10]]; para usar esa, borra esta línea
expected-game = se esperaba robot, leap, o un juego empaquetado junto a la rúbrica, como "snake.game"
expected-bonuses = se esperaban bonificaciones decrecientes desde el puesto 1, con punto decimal, como [1, 0.5]
expected-cap = se esperaba un número mayor que 0, como 10
expected-marks = se esperaba un número de puntos de nota, 0 o mayor, como 1 o 0.5
expected-beats = se esperaban estrategias incluidas, cada una una vez y con su bonificación, como {"{"} backtracking = 0.5 {"}"}; son { $built_in }
expected-compiler = se esperaba auto, pinned o system
expected-source-rule = se esperaba required u optional
expected-macro = se esperaba un nombre y un valor, como PESO=1.5, con punto antes de los decimales

## Mistakes in any file

file-not-found = { $file } no existe
    .hint = revisa el nombre y en qué carpeta estás
file-not-a-folder = { $file } no es una carpeta
    .hint = revisa la ruta
file-is-a-folder = { $file } es una carpeta
    .hint = indica un archivo que esté dentro
file-not-plain = { $file } es una tubería o un dispositivo, no un archivo
    .hint = sácalo de la carpeta
file-unreadable = no se puede leer { $file }: { $cause }
    .hint = revisa sus permisos
file-too-large = { $file } ocupa más de { $limit }, que es el límite para { $kind }
    .hint = comprueba que es el archivo correcto
kind-fill = un llenado
kind-board = un tablero
kind-leap-games = el juego del salto
kind-replay = una grabación
kind-rubric = una rúbrica
kind-source = un archivo de código fuente
kind-table = una tabla
file-not-text = { $file } es { $found }, no texto sin formato
    .hint = guárdalo como texto sin formato, en UTF-8
found-zip-or-office = un zip o un documento de Office o similar
found-pdf = un PDF
found-rich-text = texto con formato (RTF)
found-binary = un archivo binario, una mezcla de codificaciones o UTF-16 sin marca de orden de bytes
file-is-a-module = { $file } es un módulo WebAssembly, no texto sin formato
    .hint = revisa el orden de los argumentos
file-newer-format = { $file } lo escribió una versión más reciente de sweepbox
    .hint = actualiza sweepbox
file-no-folder = no se puede escribir { $file }: esa carpeta no existe
    .hint = revisa la ruta, o crea antes la carpeta
file-output-is-a-folder = no se puede escribir { $file }: es una carpeta
    .hint = indica un archivo, no una carpeta
file-unwritable = no se puede escribir { $file }: { $cause }
    .hint = elige otro lugar, o cierra el programa que lo tiene abierto
file-output-is-input = { $file } es uno de los datos de entrada, y se sobrescribiría
    .hint = elige otro nombre
table-unclosed-quote = hay unas comillas que no se cierran al final de su celda
    .hint = termina la celda con comillas, y duplica las que haya dentro
table-extra-cell = `{ $cell }` queda más allá de la última columna
    .hint = pon entre comillas las celdas que contengan `{ $delimiter }`
table-too-large = la tabla tiene más de { $rows } filas, { $columns } columnas o { $cells } celdas
    .hint = comprueba que es el archivo correcto, y borra las filas y columnas que sobran
archive-repeated-name = el archivo comprimido tiene dos archivos con ese nombre
archive-too-many-entries = contiene más de { $most } elementos
archive-unpacks-too-large = ocupa demasiado al descomprimirse
archive-path-too-long = su ruta es demasiado larga
archive-damaged = está dañado o tiene contraseña ({ $detail })
system-not-found = no existe ese archivo o carpeta
system-permission-denied = no hay permiso
system-read-only = el disco es de solo lectura
system-already-exists = ya existe algo con ese nombre
system-invalid-name = el nombre es demasiado largo o no está permitido
system-disk-full = el disco está lleno
warning-title = se omite por parecer un título: { $title }

## Mistakes in a fill

fill-form = cada línea lleva cinco pares fila,columna, así: 1,2 12,4 5,8 4,2 11,10
axis-row = fila
axis-column = columna
fill-no-drop = { $file } no tiene ninguna caída de basura
    .hint = { fill-form }; `sweepbox generate` crea un llenado completo
fill-too-few-pairs = esta línea tiene { $found } { $found ->
        [one] par
       *[other] pares
    }, no cinco
    .hint = { fill-form }
fill-too-many-pairs = esta línea sigue después de sus cinco pares
    .hint = { fill-form }
fill-off-the-board = la { $axis } { $number } queda fuera del tablero, que va de 0 a 14
    .hint = { fill-form }
fill-counts-from-one = si este archivo cuenta desde 1, resta 1 a todos los números
fill-expected-comma = una coma después de la fila
fill-expected-coordinate = una { $axis } de 0 a 14
fill-line-ends = se esperaba { $expected }, pero la línea termina
    .hint = { fill-form }
fill-unexpected = se esperaba { $expected }, pero hay `{ $found }`
    .hint = { fill-form }
fill-no-brackets = quita las comillas, los paréntesis y los corchetes; { fill-form }
fill-no-commas = separa los pares con un espacio, no con una coma; { fill-form }
fill-mark-comments = empieza los comentarios con #; { fill-form }
fill-not-strict = esta no es la forma exacta que se pide
    .hint = escribe solo los pares, con un espacio entre ellos: `{ $expected }`
fill-line-count = { $file } tiene { $lines } { $lines ->
        [one] línea
       *[other] líneas
    }, no 100
    .hint = escribe una línea por cada una de las 100 caídas de basura, y ninguna más
fill-file-count = { $folder } contiene { $files } archivos, y debe contener de 1 a { $most } llenados
    .hint = `sweepbox generate --count 100 -o CARPETA` crea unos cuantos
board-form = un tablero son 15 líneas de 15 casillas: una X para el robot, o para la basura y un punto para una casilla vacía
board-not-a-cell = `{ $found }` no es una casilla
    .hint = { board-form }
board-cell-count = esta línea tiene { $cells } { $cells ->
        [one] casilla
       *[other] casillas
    }, no 15
    .hint = { board-form }
board-row-count = { $file } tiene { $rows } { $rows ->
        [one] fila
       *[other] filas
    }, no 15
    .hint = { board-form }
board-no-robot = { $file } no tiene robot
    .hint = { board-form }
board-second-robot = este es un segundo robot
    .hint = { board-form }
warning-short-fill = { $file } tiene { $drops } { $drops ->
        [one] caída
       *[other] caídas
    } de basura, no 100: no cae nada después de la jugada { $last_move }
warning-long-fill = { $file } tiene { $drops } caídas de basura: solo se usan las 100 primeras
generator-not-ascii = no está guardado como ASCII simple
    .hint = eso lo causa el > de PowerShell; escribe el archivo con fopen
generator-biased = no todas las casillas son igual de probables: { $sign }
bias-repeated-lines = solo hay { $distinct } { $distinct ->
        [one] línea distinta
       *[other] líneas distintas
    }
    .hint = llama a srand una sola vez, antes del bucle
bias-never-drawn = la { $axis } { $number } no aparece nunca
    .hint = rand() % 15 da todos los números de 0 a 14
bias-draw-apart = sortea cada fila y cada columna con su propio rand() % 15
bias-uneven-axis = alguna { $axis } sale mucho más que las demás
    .hint = { bias-draw-apart }
bias-uneven-cells = unas casillas salen mucho más que otras
    .hint = { bias-draw-apart }

## Mistakes in the leap game's files

leap-form = el archivo da el número de juegos y, por cada uno, una línea `n salto` y otra con n casillas
leap-no-games = { $file } no tiene ningún juego
    .hint = { leap-form }
leap-too-many-to-grade = { $file } tiene más de { $most } juegos, que es el máximo con el que se puede calificar
    .hint = usa menos; bastan unos cientos
leap-expected-count = se esperaba solo el número de juegos, entero y no negativo
    .hint = { leap-form }
leap-expected-size = se esperaban dos números, `n salto`, enteros y no negativos
    .hint = { leap-form }
leap-too-few-games = se { $announced ->
        [one] anuncia { $announced } juego
       *[other] anuncian { $announced } juegos
    }, pero el archivo tiene { $found }
    .hint = corrige este número, o añade los juegos
leap-too-many-games = el archivo sigue, aunque la línea { $on_line } anuncia solo { $announced } { $announced ->
        [one] juego
       *[other] juegos
    }
    .hint = corrige ese número, o borra lo que sobra
leap-bad-size = un juego tiene de 1 a { $most } casillas
    .hint = { leap-form }
leap-no-cells = el archivo termina antes de las casillas de este juego
    .hint = { leap-form }
leap-start-blocked = la casilla 0 es un obstáculo
    .hint = el jugador empieza ahí, así que debe valer 0
leap-bad-cell = la casilla { $index } es `{ $found }`, no 0 ni 1
    .hint = escribe 0 para una casilla libre y 1 para un obstáculo
leap-cell-count = esta línea tiene { $found } { $found ->
        [one] casilla
       *[other] casillas
    }, pero la línea { $on_line } anuncia { $announced }
    .hint = corrige n, o pon todas las casillas del juego en esta línea
leap-answer-form = el programa debe escribir YES o NO, una línea por juego, y nada más
leap-not-an-answer = `{ $word }` no es YES ni NO
    .hint = { leap-answer-form }
leap-answer-count = { $file } tiene { $answers } { $answers ->
        [one] respuesta
       *[other] respuestas
    } para { $games } { $games ->
        [one] juego
       *[other] juegos
    }
    .hint = { leap-answer-form }

## Mistakes in a replay

replay-not-one = { $file } no es una grabación
    .hint = `sweepbox run ESTRATEGIA --replay ARCHIVO` graba una
replay-damaged = { $file } se ha modificado o está incompleto: { $how }
    .hint = consigue el original, o graba la partida otra vez
damage-json = no se puede leer su JSON ({ $detail })
damage-limits = sus límites están fuera de rango
damage-fill = no se puede leer la línea { $line } de su llenado
damage-directions = sus direcciones deben ser como máximo 1000 caracteres, cada uno 0, 1, 2, 3 o -
damage-ending = su resultado no concuerda con { $moves ->
        [one] su única jugada
       *[other] sus { $moves } jugadas
    }
damage-fuel = su combustible no concuerda con sus jugadas
damage-output = su salida no concuerda con sus jugadas
damage-score = indica { $stated } puntos, pero sus jugadas dan { $earned }
damage-totals = su resultado no concuerda con sus jugadas y su combustible
damage-checksum = su llenado o sus jugadas no concuerdan con su suma de control
replay-different-fills = { $first } y { $second } se jugaron con llenados distintos, que difieren desde la caída { $drop }
    .hint = graba las dos con la misma --seed, o con el mismo archivo de llenado
replay-different-starts = { $first } y { $second } empiezan en posiciones distintas
    .hint = graba las dos con el mismo --board, o sin él

## Failures of the machine

cancelled = se canceló el trabajo
    .hint = vuelve a ejecutarlo para continuar
machine-try-again = comprueba que este equipo tiene memoria y disco libres, y repite el comando
machine-disk-full = no se puede escribir { $file }: el disco está lleno
    .hint = libera espacio y repite el comando
machine-cannot-write = no se puede escribir { $file }: { $cause }
    .hint = revisa el disco, o elige otro lugar
machine-cannot-read = no se puede leer { $file }: { $cause }
    .hint = revisa el disco, y que ningún otro programa borre archivos ahí
machine-cannot-print = no se puede escribir el resultado: { $cause }
    .hint = revisa adónde se envía la salida
machine-cannot-start = no se puede iniciar { $program }: { $cause }
    .hint = comprueba que está instalado y que este equipo puede iniciar más programas
machine-no-scratch = no se puede crear un archivo temporal: { $cause }
    .hint = comprueba que la carpeta temporal del sistema existe y tiene espacio
machine-no-seed = no se puede sortear una semilla: { $cause }
    .hint = indica una con --seed
machine-terminal = no se puede usar la terminal: { $cause }
    .hint = añade --frames, que escribe cada tablero como texto
machine-no-thread = no se puede iniciar un hilo: { $cause }
    .hint = { machine-try-again }
machine-not-a-worker = { $program } no respondió como un proceso auxiliar de esta versión{ $last_words }
    .hint = si SWEEPBOX_WORKER está definida, debe iniciar este mismo sweepbox; si no, repite el comando
machine-worker = falló un proceso auxiliar, sin culpa de la estrategia: { $how }{ $last_words }
    .hint = { machine-try-again }
machine-compiler-worker = falló el proceso del compilador, y no por culpa del código: { $how }{ $last_words }
    .hint = comprueba que este equipo tiene libres 3 GB de memoria y 1 GB de disco, y ejecuta `sweepbox setup`
machine-cannot-fetch = npm no pudo descargar el compilador: { $said }
    .hint = revisa la conexión; o ejecuta `npm pack { $package }` en otro equipo y pasa ese archivo a `sweepbox setup --from`
machine-raise-address-limit = reduce --memory, o aumenta `ulimit -v`
worker-no-address-space = el sistema no quiso reservar la memoria de la estrategia
worker-memory-refused = el sistema negó memoria a la que la estrategia tenía derecho
worker-panicked = tuvo un error interno
worker-killed = lo terminó { $signal }
worker-vanished = terminó de forma inesperada
worker-out-of-turn = respondió fuera de turno
machine-no-compiler-output = lo que generó el compilador no está o no se puede leer: { $cause }
    .hint = { machine-try-again }
machine-left-unplayed = sweepbox falló con { $count } { $count ->
        [one] entrega, que queda
       *[other] entregas, que quedan
    } sin nota
    .hint = califica otra vez: solo se jugará lo que falta
machine-internal = sweepbox tuvo un error interno: { $detail }
    .hint = repite el comando, e informa del error si continúa
machine-reader-died = el proceso que lee las entregas terminó antes de tiempo{ $last_words }
    .hint = comprueba que el equipo tiene memoria libre, y vuelve a intentarlo
machine-stored = la ejecución que la jugó guardó este error: { $fields }
    .hint = califícala de nuevo

## Compilers

tool-no-wasm-compiler = ningún compilador puede convertir este código en WebAssembly: { $lack }, y tampoco hay zig
lack-clang = no hay clang
lack-c-library = a clang le falta wasi-libc
lack-linker = a clang le falta wasm-ld, que viene con lld
lack-runtime = a clang le falta su biblioteca de ejecución para wasm32
lack-cpp-library = a clang le falta la biblioteca de C++ para wasm32
tool-no-native-compiler = no hay ningún compilador de C para este equipo
tool-no-zig = Zig no está instalado
install-clang = en Debian o Ubuntu ejecuta `{ $apt }`; en otros sistemas, `{ $pip }`
install-on-debian = en Debian o Ubuntu ejecuta `{ $command }`
install-by-command = ejecuta `{ $command }`
install-zig = ejecuta `{ $command }` y abre otra terminal; o bien, con Python, `{ $pip }`
tool-no-cargo = Rust no está instalado: no hay cargo
    .hint = ejecuta `{ $command }` y abre otra terminal
tool-no-rust-target = a Rust le falta el soporte para WebAssembly
    .hint = ejecuta `rustup target add { $target }`
tool-cannot-confine = aquí no se puede aislar el compilador del sistema, así que una entrega podría leer tus archivos
    .hint = ejecuta `sweepbox setup` y añade --compiler pinned: ese queda aislado en cualquier sistema; en un equipo sin nada privado también sirve --unconfined
tool-not-trusted = este equipo no puede aislar la compilación de { $project }, que podría entonces leer o cambiar cualquiera de tus archivos
    .hint = si el código es tuyo, o te fías de él, añade --unconfined; para C y C++, `sweepbox setup` instala un compilador que siempre queda aislado
ask-to-trust = Este equipo no puede aislar la compilación de { $project }, que podría entonces leer o cambiar cualquiera de tus archivos. ¿El código es tuyo, o te fías de él? La respuesta se guarda. [s/N]
tool-link-out-of-project = { $file } es un enlace a un archivo de fuera del proyecto
    .hint = pon el propio archivo en su lugar; o, si el código es tuyo, añade --unconfined
tool-token-in-cargos-settings = { $file } contiene el token de un registro, y el código del proyecto podría leerlo
    .hint = pasa el token a `credentials.toml`, en la carpeta de Cargo; o, si el código es tuyo, añade --unconfined
tool-rust-and-c = ¿cuál de los dos? Esta carpeta tiene un proyecto de Rust y también C o C++
    .hint = indica { $file } para el C o C++, o { $manifest } para el Rust
install-pinned = ejecuta `sweepbox setup`, que instala un compilador; o, si prefieres uno del sistema: { $otherwise }
tool-not-set-up = el compilador propio de sweepbox, el `pinned`, no está instalado
    .hint = ejecuta `sweepbox setup`
tool-no-home = no hay una carpeta personal donde guardar el compilador
    .hint = pon en SWEEPBOX_HOME una carpeta en la que puedas escribir
tool-no-npm = el compilador se descarga con npm, y aquí no hay npm
    .hint = usa un archivo de una versión publicada de sweepbox, que trae el compilador; o instala Node.js; o ejecuta `npm pack { $package }` en otro equipo y pasa ese archivo a `sweepbox setup --from`
tool-wrong-package = { $file } no es el paquete del compilador, o está dañado
    .hint = `npm pack { $package }` descarga el archivo correcto
tool-damaged-install = el compilador de { $folder } está dañado
    .hint = ejecuta `sweepbox setup` para repararlo
tool-broken-compiler = el compilador no logra compilar ni una estrategia correcta, así que el fallo no está en el código: { $said }
    .hint = ejecuta `sweepbox setup` y añade --compiler pinned
tool-python = { $file } está en Python, y el entorno aislado no tiene intérprete para ejecutarlo
    .hint = escribe la estrategia en C, C++, Rust o Zig; `sweepbox new robot --lang c` crea una para empezar
setup-fetching = descargando el compilador con npm (27 MB)
setup-fetching-editor = descargando con npm el editor del servidor del curso (10 MB)
setup-no-editor = sin su editor, `sweepbox serve` ofrece un cuadro de texto sencillo: { $why }
setup-waiting = esperando a otro sweepbox, que está preparando el compilador
setup-unpacking = descomprimiendo el compilador
setup-translating = preparando el compilador para este equipo; tarda uno o dos minutos, solo esta vez
setup-headers = preparando las cabeceras estándar de C++ ({ $part } de { $of })
setup-damaged = { $file } está dañado o incompleto, así que se crea de nuevo
setup-cannot-keep = no se puede escribir en { $folder }, así que el compilador se prepara solo para esta ejecución; para conservarlo, pon en SWEEPBOX_HOME una carpeta en la que puedas escribir
setup-done =
    El compilador está listo, en { $folder }
    Siguiente paso: sweepbox new robot --lang c
tool-not-source = { $file } no es código fuente que se pueda compilar
    .hint = indica un archivo .c, .cpp, .rs o .zig, o una carpeta; puede que el Bloc de notas haya añadido .txt al nombre
tool-several-strategies = ¿qué estrategia? Cada uno de estos archivos define una: { $files }
    .hint = indica uno en vez de la carpeta, por ejemplo { $example }

## Source that does not build

hint-declare-as = declárala así: `{ $declaration }`
hint-rename = cambia el nombre `{ $from }` por `{ $to }`
source-does-not-compile = el código fuente no compila
    .hint = corrige el primer error del compilador; los demás suelen ser consecuencia de ese
advice-direction-type = añade `#include "sweepbox.h"`, que declara `dir_t`, o corrige tu propia declaración
advice-empty-cell = una casilla vacía es CELL_EMPTY, de sweepbox.h; o comprueba que no sea ni 'X' ni 'o'
advice-duplicate-symbol = defínelo en un solo archivo; si es una variable, en la cabecera debe llevar `extern` delante
advice-outside-folder = al compilar solo se ve la carpeta de la estrategia; indica la carpeta que contiene los dos archivos, o copia ese junto a este e inclúyelo solo por su nombre
advice-gcc-library = esto solo existe en la biblioteca propia de gcc, y el entorno aislado tiene únicamente la estándar; usa std::set o un bucle normal
advice-variable-sized-array = solo gcc admite valores iniciales en un arreglo cuyo tamaño es una variable; haz constante el tamaño, como en `const int n = 15;`, o pon el arreglo a cero con memset
source-file-lacks-entry = { $file } no define `{ $entry }`, la función de movimiento
source-folder-lacks-entry = ningún archivo .c o .cpp define `{ $entry }`, la función de movimiento
entry-plays-leap = es del juego del salto: pásalo a `sweepbox leap --strategy`
entry-plays-robot = es del juego del robot: pásalo a `sweepbox run`
entry-only-main = sweepbox no llama a `main`; escribe `{ $declaration }`
entry-write-it = escribe `{ $declaration }`; `sweepbox new` crea una estrategia inicial
entry-returns-nothing = `{ $entry }` no devuelve nada, y debe devolver su jugada
entry-hidden = `{ $entry }` es { $keyword }, y así sweepbox no puede verla
entry-not-compiled-in = `{ $entry }` tiene parámetros incorrectos, o está oculta dentro de un namespace o de un #if
entry-wrong-board = `{ $entry }` tiene un parámetro incorrecto: el tablero es un arreglo de punteros a filas de `char`
entry-wrong-cells = el primer parámetro de `{ $entry }` es incorrecto: cada casilla es un `char`
source-zig-lacks-entry = { $file } no exporta `{ $entry }`
    .hint = escribe `export fn { $entry }(…)`
source-undefined = { culprit } usa algo que no está definido en ninguna parte: { $names }
    .hint = revisa cómo está escrito, o pon junto a este el archivo que lo define
source-no-system = una estrategia no tiene pantalla, teclado ni otros programas, y el tablero lo dibuja sweepbox: quita esa llamada
source-defined-twice = tanto { $first } como { $second } definen `{ $name }`
    .hint = saca de la carpeta el que no cuenta
source-threads = { culprit } usa hilos, y el entorno aislado solo tiene uno
    .hint = llama directamente a la función del hilo, un trabajo tras otro; quita los sleep_for, porque una estrategia nunca necesita esperar
source-longjmp = { culprit } llama a `longjmp`, y el entorno aislado no puede saltar fuera de una función
    .hint = sal de cada función con `return`; una variable como `encontrado` puede avisar a quien la llamó de que debe parar
source-nested-function = hay una función definida dentro de otra, y eso solo lo admite gcc
    .hint = sácala y ponla antes de la función que la contiene, y pásale como argumentos las variables que usa
source-too-much = aquí hay más archivos de C y C++ de los que tiene una estrategia: más de 500, o más de 32 MiB
    .hint = indica el archivo de la estrategia, o deja en la carpeta solo sus archivos
source-grows = busca una macro, una plantilla o un #include que crezca sin fin
source-compiler-crashed = el compilador falló, o se quedó sin memoria o sin disco
    .hint = { source-grows }
source-build-timeout = compilar el código fuente tardó más de { $seconds } s
    .hint = { source-grows }
build-broken-file = no se usa el `{ $name }` de { $file }, porque ese archivo no compila
build-clashing-file = no se usa el `{ $name }` de { $file }, porque ese archivo choca con otro
build-header-chosen = un #include puede referirse a { $chosen } o a { $other }, y se usó el primero
build-header-left-out = el entorno aislado no tiene <{ $header }>, así que el código se compiló sin esa cabecera
build-main-left-out = el `main` de { $file } no compila aquí; como nunca se ejecuta, se dejó fuera
build-confined = una compilación no llega a ningún archivo de fuera de su proyecto; copia en la carpeta lo que falte o, si el código es tuyo, añade --unconfined (para C y C++, con --compiler system)
build-std-prints-nothing = el println! estándar no imprime nada en el entorno aislado: añade `use sweepbox_sdk::println;`, y lo mismo con print! y eprintln!
build-macro-unused = -D { $name } no cambia nada: ese nombre no aparece en el C o C++ de esta estrategia
build-macro-replaces = -D sustituye `{ $name }` en todas partes, así que el código puede definirla con #define, pero no declararla como variable o constante
build-warnings = { $count } { $count ->
        [one] aviso
       *[other] avisos
    } del compilador

## What a compiler's commonest errors mean

compiler-explanation = explicación: { $meaning }
compiler-missing-semicolon = falta un punto y coma (;) aquí, o al final de la línea anterior
compiler-unclosed-brace = hay una llave {"{"} que no se cierra; cada {"{"} necesita su {"}"}
compiler-extra-brace = esto queda fuera de toda función; busca más arriba una {"}"} de más, o un ; delante de una {"{"}
compiler-unclosed-bracket = los paréntesis o los corchetes no están emparejados; cuenta cada ( y ), y cada [ y ]
compiler-unclosed-quote = se abren unas comillas que no se cierran en esa línea
compiler-typographic-character = este carácter no se admite en el código; las comillas curvas y los guiones largos aparecen al copiar de un PDF o de una web, así que escríbelos de nuevo
compiler-expected-expression = aquí debería ir un valor; busca un operando que falte, una coma que sobre o un `else` sin su `if` justo antes
compiler-undeclared-name = este nombre no está declarado aquí; revisa cómo está escrito, mayúsculas incluidas, y decláralo antes de esta línea, en un bloque que siga abierto
compiler-undeclared-function = se llama a esta función antes de declararla; incluye su cabecera, o declárala antes de la llamada
compiler-unknown-type = no se conoce este tipo; revisa cómo está escrito, o incluye su cabecera: "sweepbox.h" para dir_t, <stdbool.h> para bool
compiler-missing-header = no se encuentra el archivo de este #include; revisa su nombre, y deja tus cabeceras junto a tu código
compiler-conflicting-types = esto ya se declaró con otros tipos, o se usó antes de declararlo; haz que coincidan y pon primero la declaración
compiler-redefinition = este nombre está definido dos veces; borra uno, o cámbiale el nombre
compiler-argument-count = la llamada no lleva los argumentos que espera la función; compárala con su declaración
compiler-not-assignable = a lo que hay a la izquierda de este = no se le puede dar un valor; para comparar se escribe ==, y un arreglo se copia elemento a elemento
compiler-not-an-array = estos [ ] van tras algo que no es un arreglo; el tablero lleva exactamente dos, como en board[fila][columna]
compiler-no-such-member = este valor no tiene ese campo; revisa el nombre, y usa . con una estructura y -> con un puntero a ella
compiler-wrong-type = este valor no es del tipo que hace falta aquí; busca un *, un & o unos [ ] que falten o sobren
compiler-string-for-character = esto compara una dirección de memoria con un carácter o un número; un carácter va entre comillas simples, no dobles, como en board[fila][columna] == 'o'
compiler-wide-character = entre comillas simples cabe un solo carácter sencillo, y un texto va entre comillas dobles; si te referías a una casilla vacía, es CELL_EMPTY
compiler-assignment-in-condition = un solo = asigna un valor; para comparar se escribe ==
compiler-missing-return = la función puede terminar sin devolver un valor; haz que todos los caminos acaben en un `return` con su valor
compiler-uninitialized = esta variable se lee antes de darle un valor; decide qué debería valer aquí, y guárdaselo antes
compiler-nested-function = no se puede definir una función dentro de otra; sácala, o mira si a la anterior le falta su {"}"} final
compiler-misplaced-jump = `break` y `continue` solo valen dentro de un bucle o de un switch; busca un ; justo después del ) del bucle
compiler-long-too-narrow = esto no cabe: aquí `int` y `long` tienen 32 bits, como en Windows; para 64, usa `long long` y escribe 1ULL
compiler-needs-our-header = este nombre viene de sweepbox.h: inclúyelo y, si tu carpeta tiene una copia antigua de ese archivo, borra la copia
compiler-long-is-another-type = aquí `long` y `size_t` tienen 32 bits, como en Windows, e `int64_t` es `long long`; usa `long long` o `int64_t` para 64 bits, y da un mismo tipo a los dos argumentos de std::max o std::min
compiler-no-entropy = por defecto `rand` pide entropía al sistema, y el entorno aislado no tiene: en Cargo.toml escribe rand = {"{"} version = "0.9", default-features = false, features = ["small_rng"] {"}"}, y usa SmallRng::seed_from_u64(1)
compiler-chained-comparison = esto no comprueba un intervalo: la primera comparación da 0 o 1, y eso es lo que se compara después; escribe 0 < x && x < 14
compiler-bad-format = printf no entiende lo que sigue a este %; usa %d para un int, %c para un char, %s para un texto, %f para un double y %% para el signo de porcentaje
compiler-string-for-printf = printf solo admite números y punteros; si es un std::string, añade .c_str() tras su nombre
compiler-library-name = la biblioteca de C tiene una función con este nombre y otros tipos; cambia el nombre de la tuya
compiler-wrong-function-type = esta función no tiene los tipos que se piden aquí; la de qsort es `int comparar(const void *a, const void *b)`

## A module that cannot be played

hint-build = crea el módulo con `sweepbox build FUENTE -o estrategia.wasm` y entrega ese archivo
hint-unpack = descomprímelo y entrega directamente el .wasm
hint-simplify = divide sus funciones más largas y quita las tablas grandes
impostor-empty = el archivo está vacío
    .hint = compílalo de nuevo y comprueba que la copia o la subida terminó
impostor-component = el archivo es un componente WebAssembly, no un módulo
    .hint = compila para wasm32-unknown-unknown o wasm32-wasip1, no para wasip2
impostor-unlinked = el archivo es código objeto (creado con -c) que no llegó a enlazarse
    .hint = { hint-build }
impostor-object = el archivo es código objeto nativo, no WebAssembly
    .hint = { hint-build }
impostor-native = el archivo es un ejecutable o una biblioteca de { $system }, no WebAssembly
    .hint = crea un módulo con `sweepbox build`; `--native` ejecuta una biblioteca tuya, sin aislarla
impostor-static-library = el archivo es una biblioteca estática, no un módulo
    .hint = { hint-build }
impostor-zip = el archivo es un zip, no un módulo
    .hint = { hint-unpack }
impostor-archive = es un archivo comprimido, no un módulo
    .hint = { hint-unpack }
impostor-pdf = el archivo es un PDF, no un módulo
    .hint = { hint-build }
impostor-module-text = el archivo es WebAssembly en forma de texto, no un módulo binario
    .hint = conviértelo con wat2wasm
impostor-web-page = el archivo es una página web, no un módulo
    .hint = descarga el archivo en sí
impostor-source = el archivo es código fuente, no un módulo compilado
    .hint = { hint-build }; si su nombre acaba en .txt, quítale antes esa terminación
impostor-text = el archivo es texto, no un módulo WebAssembly
    .hint = { hint-build }
impostor-unknown = el archivo no es un módulo WebAssembly
    .hint = { hint-build }
module-too-large = el módulo supera el límite de { $limit }
    .hint = compílalo con optimización y quita las tablas de datos grandes
module-damaged = el módulo está dañado: { $detail }
    .hint = compílalo de nuevo y cópialo como archivo binario: un editor de texto o una descarga a medias lo dañan
module-forbidden-feature = el módulo usa { $feature }, y el entorno aislado no lo permite
feature-threads = hilos o memoria compartida
    .hint = compílalo sin -pthread ni operaciones atómicas
feature-memory64 = una memoria o una tabla de 64 bits
    .hint = compílalo para wasm32
feature-memories = más de una memoria
    .hint = compílalo con una sola memoria
feature-exceptions = excepciones
    .hint = compílalo con -fno-exceptions y sin setjmp
feature-relaxed-simd = SIMD relajado, cuyos resultados varían de un equipo a otro
    .hint = compílalo sin -mrelaxed-simd
feature-recent = tipos con recolección automática u otra novedad de WebAssembly
    .hint = { hint-build }
module-initial-memory = el módulo empieza con { $asked } de memoria, y el límite es { $limit }
    .hint = reduce sus arreglos globales o su pila
module-tables = el módulo tiene { $tables } { $tables ->
        [one] tabla
       *[other] tablas
    } con { $entries } entradas en total; los límites son { $most_tables } y { $most_entries }
    .hint = { hint-build }
module-too-complex = no se puede compilar el módulo: { $detail }
    .hint = divide sus funciones más largas
module-past-limits = supera los límites del compilador
module-load-timeout = compilar el módulo tardó más de { $seconds } s
    .hint = { hint-simplify }
module-load-memory = compilar el módulo necesita más de { $limit } de memoria
    .hint = { hint-simplify }
module-missing-export = el módulo debe exportar `{ $name }`, pero exporta { $exports }
module-exports-nothing = el módulo debe exportar `{ $name }`, pero no exporta nada
module-export-type = el `{ $name }` que exporta el módulo debería ser { $expected }, pero es { $found }
export-define = define `{ $declaration }`; después, { hint-build }
export-unmangle = C++ alteró su nombre: declárala como `extern "C" { $declaration }`
export-replace-main = este programa solo tiene `main`, pero sweepbox llama a `{ $declaration }`; { hint-build }
item-memory = una memoria
item-global = una variable global
item-table = una tabla
item-tag = una etiqueta
module-unknown-import = el módulo importa `{ $name }`, que el entorno aislado no ofrece
import-own-memory = enlázalo sin --import-memory
import-assemblyscript = en AssemblyScript, compila con `--use abort=`
import-define = define esa función, o revisa cómo está escrita; `sweepbox build` enlaza la biblioteca de C
import-only-wasi = una estrategia solo puede importar WASI preview 1 y `sweepbox.fuel_left`; `sweepbox build` no usa nada más
module-import-type = el `{ $name }` que importa el módulo debería ser { $expected }, pero es { $found }
    .hint = corrige su declaración, o usa la de sweepbox.h o la del SDK
module-no-place = no hay sitio para el tablero: la dirección { $address } no está libre y la memoria no puede crecer
    .hint = exporta `{ $function }`, que devuelva la dirección de { $length } bytes libres; o { hint-build }
library-unloadable = no se puede cargar la biblioteca: { $detail }
    .hint = compílala para este equipo con `sweepbox build --native`
library-lacks-entry = la biblioteca no exporta `{ $entry }`
    .hint = define `{ $declaration }` sin static; en C++, como extern "C"

## What stops a match

# Whose code it is. referee.ftl names another.
culprit = la estrategia
fault-at-start = antes de la primera jugada: { $message }
fault-at-move = en la jugada { $number }: { $message }
fault-stopped = Se detuvo { $headline }
fault-stack = Estaba en estas funciones, empezando por la más interna:
fault-frame = { $function } en { $place }
fault-frame-repeated = { $call } (una y otra vez)
fault-frame-library = (esa línea estaba llamando a { $function }, de la biblioteca)
fault-last-output = Lo último que escribió:
fault-move-fuel = una sola jugada trabajó más de lo permitido y agotó su combustible ({ $allowance })
    .hint = busca un bucle que no termina nunca, o haz la búsqueda menos profunda
fault-match-fuel = sumando todas sus jugadas, { culprit } trabajó más de lo permitido y agotó el combustible de la partida ({ $allowance })
    .hint = haz menos trabajo en cada jugada; `sweepbox run --profile` muestra en qué se va el combustible
fault-match-timeout = la partida duró más de { $seconds } s
    .hint = busca un bucle que no termina nunca; en un equipo lento u ocupado, aumenta --time-limit
fault-total-timeout = sus partidas duraron en total más de { $seconds } s, mucho más de lo que explica su combustible
    .hint = busca operaciones muy lentas, como copiar un arreglo enorme; en un equipo lento u ocupado, repite o aumenta --time-limit
fault-exited = { culprit } llamó a exit({ $code })
    .hint = devuelve una jugada en su lugar: terminar el programa termina la partida
fault-out-of-memory = { culprit } pidió más de sus { $limit } de memoria, y falló al no obtenerla
    .hint = libera con free o delete lo que reserva cada jugada, busca un bucle que reserve sin fin y comprueba si malloc devolvió NULL
fault-outside-memory = { culprit } leyó o escribió fuera de su memoria
    .hint = busca un índice fuera de rango, un puntero sin inicializar, o una recursión o un arreglo local demasiado grandes para la pila
fault-stack-overflow = { culprit } desbordó la pila: había demasiadas llamadas abiertas a la vez
    .hint = busca una recursión que nunca llega a su caso base
fault-divided-by-zero = { culprit } dividió por cero
    .hint = revisa lo que hay a la derecha de cada / y cada %: un contador puede valer 0
fault-integer-overflow = { culprit } calculó un número demasiado grande para su tipo entero
    .hint = busca INT_MIN / -1, o un número real enorme convertido a int
fault-nan = { culprit } convirtió a entero un NaN (un valor que no es un número)
    .hint = busca 0.0 / 0.0, o la raíz de un número negativo
fault-function-pointer = { culprit } hizo una llamada con un puntero a función incorrecto
    .hint = comprueba que el puntero tiene un valor y que es del mismo tipo que la función
fault-aborted = { culprit } abortó
    .hint = el compilador pone una parada donde prevé un puntero NULL o un índice fuera de un arreglo; ejecuta el código fuente con --debug para ver cuál
fault-mismatched-call = { culprit } llamó a `{ $function }` con tipos distintos de los de su definición
    .hint = declárala antes de la llamada tal como está definida, o incluye su cabecera
fault-system-call = { culprit } pasó a la llamada al sistema { $call } una dirección fuera de su memoria
    .hint = revisa el puntero y la longitud que le pasa
fault-buffer-outside = `{ $function }` devolvió la dirección { $address }, y ahí no caben { $length } bytes
    .hint = devuelve la dirección de un arreglo lo bastante grande
fault-other = { culprit } hizo algo que el entorno aislado no puede ejecutar: { $detail }
    .hint = mira en qué funciones estaba
fault-native-crash = la estrategia falló por { $cause }
    .hint = ejecuta su código fuente con --debug en vez de --native para ver la línea, o usa gdb o valgrind
crash-memory = una violación de segmento, debida a un puntero incorrecto o a la pila llena
crash-arithmetic = una división entera por cero
crash-abort = una llamada a abort, como tras un assert que falla o un panic
fault-illegal-step = la estrategia dio un paso no permitido
    .hint = muévete únicamente a una casilla libre o más allá del final, nunca antes de la casilla 0, y devuelve solo 0, 1, 2 o 3
fault-too-many-steps = la estrategia no llegó a salir del vector en 4n+16 pasos
    .hint = recuerda las casillas que ya probó, y haz que se rinda cuando no quede ninguna
clue-input = una estrategia no tiene teclado, así que un bucle que espera una entrada no termina nunca
clue-files = una estrategia no tiene archivos, así que fopen devuelve NULL; o bien, { $otherwise }
clue-exception = { culprit } lanzó una excepción, y en el entorno aislado no se puede capturar ninguna
    .hint = en lugar de `throw`, devuelve un valor que indique a quien llamó qué salió mal; comprueba cada índice con `if` antes de pasarlo a `at`
clue-program = { culprit } intentó ejecutar otro programa con `system`, y el entorno aislado no lo permite
    .hint = quita esa llamada; toda la estrategia debe estar en su propio código
clue-allocating = esta jugada no dejaba de pedir memoria: busca un bucle sin fin alrededor de `new`, malloc o push_back
clue-other-types = dale al puntero exactamente los tipos de la función a la que apunta, también el que devuelve; una conversión solo oculta la diferencia
clue-assertion = { culprit } abortó porque un assert resultó falso
    .hint = mira qué valor de su condición no es el que esperabas, y de dónde sale
clue-abort = { culprit } abortó al llamar a abort()
    .hint = devuelve una jugada aunque no haya ninguna buena: abortar termina la partida
clue-panic = { culprit } abortó con un panic
    .hint = su mensaje dice por qué; trata ese caso, por ejemplo con unwrap_or en vez de unwrap
clue-clock = { culprit } abortó al pedir la hora, porque Rust no tiene reloj en el entorno aislado
    .hint = reparte el trabajo con sweepbox_sdk::fuel_left() en vez de Instant::now()
clue-container-index = { culprit } abortó porque pidió a un contenedor un índice o una clave que no tiene
    .hint = compara antes el índice con el tamaño, o busca la clave; una casilla vecina puede quedar fuera del tablero
clue-huge-container = { culprit } abortó porque pidió un contenedor o un arreglo de tamaño imposible
    .hint = busca un tamaño negativo o sin inicializar
clue-library = { culprit } abortó porque una función de la biblioteca no pudo hacer lo que se le pidió
    .hint = revisa lo que le pasa esa línea, como un optional vacío o un texto que no es un número

## Errores en el código de una estrategia

code-use-after-free = { culprit } usó memoria después de liberarla: { $history }
    .hint = toma lo que necesites de un bloque antes de liberarlo, y no uses después ningún puntero a él
code-double-free = { culprit } liberó dos veces la misma memoria: { $history }
    .hint = decide cuál de las dos líneas debe liberar el bloque, y evita que lo haga la otra
code-block-history = el bloque se reservó { $made } y se liberó { $freed }
code-at-line = en { $place }
code-in-library = dentro de la biblioteca
code-bad-free = { culprit } liberó algo que no devolvieron malloc ni new
    .hint = libera solo el mismo puntero que recibiste: nunca el tablero, una variable ni la mitad de un bloque
code-empty-container = { culprit } pidió el primer o el último elemento de un contenedor vacío
    .hint = comprueba antes empty(); una búsqueda puede quedarse sin casillas antes de encontrar basura
code-null-pointer = { culprit } leyó o escribió a través de un puntero NULL
    .hint = busca dónde debió recibir su memoria este puntero, o por qué se llega a esta línea cuando no la tiene
code-wild-pointer = { culprit } usó un puntero o un índice que no lleva a ninguna parte de su memoria
    .hint = comprueba que se le dio un valor, e imprímelo justo antes de esta línea
code-use-after-return = { culprit } usó una variable local de una función que ya había terminado
    .hint = no guardes ni devuelvas la dirección de una variable local; que quien llama pase el arreglo, o decláralo static
code-long-overflow = un `long` se desbordó: aquí tiene 32 bits, como en Windows, y llega hasta 2147483647
    .hint = usa `long long` o int64_t, que tienen 64 bits en todas partes
code-shift = un valor de { $bits } bits se desplazó { $places } posiciones
    .hint = desplaza menos posiciones que sus bits, y nunca un número negativo; aquí `int` y `long` tienen 32, así que escribe 1ULL << n para 64
code-unset-variable = `{ $name }` se lee antes de darle un valor
    .hint = busca el camino hasta esta línea en el que no se le guarda nada, y decide qué debería valer entonces
code-unset-memory = se lee memoria antes de darle un valor
    .hint = busca un arreglo o un bloque que se use antes de rellenarlo entero
code-missing-return = esta función puede llegar a su final sin devolver un valor
    .hint = añade un `return` al final, para el caso en que no se cumple ningún `if`
code-empty-body = un `;` justo después de la condición deja vacío este `if` o bucle, así que lo que sigue no forma parte de él
    .hint = quita ese `;`
code-reseeds = se llama a srand con la misma semilla jugada tras jugada, así que rand da los mismos números cada vez
    .hint = llama a srand solo en la primera jugada, con una variable static, o no lo llames
code-reads-input = { culprit } lee del teclado, y en una partida nadie escribe
    .hint = quita el scanf, getchar o cin, y calcula la jugada a partir del tablero
code-endless-loop = la jugada seguía dando vueltas aquí cuando se agotó su combustible
    .hint = comprueba que este bucle, o el que lo rodea, termina siempre; si es una búsqueda, hazla menos profunda
code-endless-allocation = la jugada seguía dando vueltas aquí, pidiendo más memoria cada vez, cuando se agotó su combustible
    .hint = comprueba que este bucle termina siempre, y libera con free o delete lo que reserva
code-hint-index = los índices van de 0 a uno menos que la longitud: compara lo que limita este índice con el tamaño del arreglo
code-hint-board = comprueba que la fila y la columna van de 0 a 14 antes de mirar una casilla
code-hint-block = malloc cuenta bytes, así que n valores necesitan n * sizeof(valor)
code-hint-vector = [] nunca añade un elemento: usa antes push_back o resize, y mantén el índice por debajo de size()
code-hint-copy = agranda el arreglo, o copia menos; una cadena necesita un byte más, para el '\0' del final
region-array = un arreglo
region-block = un bloque de { $bytes } { $bytes ->
        [one] byte
       *[other] bytes
    }
region-block-from = un bloque de { $bytes } { $bytes ->
        [one] byte
       *[other] bytes
    } reservado en { $place }
region-vector = un vector
region-container = una cadena o un contenedor
region-board = la lista de filas del tablero
region-board-row = la fila { $row } del tablero
reach-row = la fila { $index } está fuera del tablero
reach-column = la columna { $index } está fuera del tablero, en la fila { $row }
reach-before = el índice { $index } queda antes del principio de { $array }
reach-past = el índice { $index } se pasa del final de { $array }
reach-past-count = el índice { $index } se pasa del final de { $array }, que tiene { $count } { $count ->
        [one] elemento
       *[other] elementos
    }
reach-past-values = el índice { $index } se pasa del final de { $array }, que tiene { $count } { $count ->
        [one] valor
       *[other] valores
    } de { $width } bytes
reach-bytes = una copia o una cadena ocupa { $end } bytes de { $array }, que solo tiene { $size }
reach-outside = { culprit } leyó o escribió fuera de { $array }

## Findings: likely mistakes in a strategy

finding-swapped-axes = parece que confunde filas y columnas: con el tablero traspuesto logra { $mirrored_score } puntos en vez de { $score }
    .hint = el tablero es board[fila][columna]; subir y bajar cambian la fila, que es el primer índice
finding-other-symbols = parece escrita para otros símbolos: con --symbols '{ $expected }' logra { $expected_score } puntos en vez de { $score }
    .hint = aquí el robot es '{ $robot }', la basura '{ $garbage }' y una casilla vacía '{ $empty }'
finding-refused-memory = pidió más memoria que el límite, y siguió jugando sin ella
    .hint = pide menos, o libera lo que pidieron las jugadas anteriores
finding-wasted-moves = el { $percent } % de sus jugadas son nulas: chocan con la pared o no son una dirección
    .hint = devuelve 0 para arriba, 1 derecha, 2 abajo y 3 izquierda; en `sweepbox run`, la tecla w va a la siguiente jugada nula
finding-files-outside = para compilar hizo falta { $files }, que no se entregaría con esta carpeta
    .hint = pon una copia real dentro de la carpeta e inclúyela solo por su nombre
finding-files-beside = para compilar también hizo falta { $files }
    .hint = si entregas el código, entrega toda la carpeta, no solo este archivo
finding-set-up-in-main = `main` prepara algo que la estrategia necesita, pero `main` nunca se ejecuta: solo se llama a fdm
    .hint = haz esa preparación en la primera llamada a fdm, con una variable static
finding-stale-module = { $module } es más antiguo que { $source }, así que pueden faltarle tus últimos cambios
    .hint = vuelve a compilarlo con `sweepbox build` antes de entregarlo
finding-has-checks = se compiló con --debug, que gasta mucho más combustible y memoria de lo que prevé la calificación
    .hint = vuelve a compilarlo sin --debug antes de entregarlo
finding-worse-than-random = logra menos puntos que si se moviera al azar
    .hint = mira una partida, y recorre paso a paso una jugada que tú no habrías hecho
finding-missed-games = al probar todos los juegos cortos, responde NO a { $count } { $count ->
        [one] juego que se puede
       *[other] juegos que se pueden
    } ganar; el más pequeño es { $smallest }
    .hint = para probar solo ese juego, escribe en data.txt una línea `1` y después sus dos líneas
leap-game-quoted = `{ $size } { $leap }` con `{ $cells }`

## new, and the comments of a starter

new-started-robot = Ya tienes una estrategia para el juego del robot. Edita { $file } y mírala jugar:
new-started-leap = Ya tienes una estrategia para el juego del salto. Edita { $file } y mírala jugar:
new-hand-in = Para entregarla:
starter-robot =
    Un robot que va hacia la primera pieza de basura que ve.
    Juega, pero mal: prueba a ir hacia la más cercana.
starter-leap =
    Avanza mientras puede y, si no, salta.
    Se rinde en juegos que se pueden ganar: enséñale a retroceder.
starter-step-watch = míralo jugar
starter-step-measure = mídelo
starter-step-watch-leap = míralo jugar con data.txt
starter-step-find-wrong = busca un juego en que falle
starter-step-build = crea el archivo que se entrega
starter-step-check = busca errores
starter-entry-robot =
    La función de movimiento: se llama una vez por jugada.
    Las variables globales se conservan de una jugada a otra.
    `sweepbox run` muestra lo que escribas con { $print }.
starter-entry-leap =
    Se llama una vez por paso. Las variables globales se conservan
    de un paso a otro y se reinician en cada juego.
starter-entry-rust = La función de movimiento: se llama una vez por jugada.
starter-no-exceptions = No se pueden usar excepciones.
starter-rust-sdk =
    Para escribir texto, añade `use sweepbox_sdk::println;`.
    `cargo doc --open` muestra el resto del SDK, en inglés.
starter-workspace = Separa este proyecto de cualquier workspace de Cargo que lo contenga.
header-title = Los juegos de sweepbox, para C y C++. Incluir este archivo es opcional.
header-board = El tablero es board[fila][columna], con la fila 0 arriba y la columna 0 a la izquierda.
header-empty-cell = un punto medio en Latin-1
header-fdm =
    Escribe esta función de movimiento. Se llama una vez por jugada, y las variables
    globales se conservan de una jugada a otra.
header-leap =
    Para el juego del salto escribe esta otra, que devuelve un leap_step_t.
    Cada casilla vale 0 (libre) o 1.

        int leap_move(const char *cells, int n, int leap, int position);
header-fuel =
    El combustible que aún puede gastar esta jugada. Fuera del entorno aislado un nanosegundo gasta
    una unidad, y un `main` propio llama a sweepbox_refuel() antes de cada jugada.
header-mark = Marca una casilla en esta jugada, con hasta 16 caracteres. Fuera del entorno aislado no hace nada.
simulate-title =
    Juega al juego del robot según sus reglas dentro de tu código, para una búsqueda o una prueba.

        sim_game_t juego = sim_from_board(tablero);
        sim_game_t siguiente = juego;
        sim_play(&siguiente, DIR_UP);
        int ganancia = siguiente.score - juego.score;
simulate-fill = Dónde cae la basura: cinco al empezar, y otras cinco cada diez jugadas.
simulate-game = Una posición. Se copia al asignarla. `overlap` cuenta los puntos de la basura que cayó sobre otra.
simulate-from-board = La posición que recibe fdm. No cae más basura, salvo que llames a sim_drop.
simulate-drop = Deja caer una basura.
simulate-start = El inicio de una partida. El llenado debe durar tanto como el juego.
simulate-play = Hace una jugada y, si toca, deja caer la basura. Una jugada contra la pared es nula.
simulate-ask = Muestra la posición a una función como fdm, y devuelve su respuesta.
simulate-match = Juega una partida entera. Las variables globales de la estrategia conservan lo que dejó una partida anterior.
simulate-read-fill = Lee un llenado escrito por `sweepbox generate`, y devuelve el número de caídas.

## build, run, generate and par

progress-building = compilando { $name }
progress-finding-cause = buscando errores
progress-reading = entregas leídas
progress-playing = partidas
progress-built-ins = partidas de las estrategias incluidas
progress-par = llenados con su par
progress-left = quedan { $time }
built = Se creó { $file } ({ $size }). Siguiente paso: { $command }
seed-drawn = semilla: { $seed }
wrote = se escribió { $file }
finishing-match = terminando la partida; Ctrl-C la interrumpe
warning-built-in-wins = se usa la estrategia incluida { $name }; escribe ./{ $name } para usar el archivo con ese nombre
warning-native = { $name } se ejecuta como código nativo, sin aislar: puede hacer todo lo que tú puedes
warning-already-built = { $name } ya está compilado, así que -D no lo cambia
watch-waiting = Guarda el archivo para volver a jugar. Ctrl-C termina.
watch-change = Cambio en la puntuación: { $change }, de { $before } a { $score }. La mejor hasta ahora es { $best }.
warning-guessable-seed = la semilla es `{ $seed }`, que cualquiera puede adivinar; ¿faltó su valor?
warning-other-files = { $folder } contiene { $others } { $others ->
        [one] archivo
       *[other] archivos
    } más, que --fills también leerá
warning-language-setting = { $variable } vale `{ $value }`, así que se ignora: { $expected }
frame-heading = jugada { $number }, { $score } puntos
frame-heading-two = jugada { $number }, { $left } a { $right } puntos, diferencia { $gap }
output-dropped = (se descartó el resto de la salida, { $dropped }: una partida conserva { $kept })
output-hidden = ({ $lines ->
        [one] se omite { $lines } línea anterior
       *[other] se omiten { $lines } líneas anteriores
    } de salida: --frames lo imprime todo)
result-completed = { $name } terminó la partida con { $score } puntos, de { $possible } posibles.
result-stopped = { $name } no terminó la partida. Conserva sus { $score } puntos.
result-rejected = { $name } no pudo jugar.
result-lost = Puntos perdidos: { $overlap } por solape (basura que cayó sobre otra) y { $left } que quedan en el tablero.
result-has-checks = Jugó con las comprobaciones de --debug, así que su combustible no dice nada del de una partida real.
result-tied = { $name } y { $rival } empatan en este llenado.
result-ahead = { $name } supera a { $rival } por { $gap } puntos en este llenado.
result-behind = { $name } queda { $gap } puntos por detrás de { $rival } en este llenado.
result-likely-cause = causa probable: { $message }
result-wasted = Jugadas nulas (contra la pared, o sin dirección válida): { $wasted } de { $moves }.
result-par = Es el { $percent } del par ({ $par }), la puntuación de referencia: lo que puede lograr quien sabe dónde caerá la basura.
result-fuel-match = La partida gastó { $used }; el límite es { $limit }.
result-fuel-move = La jugada más costosa gastó { $used }; el límite es { $limit }.
to-see-again = para verlo otra vez: { $command }
to-watch = para verlo: { $command }
par-result = El par es { $score } de { $possible }: quien conozca este llenado puede lograr esos puntos, y quizá más.
profile-none = No hay nada que medir: la partida no gastó combustible, o se quedó sin tiempo.
profile-heading = En qué se fue el combustible, según { $samples } muestras:
column-function = función
column-mostly-at = sobre todo en
column-itself = ella sola
column-with-calls = con sus llamadas

## check

check-rejected = { $name } no se aceptará.
check-heading-robot = { $name } juega al juego del robot. En { $played } { $played ->
        [one] partida
       *[other] partidas
    }, con tableros normales y difíciles:
check-heading-leap = { $name } juega al juego del salto. En { $played } { $played ->
        [one] juego
       *[other] juegos
    }:
check-mean = puntuación media         { $mean }
check-built-in = para comparar            { $others }
check-fuel-match = combustible por partida  { $amount }
check-fuel-move = combustible por jugada   { $amount }
check-memory = memoria                  { $amount }
check-of-limit = { $used } de { $limit } ({ $percent })
check-fault-on = Falla con { $situation }:
situation-loading = solo cargarla
situation-fill = el llenado { $number }
situation-empty-board = un tablero vacío
situation-crowded-board = un tablero lleno de basura
situation-top-left = el robot en la esquina superior izquierda
situation-top-right = el robot en la esquina superior derecha
situation-bottom-left = el robot en la esquina inferior izquierda
situation-bottom-right = el robot en la esquina inferior derecha
situation-leap-game = el juego { $game }
check-not-ready = Aún no está lista: un fallo termina la partida, y se pierde el resto de sus puntos.
check-only-native = Funciona como código nativo, pero solo se califica un .wasm: compruébalo también.
check-accepted = Se aceptará.
check-accepted-with-warnings = Se aceptará, pero lee los avisos.
check-has-mistakes = Aún no está lista: se calificaría, pero su código tiene errores que pueden costar puntos en cualquier partida.
check-first = Qué hacer primero: { $hint }.
check-first-at = Qué hacer primero, en { $place }: { $hint }.
check-mark = Según la rúbrica, esta media obtiene una nota de { $mark }, sin contar bonificaciones. Se califica con otros llenados, así que la tuya variará un poco.
check-mark-lacks-criteria = Esa nota no incluye los criterios de la rúbrica: los corrige tu docente, y se le suman.
check-seen-on = Ocurrió con { $situation }.
check-code-cut-short = Trabaja tanto que solo se buscaron errores de memoria en { $moves } { $moves ->
        [one] jugada
       *[other] jugadas
    }. Para comprobar más: { $command }
check-code-unavailable = No se buscaron errores de memoria: no se pudieron añadir las comprobaciones a este código. Añade --debug para ver por qué.
check-code-not-seen = Los errores de memoria no se ven en un .wasm. Si viene de C o C++, comprueba también su código fuente.
check-fill-passed = { $file } tiene la forma exacta que se pide.

## compare

compare-heading = Con { $fills } { $fills ->
        [one] llenado
       *[other] llenados
    } (un llenado es la basura de una partida):
column-strategy = estrategia
column-mean = media
column-spread = ±
column-faults = fallos
column-fuel = combustible
column-of-par = del par
column-vs-first = ventaja
column-interval = margen
column-record = G/E/P
compare-interval = { $low } a { $high }
compare-legend =
    ±: cuánto suele variar la puntuación de una partida a otra
    fallos: partidas que se detuvieron antes de tiempo
    combustible: el trabajo de una partida, cerca de una unidad por instrucción
compare-legend-par = par: lo que puede lograr quien sabe dónde caerá la basura
compare-legend-gap =
    ventaja: puntos por partida sobre la primera estrategia
    margen: entre qué valores está la ventaja real, con un 95 % de confianza
    G/E/P: partidas ganadas, empatadas y perdidas frente a la primera
compare-better = { $name } es mejor que { $first }, por cerca de { $points } { $points ->
        [one] punto
       *[other] puntos
    } por partida.
compare-worse = { $name } es peor que { $first }, por cerca de { $points } { $points ->
        [one] punto
       *[other] puntos
    } por partida.
compare-too-close = No se puede saber si { $name } es mejor que { $first }: { $why }.
tell-more-fills = harían falta unos { $fills } llenados para saberlo
tell-one-fill = un solo llenado no basta; prueba con 100
tell-same-scores = logran los mismos puntos en todos los llenados
tell-same-totals = sus totales son iguales, así que no hay diferencia que medir
compare-rejected = { $name } no pudo jugar: { $headline }
compare-first-fault = { $name } falló por primera vez en el llenado { $fill }, { $headline }
compare-unplayed = { $name } se quedó sin tiempo tres veces, así que { $fills ->
        [one] su último llenado cuenta
       *[other] sus últimos { $fills } llenados cuentan
    } como 0 sin jugarse
compare-worst = La peor partida de { $name } fue la del llenado { $fill }, con { $score } puntos:
compare-lost = { $name } pierde { $overlap } puntos por partida por solape (basura sobre basura) y deja { $left } en el tablero.
compare-biggest-loss = La mayor derrota de { $name } ante { $rival } fue en el llenado { $fill }, por { $points }. Para verlas una junto a otra:

## replay --verify

verify-other-module = observación: este no es el módulo que se grabó, así que no se compara el combustible
verify-other-engine = observación: la grabación es de { $engine }, así que no se compara el combustible
verify-agrees = Verificado: { $moves ->
        [one] la misma jugada
       *[other] las mismas { $moves } jugadas
    } y { $score } puntos.
verify-other-fuel = Las jugadas coinciden, pero en la jugada { $at_move } la grabación gasta { $recorded } unidades de combustible y { $name } gasta { $fresh }.
verify-other-move = La jugada { $number } es la primera distinta: la grabación { $recorded }, y { $name } { $fresh }.
verify-board = El tablero tras { $moves } { $moves ->
        [one] jugada
       *[other] jugadas
    }:
act-up = sube
act-right = va a la derecha
act-down = baja
act-left = va a la izquierda
act-no-direction = no devuelve una dirección
act-completes = ha terminado
act-stops = se detiene antes de tiempo (`{ $status }`)

## leap

leap-heading = juego { $number } ({ $cells } { $cells ->
        [one] casilla
       *[other] casillas
    }, salto { $leap })
step-start = empieza en 0
step-forward = avanza
step-back = retrocede
step-jump = salta
step-to = { $verb } a { $position }
step-out = { $verb } a { $position }: sale
step-gives-up = se rinde
step-too-many = no ha salido tras { $steps } pasos, el límite de 4n+16
step-illegal-answer = respuesta no permitida, { $answer }: un paso es 0 avanzar, 1 retroceder, 2 saltar o 3 rendirse
step-before-start = paso no permitido: retrocede desde la casilla 0
step-onto-obstacle = paso no permitido: { $verb } desde { $position } al obstáculo de { $obstacle }
leap-at-move = paso { $number }, { $step }
leap-troubles = en total salieron mal { $games } juegos
leap-unplayed = tras quedarse sin tiempo tres veces, se responde NO a { $games ->
        [one] 1 juego
       *[other] { $games } juegos
    } más sin jugar
leap-see-steps = para ver cada paso: { $command }
leap-all-right = Todas las respuestas son correctas ({ $games } { $games ->
        [one] juego
       *[other] juegos
    }).
leap-right-by-chance = Todas las respuestas coinciden, pero { $troubles } de los { $games } juegos salieron mal, y al calificar cuentan como fallos.
leap-wrong = Falla en { $wrong } de { $games } { $games ->
        [one] juego
       *[other] juegos
    }. El más pequeño es el { $smallest }:
leap-no-way-out = La respuesta fue YES, pero no hay forma de salir.
leap-way-out = La respuesta fue NO, pero por aquí se sale: { $cells }

## The viewers

viewer-enlarge = Agranda la ventana a { $width }x{ $height }, o presiona q. Jugada { $number }.
viewer-next-move = la jugada { $number } ve este tablero
returned = fdm devolvió { $value }: { $direction }
returned-into-wall = fdm devolvió { $value }: { $direction }, a la pared
returned-no-direction = fdm devolvió { $value }: no es dirección
returned-unrecorded = fdm no devolvió una dirección
direction-up = arriba
direction-right = derecha
direction-down = abajo
direction-left = izquierda
viewer-score = puntos { $score }
viewer-losses = nulas { $wasted }  solape { $overlap }  quedan { $left }
viewer-native = nativo: sin aislar ni combustible
viewer-fuel = combustible
viewer-more-output = … (--frames lo escribe todo)
viewer-go-to = ir a la jugada: { $digits }_   (Enter confirma, Esc cancela)
viewer-move = jugada { $number }/{ $total }
viewer-ended = fin
viewer-failed = falló; q para salir
viewer-paused = en pausa
viewer-thinking = pensando
viewer-playing = jugando
viewer-speed = { $speed } jugadas/s
viewer-no-wasted-move = no hay más jugadas nulas
viewer-no-fault = no hubo ningún fallo
viewer-nothing-typed = no escribiste ninguna jugada
lead-tied = empate
lead-left = la izquierda gana por { $gap }
lead-right = la derecha gana por { $gap }
key-space = espacio
key-home-end = Inicio Fin
key-page-up-down = RePág AvPág
key-pause = pausa
key-step = paso
key-speed = velocidad
key-go-to = ir a
key-first-last = extremos
key-quit = salir
key-wasted = jugada nula
key-fault = fallo
key-output = salida
key-new-piece = basura nueva
key-trail = rastro
key-heat = mapa de visitas
picture-title = Una partida de sweepbox
page-against = { $left } contra { $right }
page-play = Reproducir
page-pause = Pausa
page-back = Jugada anterior
page-forward = Jugada siguiente
page-move = Jugada
page-speed = Jugadas por segundo
page-next-wasted = Siguiente nula
page-fault = Fallo
page-heat = Mapa de visitas
page-score = Puntuación
page-score-chart = La puntuación a lo largo de las jugadas
page-gap = Ventaja de la izquierda, en puntos
page-fuel-per-move = Combustible por jugada
page-fuel-chart = El combustible que gasta cada jugada
page-output = Lo que escribió esta jugada
page-needs-script = Esta página necesita JavaScript para dibujar la partida.
page-legend = El cuadrado es el robot y los puntos son basura; los que tienen borde acaban de caer. Una jugada es nula si choca con la pared o no es una dirección.
page-board = El robot está en la fila { $row }, columna { $column }. Piezas de basura en el tablero: { $pieces }
page-wasted = jugadas nulas: { $count }
page-lost = puntos perdidos por solape: { $overlap } · en el tablero: { $left }
page-fuel = combustible: { $used } de { $limit }
page-visits = visitas a la casilla más roja: { $count }

## Mistakes in an instructor's files

class-empty = { $path } no contiene ninguna entrega
    .hint = debe contener un archivo .wasm o una carpeta por estudiante
class-several-downloads = { $path } contiene varias descargas de una clase: { $names }
    .hint = indica cuál hay que calificar; para añadir entregas tardías, califica la descarga más reciente en la misma carpeta de salida
class-other-game = { $count } de las { $of } entregas son del { $found }, y la rúbrica es del { $wanted }
    .hint = si es la descarga correcta, pon game = "{ $name }" al principio de la rúbrica
class-delete-game = si es la descarga correcta, borra de la rúbrica la línea game = "{ $name }"
class-most-are-gone = a esta descarga le faltan { $gone } de las { $of } entregas de la vez anterior, que se quedarían sin nota, y las demás se clasificarían solas; no se ha cambiado nada
    .hint = descarga toda la clase, con las entregas tardías; si de verdad ya no están, añade --partial
class-most-are-missing = la hoja dice que han entregado { $of } estudiantes, y a esta descarga le faltan { $missing }, así que el resto se clasificaría aparte
    .hint = descarga toda la clase; para calificar solo esta parte, añade --partial
class-bonus-holder-missing = la hoja dice que { $name } ha entregado, y a esta descarga le falta su trabajo, así que su bonificación pasaría a otra persona; no se ha cambiado nada
    .hint = descarga toda la clase; si de verdad ya no está, añade --partial
class-lateness-needs-worksheet = la rúbrica penaliza el retraso, y Moodle solo dice quién se retrasó en su hoja de calificaciones
    .hint = descárgala, con su columna Estado, e indícala con --worksheet; Moodle la ofrece al activar Hoja de calificaciones fuera de línea en los ajustes de la tarea
class-lateness-needs-deadline = la rúbrica penaliza el retraso, y esta descarga dice cuándo entregó cada estudiante, pero no quién se retrasó
    .hint = en la rúbrica, bajo [late], añade una línea como deadline = "2027-03-01T23:59+01:00"
class-deadline-needs-zone = las horas de esta descarga no son las del curso, así que quién se retrasó depende de la zona horaria del plazo de la rúbrica
    .hint = añade su diferencia respecto a UTC, como en deadline = "{ $deadline }+01:00"
class-fill-cut-short = { $file } tiene menos caídas que la mayoría de los llenados, lo que bajaría todas las notas
    .hint = si el archivo quedó a medias, cópialo otra vez; o sácalo de la carpeta
class-unreadable = { $path } no es una carpeta ni un zip que se pueda leer: { $cause }
    .hint = descárgalo otra vez, o descomprímelo e indica la carpeta; para una sola estrategia usa `sweepbox check`
rubric-line-form = cada línea es `clave = valor`, con el texto entre comillas y punto decimal; los comentarios empiezan con #
rubric-empty = { $file } está vacío
    .hint = para usar la rúbrica habitual, no indiques ningún archivo
rubric-syntax = esto no es TOML válido ({ $detail })
    .hint = { rubric-line-form }
rubric-unknown-key = `{ $key }` no es una clave de esta parte de la rúbrica
    .hint = una rúbrica admite { $known }
rubric-meant-table = ¿querías decir [{ $table }]?
rubric-meant-top-key = ¿querías decir `{ $name }`, al principio del archivo, antes de cualquier [sección]?
rubric-meant-key = ¿querías decir `{ $name }`, dentro de [{ $table }]? Ese encabezado no debe llevar # delante
rubric-not-a-table = `{ $key }` es una sección y no lleva valor
    .hint = escribe [{ $key }] en una línea aparte, y sus claves debajo
rubric-scale-above-cap = { $file }: la escala da notas por encima del máximo, que es { $cap }
    .hint = define tanto `scale` como `cap` dentro de [marks]
rubric-pass-above-cap = { $file }: la nota para aprobar supera el máximo de { $cap }
    .hint = en [marks], escribe `pass` como una nota, no como un porcentaje
rubric-too-many-criteria = una rúbrica admite como mucho { $most } criterios
    .hint = une varios en uno
rubric-bad-criterion-name = el nombre de un criterio necesita alguna letra o cifra, y como mucho { $longest } caracteres en una línea
    .hint = escribe un nombre corto y su valor, como "Generador de llenados" = 1.5
rubric-criterion-is-a-column = `{ $name }` ya es una columna de los ajustes
    .hint = dale otro nombre al criterio
rubric-criteria-alike = `{ $name }` se parece demasiado al criterio `{ $other }`
    .hint = haz que difieran en letras o cifras; las mayúsculas, las tildes y los signos no cuentan
rubric-bad-worth = el valor de `{ $name }` debe ser un número mayor que 0, y no superar la nota máxima de { $cap }
    .hint = escribe lo máximo que suma, como 1 o 0.5
adjustments-no-id = { $file } no tiene la columna `id`
    .hint = la primera fila da nombre a las columnas: { $columns }
adjustments-unknown-column = la columna { $number }, `{ $heading }`, es desconocida o está repetida
    .hint = la primera fila da nombre a las columnas: { $columns }
adjustments-unknown-id = ninguna entrega tiene el id `{ $id }`
    .hint = copia el id de gradebook.csv, donde un equipo tiene uno para todos sus miembros; solo el de quien no entregó nada sale de --worksheet
adjustments-repeated-id = `{ $id }` también está en la línea { $other_line }
    .hint = deja una sola fila por estudiante
adjustments-not-a-mark = el valor `{ $cell }` de la columna { $column } no es una nota de 0 a { $cap }
    .hint = escribe solo un número, o aumenta el `cap` de la rúbrica
adjustments-decimal-point = entre comas, escribe 0.5 en lugar de 0,5
adjustments-not-add = en `add`, `{ $cell }` no es un número de -{ $cap } a { $cap }
    .hint = escribe los puntos de nota que se suman, como 1.5, o que se restan, como -1
adjustments-not-of-criterion = en `{ $name }`, `{ $cell }` no es sí, no, ni un número de 0 a { $worth }
    .hint = escribe sí para darlo entero, no para no dar nada, o lo que suma
adjustments-not-days = en `days_late`, `{ $cell }` no es un número entero de 0 a { $most }
    .hint = cuenta cada día empezado, y escribe 0 para una prórroga
adjustments-not-yes-or-no = en `{ $column }`, `{ $cell }` no es sí ni no
    .hint = escribe sí o no, o déjalo vacío; { adjustments-decimal-point }
adjustments-numeric-comment = el comentario `{ $cell }` es un número
    .hint = escribe el comentario con palabras; { adjustments-decimal-point }
adjustments-split-decimal = a esta fila le sobra una celda, así que `{ $number }` puede ser una celda o dos
    .hint = quita la última coma, o pon la celda entre comillas
adjustments-name-of-another = { $name } tiene el id `{ $own_id }`, no `{ $id }`
    .hint = corrige el id, o el nombre
adjustments-no-reason = una nota fijada en `override` necesita un motivo, en palabras
    .hint = rellena la columna `reason`; si las celdas van separadas por comas, escribe 7.5 y no 7,5
adjustments-numeric-reason = el motivo `{ $reason }` es un número, y `override` está vacío
    .hint = pasa la nota a la columna `override`, y escribe el motivo en palabras
adjustments-no-such-file = `{ $file }` no corresponde a uno solo de los archivos de `{ $id }`
    .hint = son estos: { $files }
adjustments-file-not-played = aquí se elige un archivo distinto del que jugaron los fragmentos
    .hint = en su lugar, ejecuta `grade` sobre la carpeta ya unida
worksheet-download-again = descarga otra vez el archivo y no cambies nada en él
worksheet-unknown-kind = { $file } no es la hoja de calificaciones de Moodle ni la de Canvas
    .hint = se esperaban las columnas Identificador y Calificación, o Identifier y Grade, o Estudiante e ID
worksheet-no-grade-column = no hay ninguna columna Calificación ni Grade
    .hint = descarga otra vez la hoja, en español o en inglés
worksheet-scale-of-words = la tarea se califica con una escala de palabras, no con puntos
    .hint = cambia en Moodle su tipo de calificación a Puntuación, y descarga otra vez la hoja
worksheet-bad-id = `{ $cell }` no es el id de un estudiante
    .hint = { worksheet-download-again }
worksheet-bad-maximum = `{ $cell }` no es una calificación máxima
    .hint = { worksheet-download-again }
worksheet-no-assignment = ninguna columna es de una tarea
    .hint = crea la tarea en Canvas y exporta otra vez las calificaciones
worksheet-several-assignments = ¿a qué tarea van las notas?
    .hint = indica con --column una de estas: { $titles }
worksheet-other-system = la hoja es de { $system }, pero las entregas no, así que sus id no coinciden
    .hint = califica el zip tal como lo entrega { $system }
folder-holds-other-files = { $folder } contiene otros archivos, y no es la salida de una calificación anterior
    .hint = indica con --out una carpeta nueva o vacía
folder-in-use = otro sweepbox está usando { $folder }
    .hint = espera a que termine, o indica con --out otra carpeta
folder-damaged-file = { $file } está dañado: { $detail }
    .hint = restáuralo, o califica en una carpeta nueva
folder-fills-changed = los llenados de { $folder } no son los que figuran en su manifest.json
    .hint = califica otra vez, indicando los llenados con --fills o --seed
folder-scores-changed = las puntuaciones de { $file } no son las que se escribieron
    .hint = califica otra vez ese fragmento: solo se juega lo que falta
folder-edited-input = se ha editado { $file }, y el comando indica otro archivo que lo reemplazaría
    .hint = para conservar los cambios, quita esa opción, o cópialos a tu archivo y borra { $file }; para descartarlos, basta con borrarlo
folder-unclear-limit = el `{ $key }` de la rúbrica no es aquel con el que se jugó la vez anterior, y la carpeta no dice cuál es más reciente
    .hint = indica el valor que quieres con --{ $flag }; la carpeta lo conservará
folder-open-to-others = cualquier usuario de este equipo puede leer { $folder }, y no se puede cambiar, así que vería la semilla y las notas
    .hint = indica en --out una carpeta tuya
merge-nothing = no hay nada que unir
    .hint = indica las carpetas de salida de `grade --shard K/N`
merge-rubric-not-played = la rúbrica de la carpeta de salida tiene un `{ $key }` distinto del que usaron los fragmentos
    .hint = bórrala para usar la de ellos, o califica otra vez los fragmentos con ella
merge-other-input = los fragmentos no se calificaron con { $file }, que quedó ahí de una vez anterior
    .hint = para usar el de los fragmentos, bórralo; para conservarlo, edítalo, aunque solo sea con una línea vacía
merge-missing = faltan fragmentos: { $missing }
    .hint = califícalos y vuelve a unir
merge-unfinished = { $message }; no hay ningún fragmento terminado en { $folders }
merge-different-runs = { $first } y { $second } son fragmentos de ejecuciones distintas de `grade`: difieren en { $difference }
    .hint = califica otra vez todos los fragmentos con el mismo comando, salvo --shard y --out: solo se juega lo nuevo
shards-differ-fills = sus llenados
shards-differ-conditions = sus límites o sus símbolos
shards-differ-engine = su versión de sweepbox
shards-differ-compiler = el compilador
shards-differ-count = el número de fragmentos
shards-differ-build = --build
shards-differ-class = quién está en la clase, o qué entregó
shards-differ-inputs = su rúbrica o sus ajustes
shards-differ-results = los resultados de un mismo fragmento

## Why a submission has nothing to play

review-hand-in-wasm = entrega el .wasm que crea `sweepbox build`
review-hand-in-strategy = entrega la estrategia como pida el curso: su código fuente, o el .wasm que crea `sweepbox build`
review-hand-in-less = entrega solo la estrategia, sin carpetas de compilación ni otros archivos grandes
review-instructor-chooses = entrega solo uno; si no, quien califica indica cuál cuenta, en la columna `file` de adjustments.csv
review-other-work = { $message }, pero también está { $file }
review-may-build-elsewhere = { $message } (quizá compile con el compilador de quien lo entregó, así que decide una persona)
review-doubtful-build = el código compila, pero quizá no como se pretendía: { $doubt }
    .hint = deja una sola versión de cada archivo, y corrige los que no compilan
review-other-game = es del { $found }, no del { $wanted }
    .hint = entrega la estrategia que define `{ $entry }`
review-source-required = la rúbrica solo califica código fuente en C o C++, y esto no lo es: { $files }
    .hint = entrega los archivos .c o .cpp, y las cabeceras que incluyan
doubt-draft = es un borrador: se guardó, pero no se envió
doubt-not-submitted = la descarga trae sus archivos, pero la hoja dice que no se envió
doubt-no-team = comparten esta entrega todas las personas sin equipo; con --worksheet se ve quiénes son
doubt-no-team-named = comparten esta entrega todas las personas sin equipo: { $members }
doubt-unclear-owner = el nombre de su archivo también puede ser el del id { $other_id }
doubt-override-outdated = el trabajo cambió después de fijarle la nota { $mark }; edita el motivo de esa fila para mantenerla, o bórrala
doubt-days-late-unknown = llegó con retraso, pero no se sabe de cuántos días, o no son los mismos para todo su equipo; indícalos en `days_late`
doubt-lateness-unknown = nada que se entienda dice si este trabajo llegó con retraso; rellena `days_late`, o califica una descarga reciente (en Moodle, con una hoja reciente)
doubt-marked-as-absent = su fila de los ajustes se escribió cuando no había entregado nada; edita el comentario de esa fila para mantenerla, o bórrala
doubt-built-in-unplayed = no se pudo jugar la estrategia incluida { $name }, así que no se sabe quién la supera; califica otra vez, o sube el límite de tiempo
doubt-built-in-fails = supera a la estrategia incluida { $name }, pero esa no termina sus partidas con estos límites, así que quizá no merezca la bonificación; sube los límites, o quítala de `beats`
doubt-unread-status = no se entiende su estado en la hoja, así que puede ser un borrador: { $status }
doubt-shipped = es una copia de { $of }, que viene con sweepbox
doubt-source-differs = el módulo puntúa { $of_module } y el código que lo acompaña { $of_source }, así que uno puede ser antiguo; para calificar el código, indícalo en `file`
doubt-debug-module = el módulo se compiló con --debug, que gasta mucho más combustible; para calificar su código, indícalo en `file`
doubt-adjustment-outdated = el trabajo cambió después de escribir sus ajustes ({ $columns }); cámbialos o bórralos, o edita el motivo de esa fila para mantenerlos
doubt-bad-adjustment = no se puede aplicar la línea { $line } de los ajustes: { $message }; { $remedy }
doubt-typed-in-gradebook = se escribió { $cell } como su nota en gradebook.csv, que se rehace cada vez; ponla en `override`, o descártala con un nuevo `accept = yes`
doubt-criteria-open = le quedan criterios por corregir ({ $names }); rellena sus columnas de adjustments.csv
settle-accept = `accept = yes` le da un { $mark }
settle-accept-with-bonus = `accept = yes` le da un { $mark }, sin contar bonificaciones
settle-accept-before-criteria = `accept = yes` lo resuelve todo salvo sus criterios
settle-accept-build = `accept = yes` lo califica tal como se compiló
settle-choose = indica en `file` el que cuenta
settle-accept-again = su `accept` era para un trabajo anterior, o para otra duda; edita el motivo de esa fila para aceptar también esto
review-nothing = no se entregó nada
    .hint = { review-hand-in-strategy }
review-files-missing = la descarga menciona esta entrega, pero no trae sus archivos
    .hint = quien califica debe exportarla otra vez
review-too-many-files = la entrega tiene más de { $most } archivos
    .hint = { review-hand-in-less }
review-slow-to-read = descomprimir la entrega, o leer su código, llevó más de { $seconds } s
    .hint = { review-hand-in-less }
review-large-to-read = descomprimir la entrega, o leer su código, necesitó más de { $limit } de memoria
    .hint = { review-hand-in-less }
review-unpacks-too-large = la entrega ocupa más de { $limit } al descomprimirla
    .hint = { review-hand-in-less }
review-nested-too-deep = la entrega tiene más de { $most } niveles de archivos comprimidos, unos dentro de otros
    .hint = { review-hand-in-less }
review-archive-too-large = { $file } ocupa más de { $limit }
    .hint = { review-hand-in-less }
review-unreadable = no se puede leer { $file }: { $cause }
    .hint = entrega otra vez el archivo, en un zip nuevo y sin contraseña
review-chosen-unusable = el archivo elegido, { $file }, no es un módulo ni tiene nombre de C o C++
    .hint = quien califica debe cambiarle el nombre, o elegir otro
review-several-modules = hay { $count } módulos distintos: { $files }
    .hint = { review-instructor-chooses }
review-several-strategies = hay { $count } archivos que definen una estrategia: { $files }
    .hint = { review-instructor-chooses }
review-no-module = no hay ningún módulo .wasm, solo { $found }: { $files }
only-link = un enlace, que nunca se sigue
    .hint = pon en su lugar el archivo en sí
only-source = código fuente, que `grade --build` puede compilar
    .hint = { review-hand-in-wasm }
only-unbuilt = código fuente en Rust o en Zig, que hay que compilar antes
    .hint = compílalo con `sweepbox build` en tu propio equipo, y entrega el .wasm que genera
only-python = código Python, para el que el entorno aislado no tiene intérprete
    .hint = escribe la estrategia en C, C++, Rust o Zig
only-native-code = código nativo, que nunca se ejecuta
    .hint = { review-hand-in-strategy }
only-other-archive = un archivo comprimido que no es zip, 7z ni tar
    .hint = descomprímelo, o entrega un .zip
only-pdf = un PDF
    .hint = { review-hand-in-strategy }
only-unknown = archivos de tipo desconocido
    .hint = { review-hand-in-strategy }
review-plain-source = entrega el código fuente como texto sin formato
review-cannot-build = aquí no se pudo compilar el código fuente: { $message }; { $remedy }
    .hint = quien califica debe arreglarlo y calificar otra vez

## grade and merge, on the terminal

grade-compiled = entregas compiladas ahora: { $count }
grade-played = partidas jugadas ahora: { $count }
grade-kept = como la vez anterior en esta carpeta: { $flags }
shard-done = El fragmento { $share } está listo: { $graded } de { $class_size } { $class_size ->
        [one] entrega
       *[other] entregas
    }. `sweepbox merge` une los fragmentos.
warning-no-names = { $file } falta o está dañado, así que las entregas no tienen nombre; expórtalas otra vez
warning-not-confined = el compilador no está aislado: una entrega puede leer todo lo que tú puedes
warning-compiler-changed = el código de esta carpeta se compiló antes con el otro compilador, así que se compila todo de nuevo; el combustible y las notas pueden cambiar
warning-not-rubrics-compiler = la rúbrica fija el compilador, pero se usa el del sistema; puede que la clase haya visto otros errores y otro combustible
warning-conditions-changed = los límites, los símbolos o el motor no son los de la vez anterior, cuyos resultados no cuentan aquí
warning-fills-changed = los llenados no son los de la vez anterior, cuyo manifest.json se guarda en earlier/
warning-rubric-of-other-game = esta rúbrica es del otro juego; comprueba que la rúbrica y la estrategia son las correctas
warning-comments-are-private = la columna `comments` de los ajustes es solo para ti; llámala `comment` si debe verla el alumnado, o `notes` si no
warning-not-shards-input = { $file } no es el de los fragmentos: decide las notas, pero no los límites ni los archivos que se jugaron; bórralo para usar el de ellos
warning-earlier-results = no se puede leer el results.json anterior, así que no se indican las notas que cambian
warning-input-replaced = el { $file } de la carpeta de salida se reemplaza por el que indicaste, y se conserva en earlier/
layout-by-hand = manual
count-fills = { $count } { $count ->
        [one] llenado
       *[other] llenados
    }
count-games = { $count } { $count ->
        [one] juego
       *[other] juegos
    }
numbered-fill = llenado { $number }
numbered-game = juego { $number }
summary-heading = { $submissions } { $submissions ->
        [one] entrega
       *[other] entregas
    } (formato: { $layout }) con { $matches }
column-right = aciertos
column-rank = puesto
column-submission = entrega
column-status = estado
column-mark = nota
column-bonus = bonificación
column-could-be = podría ser
mean-with-par = { $mean } ({ $percent } del par)
summary-more = y { $count } más
summary-no-mark = sin nota
summary-review = Por revisar, sin nota: { $count } (resuelve cada caso en los ajustes y califica otra vez)
summary-nothing-needed = No hay nada por revisar.
summary-more-in-report = y { $count } más, en el informe
summary-in-report = { $title }: { $count }, en el informe
summary-notes = Conviene mirar
summary-unused = Archivos sin usar
summary-changed = Notas que cambiaron
summary-no-change = No cambió ninguna nota.
summary-new = nueva
summary-gone = ya no está entre las entregas
summary-only-in-worksheet = En la hoja, sin entrega (para poner una nota, añade ese id a adjustments.csv)
summary-only-submitted = Con entrega, pero no en la hoja
summary-missing-work = Entregaron, según la hoja, pero no están en la descarga (descarga otra vez las entregas)
summary-in-upload = En el archivo para subir
summary-copies-with-bonuses = Son iguales, y cada una recibe la bonificación de su puesto (escribe `no` en `ranked` para la copia, y su puesto pasa a otra)
summary-kept = Guardado en la carpeta de salida
summary-kept-edit = se había editado { $file }, que se escribe de nuevo; tu versión es { $copy }. Solo perdura lo que está en { $adjustments }
summary-kept-run = alguien de la vez anterior ya no está en la descarga; las notas y páginas de entonces están en { $copy }
summary-before-upload = Antes de subir la hoja
summary-upload = Para subir, con { $marks } { $marks ->
        [one] nota
       *[other] notas
    }: { $path }
summary-gradebook = Notas: { $path }
summary-report = Informe: { $path }
summary-sources = El código de toda la clase, para JPlag o MOSS: { $path }
summary-upload-once = Moodle solo la acepta una vez. Para subir notas de nuevo, descarga otra hoja y vuelve a calificar.
summary-feedback-zip = Para subir a Moodle como archivos de retroalimentación, después de la hoja: { $path }
summary-leaderboard = Para toda la clase: { $path }
summary-feedback = Para cada estudiante, solo su propia página: { $path }
upload-other-name = { $who } queda como estaba: la entrega con ese id está a nombre de { $submitted }
upload-held = { $who } está por revisar, y conserva el { $before } de la hoja
upload-replaced = { $who } tenía { $before } en la hoja, y ahora tiene { $grade }
upload-changed-by-hand = { $who } conserva el { $before } que alguien escribió; para ponerle { $grade }, vacía esa celda de la hoja; para que sus comentarios coincidan con esa nota, ponla en `override`
upload-locked = { $who } no recibe su { $grade }: la calificación está bloqueada, o anulada en el libro de calificaciones de Moodle; libérala allí y descarga otra vez la hoja
upload-not-assigned = { $who } no recibe su { $grade }: Canvas dice N/A, así que no tiene asignada la tarea, o aún es anónima; corrígelo allí y exporta otra vez el libro de calificaciones
upload-above-maximum = { $who } no recibe su { $grade }: el máximo de la hoja es { $maximum }; deja que se conviertan las notas, o fija una en `override`
upload-unread-time = { $who } queda como estaba: Moodle se saltaría la fila, porque no entiende la fecha `{ $cell }`; descarga otra vez la hoja, en español o en inglés, y úsala tal cual
upload-excused = { $who } tiene una exención, y la conserva
upload-comment-kept = { $who } conserva el comentario que alguien escribió; para poner el nuestro, vacía esa celda de la hoja
upload-used-before = esta hoja ya se usó. Si subiste aquellas notas, descarga una nueva: Moodle ignora las hojas antiguas, y forzarla borra las notas y los comentarios escritos después
upload-format-not-taken = Canvas solo admite UTF-8 con comas o punto y coma; exporta otra vez el libro de calificaciones y úsalo tal cual
upload-no-maximum = la hoja no indica un máximo, así que las notas siguen siendo sobre { $cap }
upload-unusual-format = el archivo conserva el separador y la codificación con que se guardó; indícalos al subirlo
reason-timeouts = { $reason }; se quedó sin tiempo { $timeouts } { $timeouts ->
        [one] vez
       *[other] veces
    }
reason-unplayed = { $reason }; tras quedarse sin tiempo { $timeouts } veces, dejó { $unplayed } sin jugar
note-late = se entregó fuera de plazo
note-days-late = se entregó fuera de plazo, con { $days } { $days ->
        [one] día
       *[other] días
    } de retraso
note-days-overruled = la plataforma cuenta { $reported } { $reported ->
        [one] día
       *[other] días
    } de retraso, y quien califica cuenta { $days }
note-unread-status = no se entiende una parte de su estado en la hoja: { $status }
note-may-play-natively = lo detuvo algo que es distinto en el entorno aislado, y quizá funcione en el equipo de quien lo entregó
note-overflow = un número se desborda en { $place }; un `long` tiene 32 bits en el entorno aislado, así que puede que juegue de otro modo en el equipo de quien la entregó
note-source-not-built = se calificó el módulo, pero no se pudo comparar con su código fuente: { $why }
note-source-differs = el módulo no juega como su código fuente: logra { $of_module }, y lo que se compila del código logra { $of_source }
note-override = nota fijada a mano: { $reason }
close-calls = Diferencias dudosas
close-call = La bonificación del puesto { $rank } puede deberse a la suerte: { $ahead } supera a { $behind } por { $points } puntos por partida, y { $why }.
close-call-answers = La bonificación del puesto { $rank } puede deberse a la suerte: { $ahead } supera a { $behind } solo por un { $points } de los juegos.
copies-heading = Posibles copias
copies-caution = Son indicios, no pruebas. Solo queda por revisar la copia de algo que viene con sweepbox. Hacer las mismas jugadas es el más débil: dos estrategias sencillas escritas por separado suelen jugar igual. Para sacar una copia de la clasificación, escribe no en `ranked`, en `adjustments.csv`. Para las copias disimuladas, pasa la carpeta `sources` a JPlag o MOSS, con `starter` como código base.
copies-shipped = Copia de { $of }, que viene con sweepbox
copies-starter = El código es la plantilla sin tocar
copies-identical-files = Archivos idénticos
copies-identical-code = Código idéntico, sin contar nombres ni comentarios
copies-same-moves = Solo las mismas jugadas en todos los llenados
copies-simple = { $count ->
        [one] 1 entrega juega
       *[other] { $count } entregas juegan
    } como la plantilla o como una estrategia incluida sencilla, lo que no indica copia

## The class's pages

report-title = Informe de la clase
report-private = Privado. La clase puede ver `handout/leaderboard.html`. Da a cada estudiante solo su propia página de `handout/feedback`.
report-run = { $matches }; formato: { $layout }; { $engine }.
report-submissions = { $count ->
        [one] entrega
       *[other] entregas
    }
report-held = aún sin nota
report-review = Por revisar
report-review-criteria = La que solo espera a sus criterios conserva su puesto.
report-review-how = No tendrán nota, ni puesto, hasta que decidas en `adjustments.csv` y califiques otra vez. Escribe `yes` en `accept` para dar la nota ordinaria, o fija una en `override`. Resolver una puede cambiar los puestos y las bonificaciones de otras.
report-means = Puntuaciones medias
report-histogram = Un histograma de las cifras de la tabla de abajo
report-bin = { $count } de { $from } a { $until }
report-marks = Notas
report-right = Porcentaje de juegos acertados
report-crowd = Puntuaciones medias desde { $from }, junto a las estrategias incluidas
report-pass-line = aprobado: { $mark }
report-passing = de las notas aprueba
report-median = nota mediana
report-quartiles = la mitad central
report-comment = comentario: { $comment }
report-search = Busca por nombre, id u observación
report-filter = Qué filas mostrar
report-show-all = Mostrar el resto
filter-all = Toda la clase
filter-held = Aún sin nota
filter-passing = Aprueban
filter-failing = No aprueban
filter-late = Con retraso
filter-faulty = Con algún fallo
filter-noted = Con observaciones
filter-unranked = Fuera de la clasificación
filter-overridden = Con nota fijada a mano
report-ranking = Clasificación
report-ranking-how = «Podría ser» es el intervalo de puestos que estas partidas no permiten distinguir, al 95 %, según pruebas pareadas corregidas por el tamaño de la clase. Abre una fila para ver sus archivos y el comando que repite su partida desde esta carpeta.
report-feedback = Comentarios
report-unused = Sin usar: { $files }
report-no-mark = revisar
report-rubric = Rúbrica
leaderboard-title = Clasificación
leaderboard-seed = Proceden de la semilla
leaderboard-could-be = «Podría ser» indica los puestos que podría haber logrado una estrategia con otra suerte.
leaderboard-pseudonyms = Tu seudónimo está en tu página de comentarios.
feedback-title = Comentarios para { $name }
feedback-out-of = sobre { $cap }
feedback-no-mark = Aún sin nota
feedback-instructor-decides = la decidirá tu docente
feedback-mean = puntuación media
feedback-rank = puesto, de { $total }
feedback-completed = partidas terminadas, de un total de { $total }
feedback-overridden = Esta nota la fijó tu docente.
term-score = por la puntuación
term-base-given = por el resto del trabajo
term-absent = sin entrega
term-rank = por el puesto { $rank }
term-beats = por superar a { $name }
term-criterion = de { $worth } por { $name }
term-add = por decisión docente
term-cap = por encima de la nota máxima de { $cap }
term-late = por { $days } { $days ->
        [one] día
       *[other] días
    } de retraso
term-floor = porque ninguna nota baja de 0
comment-mark = Nota: { $mark } sobre { $cap } ({ $sum }).
comment-overridden = Nota: { $mark } sobre { $cap }, fijada por tu docente.
feedback-file = El archivo calificado fue `{ $file }`.
feedback-file-built = El archivo calificado fue `{ $file }`, compilado con { $compiler }.
feedback-fills = Toda la clase jugó { $fills ->
        [one] el mismo llenado
       *[other] los mismos { $fills } llenados
    }. Un llenado es la lista de dónde cae la basura de una partida.
feedback-games = Toda la clase jugó { $count ->
        [one] el mismo juego
       *[other] los mismos { $count } juegos
    }. Se acierta un juego al salir de él, o al rendirse si no tiene salida.
feedback-pseudonym = En la clasificación eres `{ $pseudonym }`.
feedback-fuel = { fuel-meaning } Tus partidas gastaron { $mean } en promedio; el límite es { $limit }. Tu jugada más costosa gastó { $peak }; el límite es { $move_limit }.
feedback-note = Observación: { $note }.
feedback-not-played = Por qué no pudo jugar
feedback-runner-failed = no es culpa tuya: tu docente la calificará otra vez
feedback-first-fault = El primer fallo, en el { $which }
feedback-compiler-said = El compilador dijo:
feedback-board = El tablero en ese momento:
feedback-scores = Tus puntuaciones, llenado por llenado:
feedback-watch-fault = Para ver ese fallo:
feedback-watch-worst = Para ver tu peor partida:
feedback-play-games = Para jugar los mismos juegos:
feedback-right = de juegos acertados
feedback-comment = De tu docente
feedback-line-comments = Comentarios sobre tu código
feedback-comment-place = Sobre la línea { $line } de { $file }:
feedback-arithmetic = Cómo se calcula tu nota
feedback-your-mark = tu nota
feedback-unranked = Esta entrega queda fuera de la clasificación, así que no recibe bonificaciones.
feedback-what-was-graded = Qué se calificó
feedback-wrong-game = Un juego que salió mal
feedback-wrong-answers = Falla en { $wrong } de { $games } { $games ->
        [one] juego
       *[other] juegos
    }. Los juegos que se califican son secretos.
feedback-wrong-public-game = De los juegos públicos, que no cuentan para tu nota, el más pequeño en el que falla es { $game }:
feedback-way-out = Por aquí se sale, casilla a casilla desde la 0: { $cells }
feedback-no-way-out = No tiene salida, así que lo correcto es rendirse, sin dar antes un paso ilegal ni fallar.
feedback-trace-game = Para ver cada paso que das, guarda esas tres líneas como `data.txt` y ejecuta:
feedback-findings = Qué encuentra `sweepbox check`
feedback-no-findings = No encuentra ningún error.
feedback-no-more-findings = No encuentra nada más.
feedback-code-not-seen = Solo vio tu módulo, donde no se notan los errores de memoria. Para buscarlos, ejecuta `sweepbox check` con tu código C o C++.
feedback-fails-on = con { $situation }, falla { $headline }
situation-public-fill = el llenado público { $number }
feedback-versus = Frente a las estrategias incluidas
feedback-versus-how = Vienen con sweepbox, y jugaron las mismas partidas que tú.
feedback-you = tú
versus-better = la superas por { $by }
versus-worse = te supera por { $by }
versus-same = logra lo mismo que tú
versus-too-close = tan cerca que puede ser suerte
feedback-points = Adónde fueron tus puntos
points-a-match = puntos por partida
points-collected = recogidos
points-overlap = perdidos por solape (basura que cayó sobre otra)
points-left = quedaron en el tablero al final
points-after-failure = no llegaron a caer, porque un fallo terminó la partida
points-advice-failure = Corrige primero el fallo: termina la partida, y se pierden todos los puntos que faltaban.
points-advice-overlap = Cuanto más tiempo pasa una basura en el tablero, más fácil es que le caiga otra encima. Ambas pérdidas bajan con recorridos más cortos: no mires solo la pieza más cercana, sino también las que la rodean.
feedback-watch = Mira a tu robot
feedback-watch-public = Esta partida usa un llenado público, y no contó para tu nota. Para jugarla en tu equipo:

## The comments of a rubric file

rubric-comment-title =
    Una rúbrica de sweepbox. El alumnado puede verla: `sweepbox check --rubric ARCHIVO` prueba
    una estrategia con estos límites.
rubric-comment-language = El idioma de las páginas para el alumnado. Si no se indica, es el de quien califica.
rubric-comment-game = "robot" o "leap". Para el juego del salto, borra también `scale` y `bonuses`, y se usarán los suyos.
rubric-comment-fuel = El combustible mide el trabajo, cerca de una unidad por instrucción. 2e9 son 2000 millones.
rubric-comment-time = Segundos por partida. Es solo una salvaguarda: si se agotan, decide una persona.
rubric-comment-symbols = Robot, basura y casilla vacía.
rubric-comment-compiler =
    Con "pinned", todos compilan con el compilador de `sweepbox setup`, y el código que este
    rechaza obtiene 0 puntos. Si no, decide una persona, salvo que gcc también lo rechace.
rubric-comment-source = Con "required", solo se califica lo que se compila del C o C++, y nunca un .wasm.
rubric-comment-scale =
    Pares de una puntuación media y su nota, unidos por rectas. Moverse al azar da unos 1660 puntos,
    e ir siempre a la pieza más cercana, unos 4260.
rubric-comment-percent-scale =
    Pares de un porcentaje de aciertos y su nota, unidos por rectas. Rendirse siempre da 50,
    y saltar siempre lo más lejos posible, 70.
rubric-comment-bonuses = Se suman al puesto 1, al puesto 2, etc. Los totales iguales comparten puesto y bonificación.
rubric-comment-beats = Se suma por superar a una estrategia incluida más allá de la suerte. Solo cuenta la mayor.
rubric-comment-pass = La nota mínima para aprobar. Si no se indica, la mitad de la nota máxima.
rubric-comment-criteria = Lo que corrige una persona, y lo máximo que suma cada cosa. No hay nota hasta corregirlo todo.
rubric-example-criteria =
    Estilo = 1
    "Generador de llenados" = 1.5
rubric-comment-late = Lo que se resta por cada día de retraso empezado, después de aplicar la nota máxima.
rubric-comment-deadline = Para Blackboard y Gradescope, que no dicen quién se retrasó. Termina con la diferencia respecto a UTC.
rubric-comment-cap = La nota máxima, con la bonificación incluida.

## The course server

help-serve = Pone en marcha el sitio web de un curso, donde el alumnado escribe, juega y entrega
example-serve =
    Ejemplo: crea un curso en la carpeta curso; después abre el enlace que aparece
      sweepbox serve curso
value-address = DIRECCIÓN
help-serve-folder = La carpeta del curso; se crea si no existe
help-serve-listen = La dirección y el puerto donde escucha [si se omite: 127.0.0.1:8015]
help-serve-url = La dirección que usa el alumnado, como https://robots.example.edu [si se omite: la de --listen]
help-serve-new-link = Muestra un enlace docente nuevo, y anula el anterior. No inicia ningún servidor
help-serve-backup = Copia el curso en esta carpeta nueva, aunque esté en marcha. No inicia ningún servidor
help-serve-copy-to = Crea en esta carpeta un curso nuevo con estas tareas y sin sus personas. No inicia ningún servidor
expected-address = se esperaba una dirección y un puerto, como 127.0.0.1:8015
expected-url = se esperaba http:// o https:// y un nombre de servidor, sin ruta detrás, como https://robots.example.edu
serve-first-start = El curso está listo. No compartas este enlace: da acceso como docente, y solo se muestra ahora.
serve-started = El curso está en { $url }. Si se pierde el enlace docente: sweepbox serve { $folder } --new-link
serve-backed-up = La copia está completa. Para usarla: sweepbox serve { $folder }
serve-copied = El curso nuevo tiene todas las tareas, ocultas y sin fechas. Para iniciarlo: sweepbox serve { $folder }
serve-no-compiler = el alumnado solo podrá subir módulos, porque { $why }; ejecuta `sweepbox setup` y reinicia el servidor
serve-no-editor = el editor es un cuadro de texto sencillo; para tener uno mejor, ejecuta `sweepbox setup` y reinicia el servidor
serve-no-tls = sin https, cualquiera en la red puede leer los enlaces; pon un proxy delante e indica su dirección con --url
machine-database = no se puede usar la base de datos del curso ({ $file }): { $cause }
    .hint = comprueba el espacio libre y los permisos de la carpeta; si course.db está dañado, usa una copia de seguridad
machine-damaged-file = { $file } no está como se escribió
    .hint = recupéralo de una copia de seguridad
machine-grading-cut-short = esta calificación se interrumpió, por un reinicio o por falta de espacio
    .hint = califica otra vez
server-lost-database = { $file } falta o está vacío, aunque en esta carpeta ha habido un curso
    .hint = sirve una copia de seguridad, o pon aquí su course.db; para un curso nuevo, indica otra carpeta
server-no-rubric = falta { $file }
    .hint = vuelve a ponerlo; con el servidor en marcha, guardar la rúbrica en su página lo escribe de nuevo
server-in-use = otro servidor está usando { $folder }
    .hint = detenlo antes, o indica otra carpeta
server-no-course = { $folder } no contiene ningún curso
    .hint = indica la carpeta con la que se inició `sweepbox serve`
server-backup-exists = { $folder } ya existe
    .hint = indica una carpeta nueva para cada copia
server-cannot-listen = el servidor no puede escuchar en { $address }: { $detail }
    .hint = puede que otro programa use ese puerto; prueba con --listen 127.0.0.1:8016
refused-not-signed-in = no has iniciado sesión
    .hint = abre el enlace personal que recibiste, o la actividad en Moodle o Canvas
refused-dead-link = este enlace no funciona
    .hint = comprueba que se copió entero, o pide uno nuevo a tu docente
refused-page-of-another = otra persona ha entrado en este navegador desde que se cargó esta página
    .hint = no se hizo nada; abre otra vez tu propio enlace, y vuelve a esta página
refused-only-instructor = esto es solo para docentes
    .hint = elige una página del menú
refused-only-staff = esto es solo para el equipo docente
    .hint = elige una página del menú
refused-only-students = esto es solo para estudiantes
    .hint = el equipo docente no recibe nota
refused-cross-site = esta petición no viene de las páginas del curso
    .hint = vuelve a cargar la página, y envíala desde ahí
refused-not-found = no hay nada en esta dirección
    .hint = puede que se haya borrado; comprueba la dirección, o elige una página del menú
refused-wrong-method = esta dirección no admite ese tipo de petición
    .hint = elige una página del menú
refused-malformed = no se entiende la petición
    .hint = vuelve a cargar la página; un programa debe enviar un formulario o un objeto JSON
refused-too-large = esto supera el límite de { $limit }
    .hint = envía solo la estrategia, sin carpetas de compilación ni otros archivos grandes
refused-too-slow = la petición llegó demasiado despacio, y no se recibió
    .hint = comprueba tu conexión y envíala otra vez
refused-too-often = has enviado demasiadas, y esta no se recibió
    .hint = vuelve a intentarlo dentro de { $seconds } s
refused-too-many-downloads = acabas de descargar tus datos varias veces
    .hint = vuelve a intentarlo dentro de { $minutes } min
refused-busy = el servidor está muy ocupado, y esto no se recibió
    .hint = envíalo otra vez en un momento
refused-not-kept = el servidor ha fallado, y no guardó nada de esta petición
    .hint = no es culpa tuya; inténtalo otra vez, y avisa a tu docente si sigue ocurriendo
refused-closed = la tarea está cerrada
    .hint = solo tu docente puede darte más tiempo
refused-no-files = no se envió ningún archivo
    .hint = elige tu código o tu .wasm; un programa envía cada uno en un campo multipart llamado `file`
refused-too-many-files = una entrega puede tener { $most } archivos como máximo
    .hint = ponlos en un solo zip
refused-repeated-file = dos de los archivos se llaman { $name }
    .hint = envía cada uno una vez, o pon las carpetas en un solo zip
refused-over-quota = con esta, tus entregas ocuparían más de { $limit } en total
    .hint = envía solo el código fuente, que ocupa mucho menos, o elige una entrega anterior
refused-already-running = tu prueba anterior no ha terminado
    .hint = espera a que termine, y prueba otra vez
refused-run-too-long = la prueba tardó más de { $seconds } segundos, y se detuvo
    .hint = una entrega dispone de más tiempo; busca un arreglo muy grande o un bucle lento
refused-no-compiler = este servidor no tiene compilador
    .hint = compila tu estrategia con `sweepbox build`, y sube el .wasm
refused-bad-id = `{ $id }` no puede ser un id
    .hint = un id tiene hasta { $most } letras, cifras y . _ @ -, y va antes del nombre, como en 123,Ana López
refused-bad-name = hace falta un nombre, de { $most } caracteres como máximo
    .hint = en una lista, va después del id
refused-bad-email = `{ $email }` no es un correo electrónico
    .hint = escribe uno como ana@example.edu, o déjalo vacío
refused-unknown-headings = esta línea puede ser un título, o unos encabezados que no se reconocen
    .hint = empieza la lista con una línea como id,nombre,correo, en el orden de sus columnas
refused-above-headings = esta línea puede ser de un estudiante, y está encima de los encabezados
    .hint = ponla debajo, o bórrala
refused-other-columns = esta línea puede tener otras columnas que un id, un nombre y un correo, en ese orden
    .hint = empieza la lista con una línea que nombre sus columnas, como id,nombre,grupo,correo
refused-name-before-id = el nombre es un número, así que las columnas pueden estar al revés
    .hint = pon primero el id, o empieza la lista con una línea como nombre,id
refused-id-taken = ya hay alguien con el id `{ $id }`
    .hint = si perdió su enlace, dale uno nuevo desde su página
refused-repeated-id = el id `{ $id }` está dos veces en la lista
    .hint = deja una línea por estudiante
refused-no-students = la lista no tiene a nadie
    .hint = escribe una línea por estudiante, como 123,Ana López, o elige una hoja de calificaciones
refused-roster-full = un curso puede tener { $most } estudiantes como máximo
    .hint = reparte la clase en varios cursos
refused-has-submissions = es la primera tarea, o el alumnado ha entregado trabajo en ella, así que no se puede eliminar
    .hint = ocúltala
refused-unknown-zone = `{ $zone }` no es una zona horaria
    .hint = elige una de la lista, como Europe/Madrid
refused-bad-time = `{ $text }` no es una fecha con hora
    .hint = indica las dos, como 2027-03-01 23:59
refused-unclear-time = la hora cambia el { $text }, así que ese momento ocurre dos veces o ninguna
    .hint = elige una hora más tarde
refused-closes-first = la tarea se cerraría antes de su fecha límite
    .hint = ciérrala en la fecha límite o después
refused-changed-elsewhere = esto se cambió en otra pestaña, o lo cambió otra persona, desde que se cargó esta página
    .hint = no se hizo nada; vuelve a cargar la página para ver cómo está ahora
refused-work-changed = la entrega o los ajustes de esta persona han cambiado desde que se cargó esta página
    .hint = no se guardó nada; vuelve a cargar la página, y mira qué cuenta ahora
refused-set-aside = tu docente ha apartado esta entrega, así que no se juega ni cuenta
    .hint = entrega otra, o pregunta a tu docente
refused-damaged = los archivos de la entrega { $id } están dañados en el servidor: ya no son los de su recibo
    .hint = no es culpa de quien entregó, y no supone un 0; vuelve a entregarlos, o pide que se restaure una copia de seguridad
refused-unknown-column = `{ $column }` no es una columna de los ajustes
    .hint = son: { $known }
refused-no-files-kept = esta calificación es de una versión anterior de sweepbox, y no se conservaron sus archivos
    .hint = sus notas siguen valiendo; califica otra vez para tener una con todos sus archivos
refused-daily-limit = las entregas puntuadas al día deben ser un número entero de 0 a { $most }
    .hint = corrígelo, y guarda otra vez
refused-nothing-to-grade = todavía no hay ninguna entrega
    .hint = califica cuando haya entregas
refused-already-grading = la clase se está calificando ahora
    .hint = espera a que termine
refused-not-graded = esa calificación no ha terminado, o ha fallado
    .hint = vuelve a cargar la página de notas
refused-not-confirmed = hay avisos sin confirmar
    .hint = vuelve a cargar la página, léelos y marca la casilla; un programa envía `confirm`
refused-not-ticked = esto no se puede deshacer, y su casilla no está marcada
    .hint = márcala y vuelve a enviarlo
refused-bad-json = no se puede leer el JSON: { $detail }
    .hint = envía un objeto con los campos que indica el manual
refused-bad-assignment-id = `{ $id }` no puede ser el id de una tarea
    .hint = un id tiene hasta { $most } letras sin tilde, cifras, _ y -
refused-too-many-assignments = un curso puede tener como máximo { $most } tareas
    .hint = empieza otro curso
refused-title-taken = una tarea necesita un título que no tenga otra
    .hint = ponle uno como Práctica 2
refused-long-title = un título o el nombre de un equipo puede tener como máximo { $most } caracteres
    .hint = acórtalo
refused-opens-last = la tarea se abriría después de su fecha límite
    .hint = ábrela antes
refused-bad-team-line = esta línea no tiene dos puntos tras el nombre del equipo
    .hint = escríbela como Pareja 1: 123, 124
refused-bad-team-name = el nombre `{ $name }` está vacío, o lo tienen dos equipos
    .hint = da a cada equipo un nombre y una línea propios
refused-team-too-large = `{ $name }` tiene más de { $most } integrantes
    .hint = un equipo entrega un solo trabajo, así que una clase entera no lo es
refused-unknown-member = en `{ $name }`, `{ $id }` no es el id ni el correo de un único estudiante
    .hint = copia su id de la lista de estudiantes, o inscríbelo antes
refused-in-two-teams = `{ $id }` aparece por segunda vez, en `{ $name }`
    .hint = cada estudiante solo puede estar en un equipo
refused-unclear-student = puede que { $name } ya esté en la lista con otro id, y ningún correo lo aclara
    .hint = carga este archivo en la página de estudiantes de la tarea, e indica allí quién es quién; o corrige el nombre o el correo de esa persona
refused-unknown-student = ningún estudiante tiene el id `{ $id }`
    .hint = elige uno de la lista, o déjalo vacío si es alguien nuevo
refused-two-rows-of-one = esta fila y otra anterior se toman por la misma persona, `{ $id }`
    .hint = da a cada fila el id de un estudiante distinto
refused-email-taken = el estudiante `{ $id }` ya tiene ese correo
    .hint = compruébalo, o corrige antes el suyo
refused-teams-change-work = con estos equipos contaría otra entrega, o ninguna, para { $names }
    .hint = no se ha guardado nada; para seguir, marca la casilla y guarda de nuevo
refused-marked-meanwhile = se ha corregido con { $marks } desde que se cargó esta página
    .hint = eso se mantiene; para cambiarlo, vuelve a cargar la página
refused-nothing-to-correct = no se ha enviado ni un nombre ni un correo
    .hint = envía `name`, `email` o ambos
refused-bad-role = no se puede dar ese rol
    .hint = el equipo docente es `instructor` o `assistant`
refused-own-access = no puedes cambiar tu propio rol ni tu enlace, ni el rol de quien creó el curso
    .hint = pídeselo a otro docente
refused-bad-criterion-marks = `{ $cell }` no es un número de 0 a { $worth }
    .hint = corrígelo, o bórralo para dejar el criterio pendiente
refused-bad-comment = un comentario necesita un texto, de { $most } caracteres como máximo
    .hint = escríbelo, o cancela
refused-too-many-comments = una entrega puede tener como máximo { $most } comentarios
    .hint = junta algunos
refused-comment-of-another = solo quien lo escribió o un docente puede cambiar un comentario
    .hint = añade uno propio
language-name = Español
error-page-title = Error
form-save = Guardar
form-saved = Guardado.
menu-skip = Ir al contenido
menu-assignment = Tarea
menu-editor = Editor
menu-submissions = Entregas
menu-mark = Nota
menu-course = Curso
menu-students = Estudiantes
menu-grading = Notas
menu-instructor = Docente
menu-leave = Salir
menu-assignments = Tareas
menu-settings = Opciones
menu-progress = Progreso
menu-marking = Corrección
menu-staff = Equipo docente
menu-log = Registro
role-student = estudiante
role-assistant = ayudante
role-instructor = docente
role-former = sin acceso
person-name = Nombre
person-email = Correo
view-student = Ver como estudiante
view-as-student = Ves el sitio como un estudiante. Lo que entregues no recibe puesto ni nota.
view-back = Volver a las páginas docentes
view-hidden = El alumnado aún no puede ver esta tarea.
dates-opens = Se abre el { $time }.
page-left-behind = Esta página es de alguien que ya no tiene la sesión abierta en este navegador, así que no puede hacer nada.
page-go-on = Salir de ella
switch-title = Ese enlace es de { $offered }
switch-how = En este navegador está abierta la sesión de { $name }, y continuar la cierra. Para tener las dos a la vez, abre el enlace en una ventana privada.
switch-stay = Mantener la sesión
switch-go = Salir, y continuar como { $offered }
switch-launch-title = Moodle o Canvas dice que eres { $offered }
switch-launch-how = En este navegador está abierta aquí la sesión de { $name }.
switch-own-how = Si esa cuenta es la tuya, indícalo, y a partir de ahora entrarás como docente desde la actividad.
switch-own = Soy { $offered }
dates-no-deadline = Todavía no hay fecha límite.
dates-deadline = La fecha límite es { $time }.
dates-past = La fecha límite fue { $time }, así que las nuevas entregas llegan con retraso.
dates-closes = No se admite nada después de { $time }.
dates-closed = La tarea se cerró el { $time }.
rules-robot-title = El robot barrendero
robot-name = juego del robot
rules-leap-title = El juego del salto
leap-name = juego del salto
rules-start = Abrir el editor
rules-heading = Reglas
rules-robot =
    Escribe la función de movimiento `dir_t fdm(char **board)`. Se llama una vez por jugada, y devuelve 0 para arriba, 1 para derecha, 2 para abajo o 3 para izquierda.
    El tablero es de 15 por 15, como `board[fila][columna]`. El robot es `{ $robot }`, la basura es `{ $garbage }` y una casilla vacía es `{ $empty }`. El robot empieza arriba a la izquierda.
    Una partida tiene 1000 jugadas, y cada diez jugadas caen cinco basuras. Un llenado es la lista de dónde caen.
    Cada basura que recoge el robot vale 10 puntos, así que el máximo es 5000. La que cae sobre otra se pierde.
    Una jugada contra la pared es nula. Un fallo, como dividir por cero, termina la partida, y se conservan los puntos logrados.
rules-leap =
    Un juego es una fila de `n` casillas, cada una 0 (libre) o 1 (obstáculo), y un salto `leap`. Empiezas en la casilla 0, y ganas al pasar de la última.
    Escribe `int leap_move(const char *cells, int n, int leap, int position)`. Devuelve 0 para avanzar, 1 para retroceder, 2 para saltar `leap` casillas o 3 para rendirse.
    Solo puedes caer en un 0, y nunca antes de la casilla 0.
    Se acierta un juego al salir de él, o al rendirse si no tiene salida. Un paso ilegal, un fallo o más de 4n + 16 pasos nunca aciertan.
rules-limits = Límites
rules-fuel = Combustible por partida
rules-fuel-per-move = Combustible por jugada
rules-memory = Memoria
rules-past-a-limit = Superar un límite termina la partida.
rules-mark = Tu nota
rules-scale = Entre dos filas, la nota sube de forma proporcional.
rules-rank-bonuses = Los primeros puestos suman, por orden: { $bonuses }.
rules-beats = Superar con claridad a una estrategia incluida suma la mayor de estas: { $beats }.
rules-cap = La nota máxima es { $cap }.
rules-late = Cada día de retraso empezado resta { $marks }.
rules-source-required = Solo se califica código fuente en C o C++, nunca un .wasm.
rules-criteria = También se lee tu código, y puede sumar:
team-own = Tu equipo es { $team }: { $members }. Las entregas, su límite diario y la nota son comunes.
rules-matches = Tres grupos de partidas
rules-public = Las públicas son las que juega el editor, tantas veces como quieras:
rules-leaderboard = Las de la clasificación son secretas, y solo ves tu resultado. Las juegan hasta { $count } de tus entregas cada 24 horas.
rules-final = Las finales deciden tu nota. Se sortean solo al empezar a calificar.
rules-at-home = Para trabajar en tu equipo con sweepbox, con los mismos límites, necesitas este archivo:
editor-no-compiler = Este servidor no tiene compilador. Compila tu estrategia con `sweepbox build`, y sube el .wasm en Entregas.
editor-needs-script = El editor necesita JavaScript. Sin él, sube tu archivo en Entregas.
editor-is-plain = Este servidor solo tiene un cuadro de texto sencillo.
editor-keys = Ctrl+Intro prueba. Esc sale del editor.
editor-saved = Guardado
editor-saving = Guardando…
editor-not-saved = Sin guardar
editor-offline = no hay conexión con el servidor
editor-playing = Compilando y jugando…
editor-queued = Esperando tu turno. Pruebas antes de la tuya:
editor-checking = Buscando errores…
editor-lost = El servidor perdió esta prueba. Repítela.
editor-line = Línea
editor-sure = ¿Sustituir tu texto por la plantilla? Seguirá en Versiones anteriores.
editor-start-again = Empezar de nuevo
editor-two-texts = Este archivo cambió en otra pestaña o en otro dispositivo. ¿Qué texto quieres? El otro seguirá en Versiones anteriores.
editor-keep-this = Conservar este
editor-load-other = Cargar el otro
editor-took-newer = Este es el texto más reciente, de otra pestaña u otro dispositivo. El anterior está en Versiones anteriores.
editor-kept-other = Este navegador tenía otro texto de este archivo. Está en Versiones anteriores.
editor-versions = Versiones anteriores
editor-version = { $time } · { $lines } { $lines ->
        [one] línea
       *[other] líneas
    }
editor-no-versions = Todavía no hay ninguna. Se guarda una cada pocos minutos, y siempre que se borra mucho.
editor-go-back = Volver a esta
editor-close = Cerrar
editor-versions-how = Tu texto actual también quedará aquí.
# Lo que dice el propio editor de código: su clave, dos puntos y el texto.
editor-ace =
    editor.scroller.aria-roledescription: editor
    editor.scroller.aria-label: Tu código. Intro empieza a escribir, y Escape sale
    editor.gutter.aria-roledescription: margen
    editor.gutter.aria-label: El margen. Intro y las flechas llegan a sus marcas, y Escape sale
    text-input.aria-roledescription: editor
    text-input.aria-label: Línea $0
    search-box.find.placeholder: Buscar
    search-box.find-all.text: Todas
    search-box.replace.placeholder: Sustituir por
    search-box.replace-next.text: Sustituir
    search-box.replace-all.text: Todas
    search-box.toggle-replace.title: Sustituir también
    search-box.toggle-regexp.title: Expresión regular
    search-box.toggle-case.title: Distinguir mayúsculas
    search-box.toggle-whole-word.title: Solo palabras enteras
    search-box.toggle-in-selection.title: Solo en la selección
    search-box.search-counter: $0 de $1
    error-marker.good-state: No hay ningún error marcado
    gutter.annotation.aria-label.error: Un error en la línea $0
    gutter.annotation.aria-label.warning: Un aviso en la línea $0
    gutter-tooltip.aria-label.error.singular: error
    gutter-tooltip.aria-label.error.plural: errores
    gutter-tooltip.aria-label.warning.singular: aviso
    gutter-tooltip.aria-label.warning.plural: avisos
    inline-fold.closed.title: Mostrar estas líneas
editor-run = Probar
editor-fill = Llenado
editor-rival = Rival
editor-no-rival = ninguno
editor-submit = Entregar
editor-welcome = Pulsa Probar para verla jugar
editor-welcome-how = Tu texto se guarda mientras escribes, pero solo se entrega al pulsar Entregar. Lo que escribas con printf aparece junto a cada jugada.
editor-log = Lo que dijo el compilador
editor-staff-see = El equipo docente puede ver tu borrador y tus pruebas.
editor-own-draft = Tu equipo no ve tu borrador. El equipo docente sí, y también tus pruebas.
practice-score = { $score } de { $possible } puntos, en el llenado público { $number }
practice-right = { $right } aciertos en { $games } juegos públicos
practice-stopped-early = La prueba se detuvo antes de tiempo, con { $right } aciertos en los primeros { $played } juegos
practice-stopped-why = Agotó el combustible o el tiempo en { $slow } juegos, así que no se probaron los demás. Una entrega sigue hasta los { $games }.
practice-rival-right = Tu rival acierta { $right }, y sus pasos aparecen después de los tuyos.
practice-smallest = Abajo está, paso a paso, el juego más pequeño que salió mal.
practice-time-is-short = una prueba solo dispone de unos segundos, y una entrega de más; busca un bucle lento, o repítela si el servidor está ocupado
practice-output-cut = Escribió tanto que su salida se omite desde la jugada { $at_move }.
practice-checked = { $count ->
        [0] Al jugarla con comprobaciones no apareció ningún error.
       *[other] Al jugarla con comprobaciones apareció lo que se indica arriba.
    }
practice-nothing-else = Al jugarla con comprobaciones no apareció nada más.
looked-at-moves = Las comprobaciones vigilaron { $moves } jugadas en total, así que puede quedar un error que necesite otra situación.
looked-at-the-start = Trabaja tanto que las comprobaciones se detuvieron pronto, tras { $moves } jugadas en total. Las jugadas posteriores no se miraron.
looked-not-at-code = No se buscaron errores de memoria, porque para eso hace falta código C o C++ que compile con comprobaciones.
practice-not-checked = No hubo tiempo para buscar errores. Entrégala para que se busquen.
column-received = recibida
column-score = puntuación
column-counts = para la nota
column-student = estudiante
column-email = correo
column-team = equipo
column-comments = comentarios
column-when = cuándo
column-who = quién
column-what = qué
row-late = { $days } { $days ->
        [one] día
       *[other] días
    } de retraso
row-queued = en espera
row-playing = jugando
row-set-aside = apartada
row-damaged = dañada en el servidor
row-held = { $status }, y queda por revisar
status-completed = terminada
status-out-of-fuel = agotó el combustible
status-crashed = se detuvo por un error
status-exited = terminó el programa
status-memory-limit = agotó la memoria
status-timeout = tardó demasiado
status-rejected = no se puede jugar
history-empty = Todavía no hay ninguna entrega.
history-counts = Cuenta esta
history-choose = Que cuente esta
history-is-chosen = Cuenta la que elegiste, aunque entregues más.
history-use-latest = Que cuente la última
history-latest-counts = Cuenta la última, salvo que elijas otra.
history-upload = Subir una entrega
history-upload-what = Tus archivos de C o C++, un archivo comprimido con ellos, o un `.wasm`
history-upload-limits = Hasta { $size } y { $files } archivos.
history-scored-left = Entregas que aún pueden puntuarse hoy: { $count }. Las demás también valen para la nota.
submission-title = Entrega { $id }
submission-files = archivos
submission-counts = Esta es la entrega que cuenta.
submission-counts-unplayed = Esta es la que cuenta, y no se puede jugar. Vuelve a entregar.
submission-does-not-count = Cuenta otra entrega, no esta.
submission-repeated = Son los mismos archivos de tu última entrega, así que este es su recibo.
submission-worth-less = Tal como está, esta vale { $by } menos de nota que la entrega { $id }, contando cualquier retraso.
submission-loses-more = Por el retraso, esta pierde { $by } más de nota que la entrega { $id }.
submission-choose-earlier = Que cuente la entrega { $id }
submission-stopped-early = Se dejó de jugar antes de tiempo, porque varias partidas tardaron demasiado. Las últimas { $unplayed } de las { $matches } no se jugaron, y aquí no puntúan.
submission-rejudge = Jugarla otra vez
submission-set-aside = Apartar
submission-set-aside-how = Se conservaría, pero no se jugaría ni contaría.
submission-bring-back = Recuperarla
submission-held = No tendrá nota hasta que tu docente la revise:
held-source-differs = el .wasm no juega como el código que lo acompaña, así que uno de los dos puede ser antiguo
    .hint = entrega solo el código, o vuelve a compilar el .wasm
held-debug-module = el .wasm se compiló para depurar, lo que gasta mucho más combustible
    .hint = entrega su código, o una compilación normal
held-shipped = es una copia de { $of }, que viene con sweepbox
    .hint = entrega una estrategia propia
held-timeout = tardó demasiado, quizá porque el servidor estaba ocupado
    .hint = se volverá a intentar; si sigue igual, entrega algo más ligero
held-not-played = no se puede jugar tal como está
    .hint = corrige lo que se indica, y vuelve a entregarla
held-other = puede que en tu equipo juegue de otra forma que aquí
    .hint = corrige lo que muestran las partidas públicas, y vuelve a entregarla
submission-safe = Ya está recibida y guardada. Puedes cerrar esta página.
submission-machine-failed = Ya está recibida y guardada. El servidor no pudo jugarla, lo que no es culpa tuya, y volverá a intentarlo.
submission-score = en las partidas de la clasificación
submission-mark = nota provisional, sobre { $cap }
submission-provisional = Esa nota no incluye bonificaciones ni retrasos. Se califica con otras partidas, así que variará un poco.
submission-without-criteria = Tampoco incluye lo que sume tu código cuando se lea.
submission-of-staff = Es una prueba del equipo docente, así que no recibe puesto ni nota.
submission-mark-source = Corregir el código
submission-not-scored = Superó el límite diario, así que solo jugó las partidas públicas. Aun así puede contar para la nota.
submission-findings = Qué muestran las partidas públicas
submission-findings-to-come = Buscando errores… Las puntuaciones van primero, así que tarda más cuando muchos entregan a la vez.
submission-not-checked = No se pudieron jugar a tiempo.
submission-no-findings = No se encontró ningún error ni fallo.
submission-fails-in-secret = Solo falla en una partida secreta, que no se puede mostrar. Piensa en casos que quizá no aparezcan en las públicas.
submission-match = Una partida pública
live-board-how = Todas las entregas juegan las mismas { $matches } partidas secretas. Esta página se actualiza sola.
live-board-empty = Todavía no se ha puntuado ninguna entrega.
live-board-built-in = (incluida)
live-board-luck = ≈ indica que la diferencia con el puesto anterior puede ser solo suerte.
live-board-of-another = † es la puntuación de otra entrega, porque la que cuenta no tiene ninguna.
live-board-shows-another = Tu fila muestra la entrega { $id }. No es la que cuenta, que aquí no tiene puntuación.
live-board-unranked = Tu docente te ha sacado de la clasificación.
live-board-cut = De { $students } estudiantes, solo se muestran los primeros puestos y los cercanos al tuyo.
projector-show = Mostrar en un proyector
projector-entries = { $count } en la clasificación
mark-not-yet = Las notas aún no se han publicado. La tuya aparecerá aquí, con comentarios.
mark-none = Las notas están publicadas, y no hay ninguna para ti. Consulta a tu docente.
mark-nothing-handed-in = Las notas están publicadas. No tienes ninguna, porque no has entregado nada.
mark-download = Descargar esta página
course-first-step = El curso está abierto. Añade a tus estudiantes y envía a cada cual su enlace, o deja que entren desde Moodle o Canvas.
course-rubric-not-in-force = No se puede usar el archivo de la rúbrica, así que sigue vigente la última correcta.
course-last-failure = El último fallo del servidor fue el { $time }:
course-database-damaged = La base de datos del curso está dañada. Detén el servidor, conserva su carpeta y sirve una copia de seguridad.
course-damaged = Los archivos de estas entregas están dañados, así que al calificar quedan por revisar. Restaura una copia de seguridad, o vuelve a pedirlos:
course-students = estudiantes
course-have-submitted = han entregado
course-to-judge = entregas por jugar
course-runs-waiting = pruebas en espera
course-queue = La cola
course-to-check = puntuadas, por revisar
course-to-rejudge = por repetir
course-dates = Fechas y clasificación
course-close-now = Cerrar ahora
course-title = Título
course-opens = Apertura
course-opens-how = El alumnado no la ve hasta entonces. Si se deja vacío, ya está abierta.
course-hidden = Ocultarla al alumnado, hasta que desmarques esto o le pongas una hora de apertura
course-more = Más
course-remove = Eliminar esta tarea
course-remove-sure = Se borran su carpeta, con la rúbrica, el texto y las imágenes, y todos sus borradores
course-time-zone = Zona horaria
course-time-zone-how = Todas las horas se leen en sus relojes, así que cambiarla mueve la fecha límite y las prórrogas.
course-deadline = Fecha límite
course-deadline-how = Lo que llegue después de ese minuto va con retraso.
course-closes = Cierre
course-closes-how = Después no se admite nada, ni se cambia la entrega elegida. Si se deja vacío, sigue abierta.
course-scored-a-day = Entregas puntuadas al día
course-scored-a-day-how = Por estudiante o equipo. Se admiten más, pero no entran en la clasificación.
course-shows-names = Mostrar los nombres reales en la clasificación
course-server = Este servidor
course-compiler = Compila con { $version }.
course-no-compiler = El alumnado solo puede subir módulos, porque { $why }. Ejecuta `sweepbox setup` y reinicia el servidor.
course-no-editor = El editor es un cuadro de texto sencillo. Para tener uno mejor, ejecuta `sweepbox setup` y reinicia el servidor.
course-export = Descargar todas las entregas que cuentan
rubric-page-how = Es el `rubric.toml` de la carpeta de la tarea. Se comprueba al guardar. Si cambias el juego, un límite o la compilación, todas las entregas se vuelven a jugar en segundo plano.
rubric-page-lapsed = Algunos puntos que se dieron en estos criterios no cuentan con esta rúbrica: { $names }. Se conservan, y vuelven a contar si el criterio recupera su nombre y su valor.
text-title = El enunciado
text-edit = Editar el enunciado
text-how = Es Markdown, y aparece antes de las reglas. El alumnado no ve un `<!-- comentario -->`. Las imágenes van en la carpeta de la tarea.
text-see = Verlo
text-for-all = Para todo el mundo
text-in-language = En su lugar, para un idioma: { $language }
roster-add = Añadir estudiantes
roster-paste = Una línea por estudiante, con un id, un nombre y, si quieres, un correo, como `123,Ana López,ana@example.edu`
roster-file = O un archivo: una lista así, la hoja de calificaciones de Moodle o el libro de calificaciones de Canvas
roster-add-button = Leer la lista
roster-typed-list = la lista
preview-title = ¿Es correcto?
preview-how = Aún no se ha guardado nada. Nuevos: { $new }. Ya en la lista: { $known }.
preview-enrol = Inscribir y mostrar sus enlaces
preview-cancel = Cancelar
preview-passed-over = Se tomó por título o encabezados:
preview-known = este id ya es de { $name }, que queda como está
preview-is = ya está en la lista, como { $name } ({ $id })
preview-confirm = Confirmar
preview-unclear = Filas que pueden ser de estudiantes que ya están con otro id: { $count }. Comprueba el id de cada una, o bórralo para inscribir a alguien nuevo.
preview-confirmed = Cambiar de quién dijiste que era una fila
preview-in-the-list = en esta lista
preview-same-as = su id en el curso
preview-someone-new = alguien nuevo
preview-choose = elige…
preview-teams = Usar sus grupos ({ $count }) como equipos de esta tarea, en lugar de los que tenga
roster-counting = entrega que cuenta
roster-extended = prórroga hasta { $until }
roster-nothing = sin entregas
roster-all-links = Dar un enlace nuevo a toda la clase
roster-all-links-sure = Todos los enlaces anteriores dejan de funcionar, y se cierran todas las sesiones
links-title = Enlaces personales
links-only-now = Solo esta página los tiene, así que descárgalos ahora. Envía a cada persona el suyo, y ningún otro.
links-none = Aquí no hay enlaces nuevos. Desde la página de cada estudiante se le puede dar uno.
links-download = Descargarlos
links-back = Volver a la lista
links-back-to-staff = Volver al equipo docente
teams-title = Equipos
teams-how = Los equipos son solo de esta tarea. Sus integrantes comparten las entregas, el límite diario, el puesto y la nota, y cada cual tiene su borrador. Al mover a alguien no se pierde nada: una entrega sigue siendo de quienes estaban en su equipo.
teams-type = Una línea por equipo, con los id o los correos de sus integrantes, como `Pareja 1: 123, 124`
teams-file = O una hoja de calificaciones con una columna de grupos
teams-confirm = Guardar aunque cambie la entrega que cuenta para alguien
teams-empty = No hay equipos, así que cada estudiante trabaja por su cuenta.
teams-alone = Sin equipo: { $count }
student-extension = Prórroga
student-extension-until = Su propia fecha límite ({ $zone })
student-extension-how = La tarea también sigue abierta para esta persona hasta entonces. Si se deja vacío, no hay prórroga.
student-adjustments = Ajustes de la nota
student-access = En todo el curso
student-new-link = Enlace nuevo
student-new-link-how = El anterior deja de funcionar.
student-extension-of-team = Vale para todo su equipo, que tiene la más larga de las de sus integrantes.
student-draft = Su borrador de { $file }, del { $time }
student-published-page = Su nota y sus comentarios publicados
student-download = Descargar todos sus datos
student-erase = Borrar del curso
student-erase-how = Se borra a esta persona de todas las tareas, con su trabajo, borradores, notas y páginas. Su equipo conserva el trabajo común, y el resto de la clase conserva sus notas.
student-erase-files = Cada calificación que la nombre pierde su informe y sus archivos para Moodle o Canvas. Las copias de seguridad y las descargas debes borrarlas tú.
student-erase-sure = Borrar a { $name }. No se puede deshacer
student-erased = Se ha borrado a esa persona.
adjust-for-submission = Lo que guardes vale para la entrega { $id }.
adjust-for-no-work = No hay ninguna entrega. Una nota puesta ahora no pasará a un trabajo que llegue después.
adjust-for-other-work = Se escribieron antes del trabajo que cuenta ahora. Guárdalos para mantenerlos, o vacíalos.
adjust-override = Nota final, en lugar de todo lo demás
adjust-reason = Motivo de esa nota (privado)
adjust-add = Puntos de nota que se suman o restan
adjust-base = Nota en lugar de la de la escala
adjust-days-late = Días de retraso, en lugar de los contados
adjust-file = Archivo que cuenta, si hay varios
adjust-comment = Comentario que verá quien entregó
adjust-accept = Aceptar este trabajo: si está por revisar, darle su nota ordinaria
adjust-unranked = Fuera de la clasificación, sin bonificaciones
adjust-for-team = Guardar para todo el equipo { $team }
adjust-for-one = Guardar solo para { $name }
adjust-partners-differ = Alguien de su equipo tiene otros ajustes, que se sustituyen al guardar para todos.
grading-how = Al calificar, la entrega que cuenta de cada estudiante juega las partidas finales, que se sortean la primera vez. El alumnado no ve nada hasta que publiques.
grading-for-system = Rellenar un archivo para Moodle o Canvas
grading-worksheet = Una hoja o un libro de calificaciones recién descargado
grading-column = Su tarea, si tiene varias
grading-unconverted = No convertir las notas a la escala de la hoja
grading-new-fills = Sortear otras partidas finales, lo que cambia un poco todas las notas
grading-grade = Calificar
grading-writing = preparando los archivos
grading-failed = La última calificación falló, y no cambió ninguna nota.
grading-worksheet-kept = Una vez que elijas uno, cada calificación posterior vuelve a rellenarlo, hasta que elijas otro.
grading-newer-work = Ahora cuenta una entrega distinta de la que se calificó.
grading-earlier = Calificaciones anteriores
grading-published = publicada
grading-saved = Guardado. Califica otra vez para aplicarlo.
grading-see-submissions = Ver sus entregas
grading-publish-heading = Publicación
grading-publish = Publicar
grading-publish-anyway = Publicar de todos modos
grading-not-published = El alumnado aún no puede ver estas notas.
grading-older-is-published = El alumnado sigue viendo las notas que publicaste antes.
grading-is-published = Estas notas están publicadas. Cada estudiante ve solo la suya.
grading-withdraw = Ocultar las notas publicadas
grading-marks-of = Notas de { $time }
grading-files-how = `grading.zip` contiene las entregas, la rúbrica, los ajustes y las partidas finales. Con él, sweepbox da las mismas notas en cualquier equipo.
grading-summary = Resumen
grading-adjust = Ajustar
grading-none-yet = Ningún docente ha calificado aún esta tarea.
grading-unmarked = Entregas con algún criterio pendiente, que no reciben nota: { $count }.
grading-copies-how = Es un indicio, y no retiene ninguna nota. Para actuar, ajusta la nota de cada estudiante.
grading-beside = { $first } y { $second }, lado a lado
grading-report-erased = Su informe nombraba a alguien a quien se ha borrado. Vuelve a calificar para tener otro.
caution-hidden = La tarea está oculta, así que el alumnado no verá sus notas hasta que se muestre.
caution-still-open = La tarea sigue abierta, y los comentarios revelan algo de las partidas finales.
caution-extension = { $name } tiene una prórroga abierta hasta { $until }.
caution-out-of-date = Desde esta calificación ha cambiado una entrega, una fecha, un equipo, un ajuste, la corrección, el juego o la rúbrica. Vuelve a calificar.
caution-not-the-last = Hay una calificación posterior a esta.
caution-rubric-not-in-force = El archivo de la rúbrica falta o tiene un error, así que se usó la última rúbrica correcta. Mira la página de la rúbrica.
caution-held = Por revisar, sin nota: { $count }.
marking-criteria = Criterios
marking-no-criteria = La rúbrica no tiene criterios, así que solo hay comentarios que escribir. Para añadir uno, pon una línea como `Estilo = 1` bajo `[criteria]`.
marking-left = Por corregir: { $count } de { $total }.
marking-no-next = Cada una es la que acabas de dejar, o la tiene abierta otra persona.
marking-all-done = Todo está corregido. Los puntos y los comentarios cuentan desde la próxima calificación.
marking-next = Siguiente sin corregir
marking-just-next = Siguiente
marking-list = Todas las entregas
marking-open = { $count } sin corregir
marking-still-open = pendiente
marking-part = Puntos, de 0 a { $worth }
marking-how = Pulsa el número de una línea para comentarla.
marking-when-seen = El alumnado ve la corrección cuando se califica y se publica.
marking-general-comment = Escribir un comentario general
marking-before = Tiene otra entrega ya corregida, y esa corrección no pasa a esta.
marking-also-here = { $name } también ha abierto esta entrega hace poco.
marking-not-judged = Su código se muestra cuando se haya jugado. Vuelve a cargar la página en un momento.
marking-findings-to-come = La búsqueda de errores no ha terminado. Vuelve a cargar la página para ver lo que encuentra.
marking-no-source = No hay código que mostrar.
marking-left-out = Archivos de código demasiado largos para mostrarlos: { $count }. Descarga la entrega para leerlos.
marking-rewrite = Editar
marking-delete = Borrar
marking-delete-sure = ¿Borrar este comentario?
marking-reuse = O usa un comentario anterior:
marking-comment-keys = Ctrl+Intro guarda.
beside-title = Lado a lado
beside-how = Una línea está sombreada si la otra entrega también la tiene.
beside-adjust = Ajustar la nota de { $name }
progress-title = Quién necesita ayuda
progress-no-students = Aún no hay estudiantes.
progress-failing = Pruebas que siguen fallando
progress-none-failing = A nadie le han fallado sus { $count } últimas pruebas.
progress-last-error = el último error
progress-failures = { $count } seguidas, hasta el { $time }
progress-without-work = Aún sin arrancar
progress-never-came = No han entrado nunca: { $count }
progress-not-submitted = Han entrado, y no han entregado nada: { $count }
progress-unplayable = Su entrega no se puede jugar: { $count }
progress-last-typed = escribió por última vez el { $time }
progress-no-draft = sin borrador
progress-findings = Los hallazgos más comunes
progress-findings-how = En la última prueba de cada estudiante, y en la entrega que cuenta. De cada tipo se muestra un ejemplo.
progress-no-findings = No se ha encontrado nada en la última prueba ni en la entrega de nadie.
progress-students = { $count } { $count ->
        [one] estudiante
       *[other] estudiantes
    }
due-empty = Aún no hay ninguna tarea abierta.
due-handed-in = Entregada el { $time }
due-mark = Tu nota: { $mark }
due-feedback = Ver los comentarios
overview-hidden = oculta
overview-published = notas publicadas
overview-unpublished = (sin publicar)
overview-add = Añadir una tarea
overview-add-button = Añadirla
overview-model = Partir de
overview-copy-of = Una copia de «{ $title }»
overview-add-how = Tiene el mismo alumnado, y está oculta hasta que la muestres. Una copia recibe el juego, la rúbrica, el enunciado y las imágenes, y no el trabajo, los equipos ni las fechas. Para un juego propio, elige cualquiera, y luego sube el tuyo en Juego.
overview-marks-how = Las notas publicadas de cada tarea o, si no las hay, las de su última calificación.
staff-how = Los ayudantes leen las entregas y los borradores, corrigen, ajustan notas y dan prórrogas. Solo los docentes cambian la rúbrica, las fechas y la lista, califican, publican u obtienen las partidas secretas.
staff-role = Rol
staff-add = Añadir a alguien
staff-add-button = Añadir y mostrar su enlace
me-title = Tus datos
me-kept = El curso guarda tu nombre, tu id y tu correo, tus borradores y sus versiones anteriores, cómo fue tu última prueba, tus entregas, tus equipos y tus notas. Si está vinculado a Moodle o Canvas, también guarda tu cuenta y tus grupos de allí, y envía allí tus notas publicadas.
me-who-sees = El equipo docente puede ver tu trabajo, incluidos los borradores. Tu equipo ve las entregas comunes. El resto de la clase solo ve la clasificación.
me-download = Descargar todo lo tuyo
me-ask = Para corregir tu nombre o tu correo, o para que se borren tus datos, pídeselo a tu docente.
log-how = Cada cambio del equipo docente, del más reciente al más antiguo. Las horas son de { $zone }.
log-empty = Aún no se ha cambiado nada.
log-older = Cambios anteriores
log-in-the-folder = (en la carpeta)
deed-none = nada
deed-added-assignment = añadió la tarea
deed-removed-assignment = eliminó la tarea { $id }
deed-set = cambió «{ $setting }» de { $from } a { $to }
deed-hid = ocultó la tarea
deed-showed = mostró la tarea
deed-showed-names = puso los nombres reales en la clasificación
deed-hid-names = puso seudónimos en la clasificación
deed-changed-rubric = cambió la rúbrica
deed-changed-text = cambió el enunciado
deed-enrolled = inscribió a { $count } { $count ->
        [one] estudiante
       *[other] estudiantes
    }
deed-corrected-name = corrigió su nombre
deed-corrected-email = corrigió su correo
deed-erased = borró a un estudiante
deed-gave-link = le dio un enlace nuevo
deed-gave-role = cambió su rol a «{ $role }»
deed-put-in-team = le asignó un equipo
deed-took-out-of-team = sacó a esta persona de su equipo
deed-adjusted = dejó sus ajustes en { $cells }
deed-marked = corrigió «{ $criterion }» con { $marks }
deed-commented = comentó la línea { $line }
deed-rewrote-comment = editó un comentario de la línea { $line }
deed-deleted-comment = borró un comentario de la línea { $line }
deed-set-aside = la apartó
deed-brought-back = la recuperó
deed-rejudged = la hizo jugar de nuevo
deed-began-grading = empezó la calificación { $number }
deed-published = publicó las notas de la calificación { $number }
deed-withdrew = ocultó las notas de la calificación { $number }

## Moodle or Canvas: what a launch or a registration is told

lti-open = Abrir en una ventana nueva
lti-opened = Se ha abierto en otra ventana. Para abrirla otra vez, vuelve a cargar esta página.
lti-direct-title = Abre esto desde tu curso
lti-direct-how = Ve a tu curso en Moodle o Canvas, y pulsa allí la actividad.
lti-choose-title = ¿A qué tarea corresponde esta actividad?
lti-choose-how = Tendrá una columna en el libro de calificaciones, y las notas irán ahí cuando se publiquen.
lti-paste-title = Esta dirección es para quien administra Moodle o Canvas
lti-paste-how = En Moodle, pégala en Administración del sitio › Extensiones › Herramienta externa › Administrar herramientas, y pulsa Añadir LTI Advantage. En Canvas, pégala en Claves de desarrollador › Registro LTI.
lti-registered-title = La herramienta está registrada
lti-registered-how = En Moodle quedan dos pasos: pulsa Activar en su tarjeta, y después edítala y elige Mostrar en el selector de actividad. En Canvas, activa su clave e instálala.
lti-finish = Continuar
lti-needs-tls = Moodle y Canvas solo pueden usar un curso que se sirve con https
    .hint = pon un proxy delante del servidor, e inícialo con `--url https://…`
lti-bad-address = `{ $address }` no es una dirección que se pueda usar
    .hint = debe estar entera, y empezar por https://
lti-missing-field = falta el ID de cliente o el ID de despliegue
    .hint = copia los dos de los detalles de la herramienta en la plataforma
lti-dead-invitation = esta dirección ya se ha usado, o ha caducado
    .hint = pide una nueva al docente
lti-registered-already = otro registro tiene este ID de plataforma y este ID de cliente
    .hint = corrige aquel, o quítalo
lti-issuer-in-use = ya han llegado cursos de esta plataforma, así que su ID no puede cambiar
    .hint = añade la otra plataforma como un registro nuevo
lti-issuer-of-another = este sitio dice ser `{ $issuer }`, que es otro sitio
    .hint = si es correcto, el docente puede registrarlo a mano
lti-too-many-platforms = un curso puede tener como máximo { $most } registros
    .hint = el docente puede quitar uno que ya no se use
lti-unknown-platform = este servidor no está registrado para el sitio del que vienes
    .hint = avisa a tu docente, que puede revisar los ID de plataforma, de cliente y de despliegue en la página Moodle o Canvas
lti-state = este acceso ha caducado, o no se inició en este navegador
    .hint = vuelve a cargar la actividad en tu curso, y ábrela otra vez; permite las cookies de este sitio
lti-not-authorized = la plataforma no te ha dado acceso (`{ $error }`)
    .hint = vuelve a cargar la actividad en tu curso, y ábrela otra vez
lti-algorithm = este acceso no está firmado como exige LTI
    .hint = avisa a tu docente: la plataforma debe firmar con RS256
lti-signature = este acceso no lleva la firma de la plataforma
    .hint = abre otra vez la actividad; si sigue ocurriendo, tu docente puede revisar la dirección del conjunto de claves públicas
lti-issuer = este acceso viene de una plataforma distinta de aquella en la que empezó
    .hint = avisa a tu docente, que puede revisar el ID de plataforma
lti-audience = este acceso es para otra herramienta
    .hint = avisa a tu docente, que puede revisar el ID de cliente
lti-expired = este acceso ha caducado, o tiene una fecha futura
    .hint = vuelve a cargar la actividad en tu curso, y ábrela otra vez; si sigue ocurriendo, avisa a tu docente de que un servidor tiene mal la hora
lti-nonce = este acceso ya se ha usado, o pertenece a otro
    .hint = vuelve a cargar la actividad en tu curso, y ábrela otra vez
lti-deployment = el despliegue `{ $id }` no está registrado en este servidor
    .hint = avisa a tu docente, que puede añadirlo en la página Moodle o Canvas
lti-message = este acceso no es de LTI 1.3, o no dice quién eres y en qué curso
    .hint = entra en la plataforma, y abre la actividad desde dentro de un curso
lti-not-accepted = este curso aún no está aceptado en este servidor
    .hint = su docente entra en sweepbox con su propio enlace, y acepta el curso número { $number } en la página Moodle o Canvas; después abre esto otra vez
lti-no-role = no eres estudiante ni docente de este curso
    .hint = pide a tu docente que te matricule; el equipo docente puede probar el sitio con Ver como estudiante
lti-staff-as-learner = aquí eres del equipo docente, pero la plataforma dice que eres estudiante
    .hint = si has cambiado de rol allí, vuelve al tuyo; si eres estudiante, tu docente puede indicarlo en Quién es quién
lti-former-staff = ya no eres del equipo docente de este curso
    .hint = si deberías entrar, su docente puede cambiar de quién es tu cuenta, en Quién es quién
lti-awaits-joining = tu docente debe confirmar quién eres en la lista de este curso
    .hint = ya puede ver que estás esperando; mientras tanto, el enlace personal que recibiste sigue funcionando
lti-unknown-assignment = esta actividad es de la tarea `{ $id }`, que no existe
    .hint = avisa a tu docente, que puede editar la actividad y usar Seleccionar contenido
lti-not-open = esta tarea aún no está abierta
    .hint = vuelve cuando tu docente la abra

## Moodle or Canvas: why a call failed

lti-unreachable = no se pudo conectar con { $host } ({ $detail })
    .hint = puede que esté caído; si sigue ocurriendo, revisa la red de este servidor y el certificado del sitio
lti-slow = { $host } tardó demasiado en responder
    .hint = si sigue ocurriendo, avisa a quien administra el sitio
lti-too-large = la respuesta de { $host } era demasiado grande
    .hint = avisa a quien administra el sitio
lti-redirected = { $host } remitió a otra dirección, que no se sigue
    .hint = si el sitio se ha trasladado, corrige su registro
lti-not-understood = { $host } respondió con una página web, u otra cosa que no es LTI ({ $status })
    .hint = puede que esté en mantenimiento; si sigue ocurriendo, avisa a quien administra el sitio
lti-answered = { $host } respondió «{ $answer }»
    .hint = si sigue ocurriendo, avisa a quien administra el sitio
lti-no-token = { $host } no da acceso a este servidor ({ $status })
    .hint = quien lo administra debe comprobar que la herramienta está activa, que puede usar notas y miembros, y que el sitio puede descargar las claves de este servidor; Moodle no las descarga de una dirección privada ni de un puerto poco habitual, y entonces necesita la clave RSA de la página Moodle o Canvas
lti-foreign-host = la plataforma remitió a { $host }, que no es uno de sus servidores https
    .hint = no se envió nada allí; avisa a quien administra el sitio

## Moodle or Canvas: the staff's pages

platform-title = Moodle o Canvas
platform-how = El alumnado pulsa una actividad y está en el editor, sin enlaces que enviar. Al publicar, las notas van al libro de calificaciones.
platform-register = 1. Registra este servidor
platform-invite-how = Da a quien administra el sitio una dirección para que la añada como herramienta LTI. Sirve una vez, durante { $days } días, y le explica qué hacer si la abre.
platform-invite = Crear una dirección
platform-by-hand = O regístralo a mano
platform-by-hand-there = En la plataforma, añade una herramienta LTI 1.3 con estos datos:
platform-launch-url = URL de la herramienta, y URI de redirección
platform-own-keys-url = Conjunto de claves públicas
platform-login-url = URL de inicio de sesión
platform-custom = Parámetros personalizados
platform-choosing-url = URL de selección de contenido, con los enlaces profundos activados
platform-by-hand-services = Activa los servicios de calificaciones (Assignment and Grade Services) y de roles y nombres. Comparte los nombres y los correos con la herramienta.
platform-public-key = La clave RSA, para un sitio que no puede descargar las claves de este servidor
platform-by-hand-here = Después pega aquí lo que muestra la plataforma. En Moodle está en Ver detalles de configuración, en la tarjeta de la herramienta.
platform-issuer = ID de plataforma (emisor)
platform-client-id = ID de cliente
platform-deployments = ID de despliegue, o varios con comas
platform-keys-url = URL del conjunto de claves públicas
platform-token-url = URL de token de acceso
platform-authorization-url = URL de solicitud de autenticación
platform-registered = Registrado:
platform-no-deployment = La plataforma no dio ningún ID de despliegue. Abre allí la actividad una vez, y copia aquí el que se muestre.
platform-remove = Quitar este registro
platform-remove-sure = Nadie entrará desde este sitio, y no se le enviará ninguna nota. No se pierde ningún trabajo
platform-accept-heading = 2. Acepta tu curso
platform-accept-how = Añade la herramienta como actividad de tu curso, y pulsa Seleccionar contenido. El curso aparecerá aquí. Cualquier docente del sitio puede hacer lo mismo, así que acepta solo los tuyos.
platform-no-contexts = Ningún curso ha abierto aún la herramienta.
platform-context = Número { $number } aquí, y { $id } en { $issuer }.
platform-opened-by = Abierto por { $teacher }.
platform-accept = Aceptar
platform-accepted = aceptado
platform-no-roster = Ahora pulsa otra vez Seleccionar contenido, elige la tarea, guarda la actividad y ábrela una vez. Entonces se leerá su lista de estudiantes, si el sitio deja verla a la herramienta.
platform-read-roster = Leer otra vez sus estudiantes
platform-reading = Leyendo…
platform-roster-read = Leídos el { $time }.
platform-roster-failed = No se pudo leer su lista de estudiantes. Pueden entrar de todos modos.
platform-columns-failed = No se pudo leer su libro de calificaciones. Hasta que eso se arregle, Seleccionar contenido también puede acabar en un error.
platform-next-try = El próximo intento será el { $time }.
platform-stop = Dejar de aceptarlo
platform-stop-sure = Cerrar la sesión de quienes entraron desde él, y no enviarle más notas. Quienes solo figuraban en él salen de tu lista. No se pierde ningún trabajo
platform-people-heading = 3. Di quién es quién
platform-people-how = Los estudiantes nuevos se inscriben solos. Si su correo o su id ya está en tu lista, esperan a que confirmes quiénes son. Los docentes llegan como ayudantes, y puedes ascenderlos.
accounts-title = Quién es quién
accounts-waiting = { $count ->
        [one] Una persona de Moodle o Canvas espera
       *[other] { $count } personas de Moodle o Canvas esperan
    } a que digas quién es quién en tu lista.
accounts-listed = Estudiantes que están en un curso aceptado: { $count }.
accounts-questions-how = Estas cuentas pueden ser de estudiantes de tu lista. Las que tienen el mismo correo ya están elegidas. Cuando confirmes una cuenta, esta dará acceso al trabajo de esa persona y recibirá sus notas.
accounts-account = en la plataforma
accounts-person = en este curso
accounts-later = Decidir más tarde
accounts-someone-new = Estudiante nuevo
accounts-confirm = Confirmar
accounts-without = Sin cuenta, así que sus notas no se envían: { $count }
accounts-left = Ya no figuran en la plataforma, y siguen aquí con todo su trabajo: { $count }
accounts-join = Cambiar de quién es una cuenta
accounts-join-how = Para quien está aquí dos veces, para un error, o para tu propia cuenta. Ningún trabajo se mueve, ni se pierde.
refused-two-accounts-of-one = hay dos cuentas asignadas a la misma persona, `{ $id }`
    .hint = elígela solo para una
groups-how = Estos grupos vienen de Moodle o Canvas, que no da sus nombres. Marca los que son equipos en esta tarea.
groups-unknown = Los grupos de cada estudiante solo se conocen cuando abre una actividad. Estudiantes que aún no han abierto ninguna, y que pueden faltar en su grupo: { $count }.
groups-name = Grupo { $id }
groups-take = Crear estos equipos
grading-sends-marks = Al publicarlas, también se envían al libro de calificaciones.
grading-withdraw-how = Las que ya están en el libro de calificaciones se quedan allí.
column-gradebook = libro
deliveries-title = En el libro de calificaciones
deliveries-each = Ver cada estudiante
deliveries-none = Las notas se envían cuando se publican, a cada curso de Moodle o Canvas que esté aceptado.
deliveries-sending = Enviando…
deliveries-read = Comprobado el { $time }.
deliveries-several-columns = Allí hay { $count } actividades de esta tarea. Solo recibe las notas la primera que se abrió, para que no cuenten dos veces.
deliveries-stray = La cuenta de { $name } tiene una nota que se envió cuando se la tomaba por otro estudiante. Quítala en el libro de calificaciones.
deliveries-again = Comprobar otra vez, y enviar lo que falte
deliveries-overrule = Sustituirla por esta nota al comprobar otra vez. En Moodle, una nota sobrescrita prevalece
delivery-arrived = en el libro
delivery-waiting = en espera
delivery-refused = sin aceptar
delivery-changed = con otra nota en el libro
delivery-leftover = con una nota antigua en el libro
delivery-not-sent = sin enviar
delivery-held = por revisar, sin enviar
delivery-no-work = sin nota que enviar
delivery-changed-how = No se toca.
delivery-leftover-how = Se envió antes, y aquí ya no tiene nota. Quítala en el libro, o ponle una aquí.
delivery-unconfirmed = La plataforma la aceptó, y aún no la muestra.
delivery-no-account = No tiene cuenta en un curso aceptado. Mira Quién es quién, en la página Moodle o Canvas.
delivery-no-column = No se conoce ninguna columna de su curso para esta tarea. Abre su actividad una vez, o añade una que tenga calificación.
delivery-no-gradebook = El sitio no deja a esta herramienta usar el libro de calificaciones. Pide a quien lo administra que active sus servicios de calificaciones, y después abre la actividad una vez.
delivery-old-grading = Estas notas son de un sweepbox anterior. Califica otra vez, y publica.
delivery-hint = { $status ->
        [400] puede que no sea estudiante de ese curso, por ejemplo si es docente o se ha dado de baja
        [409] puede que el reloj de este servidor vaya por detrás del reloj del sitio
        [422] puede que no sea estudiante de ese curso, o que la tarea no esté publicada allí
        [500] puede que la calificación esté bloqueada en el libro
       *[other] si sigue ocurriendo, avisa a quien administra el sitio
    }
deed-invited = creó una dirección para el registro en una plataforma
deed-registered = hizo el registro en { $issuer }
deed-unregistered = quitó un registro en { $issuer }
deed-accepted-context = aceptó el curso número { $number } de la plataforma
deed-dropped-context = dejó de aceptar el curso número { $number } de la plataforma
deed-joined-account = indicó qué cuenta de la plataforma es la suya
deed-came-as-assistant = llegó desde la plataforma, como ayudante
deed-overruled-gradebook = mandó enviar su nota en lugar de la del libro

## A game of one's own: what can be wrong with it

kind-game = un juego empaquetado
kind-description = la descripción de un juego
kind-game-text = las reglas o la plantilla de un juego
custom-syntax = esto no es TOML válido: { $detail }
    .hint = { custom-line-form }
custom-line-form = cada línea tiene la forma `clave = valor`, con el texto entre comillas dobles; `sweepbox game new` escribe un ejemplo
custom-unknown-key = `{ $key }` no es una clave que pueda ir aquí
    .hint = aquí las claves son { $known }; una clave de todo el juego va antes de [cells]
custom-missing-key = falta la clave `{ $key }`
    .hint = todo juego empieza con cuatro líneas, como name = "Snake", rows = 12, cols = 20 y moves = 1000
custom-key-twice = `{ $key }` aparece dos veces
    .hint = borra una de las dos
custom-not-a-character = `{ $key }` no es un carácter que quepa en una casilla
    .hint = bajo [cells], cada clave es un carácter Latin-1 entre comillas, como "#", y su `emoji` puede dibujarlo como cualquier otro; una clave de todo el juego va antes de [cells]
custom-shape-and-emoji = una casilla lleva una forma o un emoji, no las dos cosas
    .hint = borra una de las dos
expected-game-name = se esperaba un nombre de hasta { $longest } caracteres en una línea, como "pared", o uno por idioma, como {"{"} en = "wall", es = "pared" {"}"}
expected-move-names = se esperaba una lista de hasta { $most } nombres, para las jugadas 0, 1, etc., como ["arriba", "derecha", "abajo", "izquierda"]
expected-cell = se esperaba un carácter y su aspecto bajo [cells], como "#" = {"{"} name = "pared", colour = "grey", shape = "block" {"}"}
expected-colour = se esperaba un color como "#3b82f6", o uno de estos: { $names }
expected-emoji = se esperaba un solo emoji, como "🍎"
expected-other-emoji = se esperaba un emoji que no tenga otro carácter, para poder distinguirlos
expected-baseline = se esperaba un número, o uno de estos nombres que la escala no use ya, en lugar de `{ $name }`: { $known }
expected-no-baseline = se esperaba un número en lugar de `{ $name }`, porque este juego no tiene estrategias de referencia
custom-not-a-pack = { $file } no es un juego empaquetado
    .hint = indica el archivo que escribe `sweepbox game pack`; los comandos aceptan también la carpeta del juego
custom-damaged-pack = { $file } está dañado: { $part }
    .hint = descárgalo o empaquétalo otra vez, y cópialo como archivo binario: un editor o una descarga cortada lo dañan
pack-part-format = su primera línea no indica su formato
pack-part-checksum = lo que sigue a su segunda línea no coincide con la suma de comprobación que hay en ella
pack-part-index = el índice de su tercera línea no se puede leer, o supera un límite
pack-part-description = su tercera línea no describe un juego
pack-part-modules = los módulos que siguen a su tercera línea no coinciden con su índice
custom-referee-refused = no se puede usar el árbitro de { $file }: { $why }
    .hint = debe ser un módulo que exporte `memory`, `void referee_start(char **board)` y `void referee_move(char **board, int move)`, y que solo importe lo que declara sweepbox-referee.h; corrígelo, o avisa a quien hizo el juego
custom-referee-failed = el árbitro del juego falló, lo que es un error del juego y no de la estrategia
    .hint = en la partida { $number }, { $what }; quien hizo el juego puede encontrar la causa con `sweepbox game check`
referee-call-start = al preparar el tablero
referee-call-move = en la jugada { $number }, en la que fdm devolvió { $answer }
referee-call-any = sumando todas sus jugadas
referee-flaw-in = { $call }: { $message }
referee-flaw-at = { $message } ({ $place })
referee-lost-row = board[{ $row }] ya no apunta a una fila
    .hint = busca una escritura justo fuera del tablero, como en la fila 0, columna -1
referee-score-too-high = la puntuación superó { $most }
    .hint = da menos puntos, y no dejes que el propio `move` decida cuántos
custom-no-fills = solo el juego del robot tiene archivos de llenado: las partidas de este juego salen de una semilla
    .hint = quita el archivo, y elige las partidas con --seed
custom-only-for-the-robot = `{ $flag }` solo tiene sentido en el juego del robot, cuyas reglas conoce sweepbox
    .hint = no lo uses: las partidas de este juego salen de --seed, y lo demás solo lo sabe su árbitro
damage-game = el juego que contiene no se puede leer
damage-boards = sus tableros o sus puntuaciones no coinciden con sus jugadas
replay-different-matches = { $first } y { $second } no son la misma partida del mismo juego
    .hint = graba las dos con el mismo --game y la misma --seed
replay-cannot-repeat = { $file } no se puede volver a jugar, porque su árbitro sacó más números al azar de los que guarda una repetición
    .hint = juégala con `sweepbox run` y la semilla que tenía
replay-of-another-game = { $file } no se jugó con el árbitro de { $game }
    .hint = es de otro juego, o de otra versión de este; grábala otra vez

## A game of one's own: playing it

custom-name = juego { $game }
custom-which-game = es del juego { $game }
custom-rules =
    Escribe `int fdm(char **board)`. Se llama una vez por jugada, y devuelve tu jugada. Las variables globales se conservan de una jugada a otra.
    El tablero tiene { $rows } filas y { $cols } columnas, como `board[fila][columna]`. Una partida tiene como mucho { $moves } jugadas.
custom-rules-moves = Las jugadas: { $names }.
custom-rules-cells = Las casillas: { $cells }.
count-matches = { $count } { $count ->
        [one] partida
       *[other] partidas
    }
numbered-match = partida { $number }
feedback-matches = Toda la clase jugó { $count ->
        [one] la misma partida
       *[other] las mismas { $count } partidas
    }.
situation-match = la partida { $number }
situation-public-match = la partida pública { $number }
custom-check-heading = { $name } juega a { $game }, versión { $version }. En { $played } { $played ->
        [one] partida
       *[other] partidas
    }:
custom-practice-score = { $score } { $score ->
        [one] punto
       *[other] puntos
    }, en la partida pública { $number }
custom-starter = Una estrategia para { $game }. Juega, pero mal: lee las reglas y mejórala.
custom-starter-entry =
    Se llama una vez por jugada, con el tablero como board[fila][columna].
    Las variables globales se conservan de una jugada a otra.
custom-started = Ya tienes una estrategia para { $game }. Edita { $file } y mírala jugar:
starter-step-on-each-save = juega de nuevo cada vez que guardas
returned-value = fdm devolvió { $value }
act-answers = devuelve { $value }

## A game of one's own: its folder, and `game check`

game-no-description = { $folder } no tiene game.toml, así que no es la carpeta de un juego
    .hint = indica la carpeta que lo tiene, o empieza una con `sweepbox game new`
game-no-referee = { $folder } no tiene árbitro
    .hint = pon referee.c, referee.cpp, referee.rs, un crate de Rust o referee.wasm junto a game.toml
game-part-twice = { $first } y { $second } serían la misma parte del juego
    .hint = saca de la carpeta el que no cuenta
game-not-a-baseline = { $file } no es código fuente ni un módulo
    .hint = una estrategia de referencia es NOMBRE.c, NOMBRE.cpp, NOMBRE.rs, NOMBRE.zig, NOMBRE.wasm o una carpeta; saca los demás archivos de baselines/
game-bad-baseline-name = el nombre de { $file } no sirve para una estrategia de referencia
    .hint = cámbiale el nombre por uno de hasta 32 letras de la a a la z, cifras, - y _
game-too-many-baselines = { $folder } tiene más de { $most } estrategias de referencia, contando el código inicial
    .hint = deja solo las pocas que necesita la escala
game-starter-not-in-c = { $file } no puede ser el código inicial, que va en C
    .hint = escríbelo como starter.c; quien use otro lenguaje recibe uno en blanco
game-rules-language = el nombre de { $file } no indica un idioma que tenga sweepbox
    .hint = llámalo rules.md para cualquier lector, o rules.es.md para el español, o sácalo de la carpeta
game-does-not-build = no se puede usar { $file }: { $message }
game-starter-does-not-build = no se puede usar { $file } por sí solo, como lo recibe el alumnado: { $message }
game-baseline-fails = la estrategia de referencia { $name } falla en la partida { $number }: { $why }
    .hint = corrígela, o dejará el listón demasiado bajo; para ver dónde, usa `sweepbox run` con su archivo, --game, --debug y --seed check --nth { $number }
game-referee-slips = un error en el árbitro: { $message }
game-referee-slips-in = un error en el árbitro, { $call }: { $message }
game-scale-does-not-rise = las medias de la escala de game.toml no crecen: { $means }
    .hint = ordena sus puntos por su media, o usa la escala sugerida
game-no-rules = no hay rules.md, así que nadie dirá al alumnado cómo se juega
    .hint = escribe uno junto a game.toml, y rules.es.md para el español
game-no-starter = no hay starter.c, así que el alumnado recibe uno que siempre devuelve 0
    .hint = escribe uno que juegue, aunque mal
game-no-baseline-scores = ninguna estrategia de referencia consigue un punto, así que no se puede sugerir una escala
    .hint = pon una estrategia tuya en baselines/, y comprueba que el árbitro llama a referee_score
game-referee-unchecked = el árbitro no se compiló con comprobaciones, así que puede haberse escapado un índice erróneo o memoria sin valor
    .hint = pon su código fuente en la carpeta en lugar del módulo, y ejecuta `sweepbox setup` para tener el compilador fijado
game-no-chance = el árbitro nunca llama a referee_random, así que todas las partidas son iguales, y se puede aprender una de memoria
    .hint = toma todo el azar de referee_random(); rand() da los mismos números en todas las partidas
game-score-can-fall = la puntuación puede bajar, y una estrategia que falla conserva la que tiene, así que fallar a propósito puede compensar
    .hint = da los puntos cuando ya estén ganados del todo, o todos al final; un total menor que 0 puntúa 0
game-baselines-too-close = en { $matches } partidas no se distingue { $weaker } de { $stronger } más allá de la suerte
    .hint = nombra solo una de las dos en una escala, o haz una claramente mejor
game-too-few-matches = una clase se califica con { $graded } partidas, y una nota justa necesita unas { $needed }
    .hint = pon `matches = { $needed }` al principio de game.toml
game-check-heading = { $game } tiene { $rows } { $rows ->
        [one] fila
       *[other] filas
    }, { $cols } { $cols ->
        [one] columna
       *[other] columnas
    } y como mucho { $moves } jugadas.
game-check-rehearsed = El árbitro se probó en { $matches } partidas de jugadas sensatas y absurdas. En { $checked } de ellas se vigilaron los índices y la memoria sin valor.
game-check-baselines = Las estrategias de referencia, en { $matches } partidas, con lo que suele variar su puntuación:
game-check-ready = El juego está listo para una clase.
game-check-has-doubts = El juego funciona. Lee los avisos antes de darlo a una clase.
game-check-not-ready = El juego no está listo para una clase. Corrige los errores de arriba y compruébalo otra vez.
game-check-matches = Con unas { $matches } partidas la suerte mueve una nota menos de { $precision }, 19 de cada 20 veces.
game-check-scale = Una escala sugerida, para game.toml o una rúbrica. Su último punto es una suposición: pon ahí lo que deba costar un 10.
game-started =
    Se ha creado un juego que ya funciona:

    { $files }

    Míralo, hazlo tuyo y compruébalo:

      sweepbox run starter --game { $folder }
      sweepbox game check { $folder }
game-packed =
    Se empaquetó { $file } ({ $size }), para el alumnado: de las estrategias de referencia solo lleva las medias.
    Se empieza con: sweepbox new mia --game { $file }
    Para el servidor y para calificar, empaquétalo con --with-baselines.
game-packed-whole = Se empaquetó { $file } ({ $size }), para el servidor y para calificar. Lleva tus estrategias de referencia: no lo des al alumnado.
help-game = Escribe un juego propio: créalo, compruébalo y empaquétalo
example-game =
    Ejemplo: crea un juego, pruébalo y empaquétalo para el alumnado
      sweepbox game new coins
      sweepbox game check coins
      sweepbox game pack coins
help-game-new = Crea un juego pequeño que ya funciona
help-game-example = El juego del que partir: coins, walls, snake, o mines, que está en Rust [si se omite: coins]
help-game-check = Busca lo que estropearía una clase, y sugiere una escala
help-game-pack = Guarda el juego entero en un solo archivo
help-game-folder = La carpeta del juego, que tiene su game.toml
help-game-out = El archivo que se crea [si se omite: NOMBRE.game, o NOMBRE-private.game con las estrategias de referencia]
help-game-with-baselines = Incluye también los módulos de las estrategias de referencia, para el servidor y para calificar; nunca para el alumnado
help-own-game = Un juego propio o de tu curso: su carpeta, o su archivo .game
help-replay-game = Con --verify, comprueba también que el árbitro de la repetición es el de este juego
usage-unknown-game = { $name } no es un juego: no hay archivo ni carpeta con ese nombre
    .hint = indica robot, leap, la carpeta de un juego o un archivo .game
usage-baseline-not-packed = { $name } es una estrategia privada de quien hizo el juego, y esta copia del juego solo lleva su media
    .hint = `sweepbox check` muestra esa media junto a la tuya, y el servidor de un curso puede jugarla como tu rival
usage-no-board = este comando no juega al juego del salto
    .hint = usa `sweepbox leap`
usage-pack-overwrites = { $file } ya existe, y no es un juego empaquetado
    .hint = indica otro archivo con -o, como snake.game
result-completed-in = { $name } terminó la partida con { $score } { $score ->
        [one] punto
       *[other] puntos
    }, tras la jugada { $moves }.
output-of-referee = árbitro
verify-other-score = Las jugadas son las mismas, pero la repetición tiene { $recorded } puntos, y su árbitro da { $fresh }.
viewer-board-not-kept = El tablero cambió demasiado para guardarlo a partir de aquí.
page-custom-board = El tablero, fila a fila: { $rows }
header-custom-title = Este juego, para C y C++. Incluir este archivo es opcional.
header-robots-names = Los nombres del robot, para que una estrategia suya compile en un juego del mismo tamaño.

## A game of one's own: grading it

expected-rising-means = se esperaban medias crecientes, y en las partidas públicas son { $means }
rubric-no-game-file = no hay ningún archivo { $file } junto a la rúbrica
    .hint = pon ahí el juego empaquetado; `sweepbox game pack` lo crea a partir de la carpeta de un juego
rubric-other-game = esta rúbrica es de otro juego, no de { $given }
    .hint = usa una rúbrica cuya escala sea para { $given }, o borra esta línea si la de esta lo es
folder-of-another-game = { $folder } se calificó con el juego { $last }, así que su rúbrica no es para { $given }
    .hint = califica en una carpeta nueva, o indica una rúbrica para { $given } con --rubric
shards-differ-game = su juego, o su versión
class-no-scale = no hay escala con la que calificar: ni la rúbrica ni el juego tienen una
    .hint = pon una en la rúbrica, bajo [marks], como scale = [[0, 0], [100, 10]]
class-baseline-not-packed = la rúbrica nombra la estrategia de referencia { $name }, y esta es la copia del juego para el alumnado, que no puede jugarla
    .hint = califica con la carpeta del juego, o con un archivo de `sweepbox game pack --with-baselines`
class-baseline-fails = la escala nombra a { $name }, que no termina la partida { $number } ({ $status }), así que subiría de más todas las notas
    .hint = corrígela, sube el límite que supera, o pon un número en su lugar en la escala
class-scale-does-not-rise = en estas partidas las medias de la escala no crecen: { $means }
    .hint = quita uno de los dos puntos de la escala de la rúbrica, o juega más partidas
machine-baseline-unplayed = la escala nombra a { $name }, y esta máquina no pudo jugarla a tiempo
    .hint = califica otra vez, o sube el límite de tiempo
scale-point = { $name } obtuvo { $mean }, que da un { $mark }
scale-means = La escala se fija con las mismas partidas: { $points }.
## A game of one's own: on the server

menu-game = Juego
game-page-saved = Este es ahora el juego de la tarea. Comprueba que la escala es la adecuada.
game-page-scale = Las notas siguen esta escala. Puedes cambiarla aquí:
game-page-no-scale = Todavía no hay escala con la que calificar. Ponle una aquí:
game-page-baseline = Estrategia de referencia
game-page-public-mean = Media en las partidas públicas
game-page-for-students = El alumnado puede ver las estrategias de referencia como rivales. Para trabajar en casa recibe este archivo, que solo lleva sus medias:
game-page-change = Cambiar el juego
game-page-has-work = Ya hay entregas. Todas se jugarán otra vez con el juego nuevo. Las notas publicadas se mantienen hasta que vuelvas a calificar.
game-page-own = Un juego propio, o una versión nueva
game-page-own-how = Crea el archivo con `sweepbox game pack CARPETA --with-baselines`.
game-page-upload = Subir
game-page-shipped = Uno de los que trae sweepbox
game-page-pick = Usarlo
game-sent-file = lo que se envió
rules-as-baseline = la de { $name }, cerca de { $mean }
deed-changed-game = puso el juego { $game }
refused-game-for-students = { $file } es la copia del juego para el alumnado, que no lleva sus estrategias de referencia
    .hint = crea la del servidor con `sweepbox game pack CARPETA --with-baselines`
refused-no-game-chosen = no se eligió ningún juego
    .hint = elige un archivo .game, o uno de la lista
reason-referee-failed = falló el árbitro del juego; el error es del juego, no de la estrategia
    .hint = avisa a tu docente; se jugará otra vez en cuanto se corrija el juego
state-referee-failed = falló el juego
module-other-board = el módulo se compiló para un juego de otro tamaño: con otras filas, columnas o jugadas
    .hint = indica su juego con --game; si el juego tiene una versión nueva, compila otra vez el módulo para esa
new-updated = { $folder } tiene ahora la versión { $version } de su juego, y sus reglas. Tu código sigue como estaba.
warning-other-version = { $file } es otra versión del juego, y los comandos que no indican ninguno juegan esa; para actualizarla, repite tu `sweepbox new` con el archivo nuevo
usage-starter-not-packed = esta copia del juego solo lleva el código inicial como código fuente
    .hint = crea uno nuevo con `sweepbox new`, e indica su archivo
warning-packed-with-mistake = no lo des aún a una clase: { $message }. `sweepbox game check { $folder }` da más detalles
custom-mend-value = cambia el valor señalado; `sweepbox game new` crea un ejemplo de cada clave
expected-language-code = se esperaba { $known } como idioma, en lugar de `{ $code }`
rubric-mend-baselines = cambia ese valor, o borra la línea para usar el del juego
rubric-comment-games-scale = Mientras esta línea sea un comentario, vale la escala del propio juego, también en su próxima versión.
viewer-part-of-board = solo cabe una parte de { $rows }x{ $cols }
rules-version = Esta es la versión { $version } del juego. Si `sweepbox check` muestra otra, guarda otra vez los archivos y repite ese comando: tu código se conserva.
game-page-referee-fails = El árbitro del juego falla con el trabajo de estas personas, así que no pueden tener nota. Corrígelo con `sweepbox game check`, y súbelo otra vez:
refused-rubric-does-not-fit = la rúbrica no encaja con ese juego, así que no se cambió nada: { $why }
    .hint = en Rúbrica, borra esa línea y guarda; luego vuelve a poner el juego, y escribe la línea de nuevo
## Values at a fault or a finding
value-never-set = { $name } nunca recibió un valor
values-at-move = Los valores allí, en la jugada { $number }:
values-there = Los valores allí:
values-others = También a la vista:
clue-found-by-checks = mira el error que las comprobaciones encontraron en esta jugada: el código optimizado puede fallar en otra línea, y de otra manera
code-leak = la memoria que se pide aquí nunca se libera, y ya nada apunta a ella: al menos { $size } perdidos en { $moves } jugadas
    .hint = libera lo que reserve cada jugada, en todas sus salidas, también en cada return anticipado
code-null-from-malloc = se agotó la memoria, así que la petición de { $place } dio NULL, y { culprit } usó ese puntero
    .hint = pide menos, o libera lo que pidieron las jugadas anteriores; comprobar si es NULL no devolvería la memoria
code-limit-wrapped = un `int` se desbordó, y eso cambió una jugada: { $operation } dio { $result }
    .hint = si el mayor o el menor `int` significa «todavía ninguno», compruébalo antes de calcular con él
code-int-wrapped = un `int` se desbordó, y eso cambió una jugada: { $operation } dio { $result }
    .hint = un `int` llega hasta 2147483647: usa números más pequeños, o calcula en `long long`
code-unset-part = se lee `{ $name }`, que nunca recibió un valor
    .hint = o esta línea no debería llegar hasta ahí, o el código que lo rellena se lo salta: compara los dos
code-hint-moved-vector = un vector mueve sus elementos cuando crece: vuelve a tomar la referencia, el puntero o el iterador después de push_back, o guarda un índice
finding-hint-183 = el código tiene el número 183, al que aquí no es igual ningún `char`: compara la casilla con CELL_EMPTY
finding-stands-still = desde la jugada { $first_move } el robot se queda quieto en { $cell } durante { $moves } jugadas, aunque hay basura
    .hint = choca con una pared, o devuelve un valor que no es una dirección: recorre esa jugada paso a paso para ver por qué
finding-back-and-forth = desde la jugada { $first_move } el robot va y viene entre { $first } y { $second } durante { $moves } jugadas, aunque hay basura
    .hint = cada una de las dos casillas lo manda a la otra: recorre paso a paso esa jugada y la siguiente, y compara adónde se dirige cada una
finding-goes-round = desde la jugada { $first_move } el robot da vueltas por { $cells } durante { $moves } jugadas, aunque hay basura
    .hint = recorre paso a paso esa jugada y las siguientes, y compara adónde se dirige cada una
module-large-table = el módulo supera el límite de { $limit }, porque `{ $name }` ocupa { $size } y tiene un inicializador, que lo guarda entero en el módulo
    .hint = declara `{ $name }` sin su inicializador, y rellénalo con un bucle en la primera jugada; de todos modos, `= {"{"}-1{"}"}` solo daría valor a su primer elemento
module-table-in-memory = el módulo necesita { $asked } de memoria para empezar, y el límite es { $limit }: solo `{ $name }` ya ocupa { $size }
    .hint = haz `{ $name }` más pequeño, o da a sus elementos un tipo más pequeño
damage-marks = sus marcas están desordenadas, o quedan fuera de la partida

## step
step-needs-source = solo se puede recorrer paso a paso el código fuente en C y C++
    .hint = indica el archivo .c o .cpp, o su carpeta; en Rust y en Zig, imprime los valores o marca las casillas
step-no-checks = este código no se puede recorrer paso a paso, porque el compilador no pudo añadirle las comprobaciones
    .hint = `sweepbox run` con --debug muestra por qué
step-no-such-move = la partida no tiene una jugada { $number }
    .hint = su última jugada es la { $last }
step-too-slow = las jugadas anteriores a la { $number } tardan demasiado con las comprobaciones, que hacen falta para ir paso a paso
    .hint = elige una jugada anterior, o haz por ahora una búsqueda menos profunda
to-step = para recorrerlo paso a paso: { $command }
progress-stepping = Jugando hasta la jugada { $number } con comprobaciones
step-stops-earlier = No se puede mostrar la jugada { $number }: la versión con comprobaciones se detiene antes, en la jugada { $earlier }. Corrige eso primero.
step-chose-another = Esta no es la jugada que hizo la partida: la versión con comprobaciones eligió otra. En la partida, { $graded }. Puede deberse a un valor sin asignar, o a una búsqueda que mira fuel_left.
step-match-went-on = Las comprobaciones detienen esta jugada en un error. La partida no las tiene, y siguió: { $graded }.
step-end-unknown = Con comprobaciones esta jugada tarda demasiado, así que no se sabe si acaba como en la partida, donde { $graded }.
step-differed-earlier = La versión con comprobaciones eligió otra cosa por primera vez en la jugada { $earlier }. Aun así vio los tableros de la partida, pero lo que recuerda puede ser distinto.
step-cut = Esta jugada es larga, así que solo se muestran sus primeros { $steps } pasos. El límite es de { $most }, y menos con arreglos grandes.
step-still-running = Mucho después, la jugada seguía en marcha aquí.
step-progress = jugada { $number }, paso { $step } de { $steps }
step-at-end = jugada { $number }, al final
step-run-to = avanzar hasta la línea: { $digits }_   Intro va, Esc cancela
step-line-not-reached = ningún paso posterior está en la línea { $line }
step-variables = Variables del programa
step-more-variables = Variables ({ $hidden } más: RePág AvPág)
step-output = Impreso hasta ahora
step-part-of-array = { $name } (en parte)
step-key-step = paso
step-key-over = sin entrar
step-key-back = atrás
step-key-line = hasta la línea
step-key-array = otro arreglo
step-no-board = solo se puede recorrer paso a paso un juego de tablero
    .hint = en el juego del salto, imprime los valores: la traza de una partida los muestra junto a cada paso
editor-step-through = Recorrer esta jugada paso a paso
stepper-title = Una jugada, línea a línea
stepper-open = Abrir
stepper-preparing = Jugando hasta esa jugada…
stepper-back = Atrás
stepper-step = Paso
stepper-over = Paso sin entrar
stepper-progress = paso { $step } de { $steps }
stepper-at-end = el final de la jugada
stepper-run-to = Avanzar hasta la línea { $line }
stepper-how = La línea marcada está a punto de ejecutarse. Pulsa el número de una línea para avanzar hasta ella. Un ? nunca recibió un valor.
stepper-keys = Teclas: ← → n Inicio Fin.
stepper-calls = Llamadas, la más interna primero
stepper-never-set = sin valor
help-step = Recorre línea a línea una jugada de una estrategia en C o C++, con sus variables
help-step-strategy = Un archivo .c o .cpp, o una carpeta con ellos
help-step-move = La jugada que se recorre, contando desde 1
usage-unknown-board = `check` no prueba ningún tablero llamado { $name }
    .hint = sus tableros son { $known }

## Marks on the board
marks-list = marcado: { $list }
marks-dropped = Una partida guarda { $most } marcas, así que no hay ninguna después de la jugada { $number }.
page-marks-dropped = no se guardaron más marcas
