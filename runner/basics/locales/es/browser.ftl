# Para las páginas del servidor. Cada mensaje sustituye, con su pista, al del mismo nombre en
# sweepbox.ftl. Una página no nombra opciones, ni archivos que quien la lee no tiene.

hint-build = entrega tu código C o C++, o un .wasm recién hecho con `sweepbox build`
impostor-native = el archivo es un ejecutable o una biblioteca de { $system }, no WebAssembly
    .hint = { hint-build }
import-own-memory = { hint-build }
import-assemblyscript = { hint-build }
module-damaged = el módulo está dañado
    .hint = compílalo de nuevo y cópialo como archivo binario: un editor de texto o una descarga a medias lo dañan
module-too-complex = el módulo es demasiado complejo para compilarlo
    .hint = divide sus funciones más largas
archive-damaged = está dañado o tiene contraseña
entry-plays-leap = juega al juego del salto, y esta tarea es otra
entry-plays-robot = juega al juego del robot, y esta tarea es otra
entry-write-it = escribe `{ $declaration }`
build-confined = al compilar solo se ven los archivos entregados; entrega también lo que falta
fault-match-fuel = sumando todas sus jugadas, la estrategia trabajó más de lo permitido y agotó el combustible de la partida ({ $allowance })
    .hint = haz menos trabajo en cada jugada; el gráfico bajo la partida muestra qué jugadas gastan más
fault-match-timeout = la partida duró más de { $seconds } s
    .hint = busca un bucle que no termina nunca
fault-total-timeout = sus partidas duraron en total más de { $seconds } s, mucho más de lo que explica su combustible
    .hint = busca llamadas muy lentas, como copiar un array enorme
fault-aborted = la estrategia abortó
    .hint = el compilador pone una parada donde prevé un puntero NULL o un índice fuera de un array; busca esos casos
fault-other = la estrategia hizo algo que no se puede ejecutar aquí
    .hint = mira en qué funciones estaba
finding-other-symbols = parece escrita para otros símbolos: con '{ $expected }' logra { $expected_score } puntos en vez de { $score }
    .hint = aquí el robot es '{ $robot }', la basura '{ $garbage }' y una casilla vacía '{ $empty }'
finding-wasted-moves = el { $percent } % de sus jugadas son nulas: chocan con la pared o no son una dirección
    .hint = devuelve 0 para arriba, 1 derecha, 2 abajo y 3 izquierda; un botón sobre la partida va a la siguiente jugada nula
finding-has-checks = se compiló para depurar, lo que gasta mucho más combustible y memoria de lo que prevé la calificación
    .hint = entrega su código, o una compilación normal
finding-missed-games = al probar todos los juegos cortos, responde NO a { $count } { $count ->
        [one] juego que se puede
       *[other] juegos que se pueden
    } ganar; el más pequeño es { $smallest }
    .hint = sigue ese juego a mano, y mira dónde se rinde tu función
review-instructor-chooses = entrega solo uno
review-files-missing = los archivos de esta entrega están dañados en el servidor
    .hint = no es culpa de quien entregó; su docente restaura una copia de seguridad, o los vuelve a pedir
only-source = código fuente, para el que este servidor no tiene compilador
    .hint = { review-hand-in-wasm }
doubt-override-outdated = ha llegado otro trabajo desde que se le fijó la nota final { $mark }; guarda otra vez sus ajustes para mantenerla, o vacíalos
doubt-adjustment-outdated = ha llegado otro trabajo desde que se escribieron sus ajustes; guárdalos otra vez para mantenerlos, o vacíalos
doubt-marked-as-absent = sus ajustes se escribieron cuando no había ninguna entrega; guárdalos otra vez para mantenerlos, o vacíalos
doubt-source-differs = el módulo puntúa { $of_module } y el código que lo acompaña { $of_source }, así que uno puede ser antiguo; para calificar el código, indícalo como el archivo que cuenta
doubt-debug-module = el módulo se compiló para depurar, lo que gasta mucho más combustible; para calificar su código, indícalo como el archivo que cuenta
doubt-bad-adjustment = no se pueden aplicar sus ajustes: { $message }; { $remedy }
doubt-criteria-open = le quedan criterios por corregir ({ $names }); márcalos en la página Corrección
settle-accept = aceptarlo le da un { $mark }
settle-accept-with-bonus = aceptarlo le da un { $mark }, sin contar bonificaciones
settle-accept-before-criteria = aceptarla lo resuelve todo salvo sus criterios
settle-accept-build = aceptarlo lo califica tal como se compiló
settle-choose = indica el archivo que cuenta
adjustments-not-a-mark = `{ $cell }` no es una nota de 0 a { $cap }
    .hint = escribe solo un número, o aumenta el `cap` de la rúbrica
adjustments-not-add = `{ $cell }` no es un número de -{ $cap } a { $cap }
    .hint = escribe los puntos de nota que se suman, como 1.5, o que se restan, como -1
adjustments-not-days = `{ $cell }` no es un número entero de días de 0 a { $most }
    .hint = cuenta cada día empezado, y escribe 0 para una prórroga
adjustments-numeric-comment = el comentario `{ $cell }` es un número
    .hint = escribe el comentario con palabras
adjustments-no-reason = una nota final necesita un motivo, con palabras
    .hint = escribe el porqué, junto a la nota
adjustments-numeric-reason = el motivo `{ $reason }` es un número, y la nota final está vacía
    .hint = pasa el número a la nota final, y da el motivo con palabras
worksheet-several-assignments = ¿a qué tarea van las notas?
    .hint = elige otra vez el archivo, e indica como su tarea una de estas: { $titles }
rubric-syntax = no se puede leer esta línea
    .hint = { rubric-line-form }
rubric-empty = { $file } está vacío
    .hint = escribe la rúbrica en su página
summary-only-in-worksheet = En la hoja, sin entrega
copies-caution = Son indicios, no pruebas. Solo queda por revisar la copia de algo que viene con sweepbox. Hacer las mismas jugadas es el más débil: dos estrategias sencillas escritas por separado suelen jugar igual. Los ajustes de cada estudiante permiten sacarlo de la clasificación.
report-review-how = No tendrán nota, ni puesto, hasta que decidas en la página de notas y califiques otra vez. Resolver una puede cambiar los puestos y las bonificaciones de otras.
feedback-findings = Qué muestran las partidas públicas
feedback-no-findings = No muestran ningún error.
feedback-no-more-findings = No muestran nada más.
feedback-code-not-seen = { looked-not-at-code }
feedback-watch-public = Esta es una partida pública, y no contó para tu nota.
machine-database = no se puede usar la base de datos del curso ({ $file })
    .hint = comprueba el espacio libre y los permisos de la carpeta; la causa está en el registro del servidor
machine-disk-full = no se puede escribir { $file }: el disco está lleno
    .hint = libera espacio en el servidor; hasta entonces no se puede recibir ningún trabajo
machine-internal = sweepbox tuvo un error interno
    .hint = vuelve a intentarlo; la causa está en el registro del servidor
starter-entry-robot =
    La función de movimiento: se llama una vez por jugada.
    Las variables globales se conservan de una jugada a otra.
    Pulsa Probar para ver lo que escribas con { $print }.
rubric-comment-title = Una rúbrica de sweepbox. El alumnado puede verla, sin sus comentarios.
warning-fills-changed = las partidas, o su árbitro, no son los de la calificación anterior
custom-not-a-pack = { $file } no es un juego empaquetado
    .hint = elige el archivo que crea `sweepbox game pack CARPETA --with-baselines`
module-other-board = el módulo se compiló para un juego de otro tamaño: con otras filas, columnas o jugadas
    .hint = entrega su código fuente, o compílalo otra vez con el juego que hay ahora en la página de la tarea
