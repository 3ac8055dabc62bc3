### Every message of sweepbox, in English. The code is checked against this file,
### and every other catalogue against it too.
###
### Write for a beginner: say what happened, and explain a term where it first appears.
### A message that follows a label, such as "error:", starts in lower case and has no
### full stop. A `.hint` says what to do next.

## Amounts and labels

# A point or a comma.
decimal-mark = {"."}
percent = { $number }%
millions = { $count } million
bytes = { $count ->
        [one] { $count } byte
       *[other] { $count } bytes
    }
list-and-more = { $listed } and { $more } more
label-error = error: { $message }
label-warning = warning: { $message }
label-hint = hint: { $hint }
at-line = { $file }, line { $line }: { $message }
did-you-mean = did you mean `{ $closest }`?
fuel-meaning = Fuel measures the work that code does, about one unit an instruction.
par-meaning = Par is what a player who knew in advance where the garbage falls can score.

## Help: headings, and the names of values

heading-usage = Usage
heading-commands = Commands
heading-arguments = Arguments
heading-options = Options
heading-fills = Fills (a fill lists where the garbage of one match falls)
heading-limits = Limits
value-options = [OPTIONS]
value-command = COMMAND
value-file = FILE
value-fill = FILL
value-folder = DIR
value-game = GAME
value-lang = LANG
value-language = CODE
value-name = NAME
value-macro = NAME=VALUE
value-path = PATH
value-seconds = SECONDS
value-size = SIZE
value-source = SOURCE
value-strategy = STRATEGY
value-submissions = SUBMISSIONS
value-text = TEXT
value-which = WHICH
value-yes-or-no = yes|no

## Help: flags that several commands share

help-sweepbox = Plays game strategies safely, and grades them fairly
example-sweepbox =
    Example: watch a ready-made strategy play
      sweepbox run eager
help-help = Show this help
help-help-command = Show this help, or a command's
help-version = Show the version
help-language = The language of messages, such as en or es [default: SWEEPBOX_LANGUAGE, else the system's]
help-json = Print the result as JSON, for another program to read
help-frames = Print the board after every move, as plain text
help-native = Run machine code (a .so, .dylib or .dll). It has NO SANDBOX and no fuel, and can do whatever you can: use it only on your own code
help-debug = Build with checks, so that the strategy stops at the line of a memory error. The limits are raised to pay for them
help-define = Set a macro of C or C++, such as -D WEIGHT=3. It wins over a #define of that name
help-compiler = The compiler for C and C++: `pinned` is the one that `sweepbox setup` installs, and `system` is this machine's clang or Zig [default: auto, which is the pinned one if it is installed]
help-unconfined = Let the build reach all of your files and the network. Use it only on code that you trust
help-jobs = Matches to play at once; results do not depend on it [default: one for each core]
help-with-par = Also compare with par: what a player who knew where the garbage falls can score. It takes about a second a match
help-fills = Play the files of this folder, in name order; to grade the leap game, name one file of games
help-count = Play this many fills of the seed [default: 100]
help-seed = Any text; the same seed always gives the same matches [default: a fresh one]
help-rubric = Take the limits, the symbols and the compiler from a course's rubric file; a flag wins over the file
help-fuel = Fuel for a match. Fuel measures work, about one unit an instruction [default: 2e9, which is 2000 million]
help-fuel-per-move = Fuel for one move, and for start-up [default: 2e8, which is 200 million]
help-memory = The strategy's memory [default: 64MiB]
help-time-limit = Seconds for a match, painting and pauses not counted [default: 60]
help-symbols = The characters that the strategy sees for robot, garbage and empty [default: Xo·]
help-out-folder = The output folder. Grading into it again keeps all that decides a mark, and plays only what is new
help-adjustments = A private CSV of your decisions about single students [default: the output folder's]
help-worksheet = Moodle's grading worksheet or Canvas's gradebook, to fill in as upload.csv
help-column = The assignment's column, in a Canvas gradebook that has several
help-rescale = Convert marks from the rubric's cap to the worksheet's maximum. Plain --rescale means yes [default: as in the last run, at first yes]
help-partial = Grade this download though it lacks most of the class. Those who are missing lose their marks
help-semicolons = Write CSV with semicolons and decimal commas, as spreadsheets in most of Europe expect
help-pseudonyms = Show pseudonyms on the leaderboard, as a new folder does, in this run and the next ones
help-names = Show real names on the leaderboard, in this run and the next ones
help-share-seed = Tell students the seed, and so every fill
help-share-output = Show students what their strategy last printed before it failed, which may give a fill away

## Help: each command

help-new = Start a strategy that already plays
example-new =
    Example: start a robot in C, in a new folder
      sweepbox new robot --lang c
help-new-folder = The folder to start in. No file in it is overwritten
help-new-lang = The programming language: c, cpp, rust or zig [default: c]
help-new-game = The game to play: robot, leap, or a .game file or a game's folder [default: robot]
help-build = Compile a strategy into the .wasm file to hand in
example-build =
    Example: make robot.wasm from robot.c
      sweepbox build robot.c -o robot.wasm
help-build-source = A .c, .cpp, .rs or .zig file, or a folder
help-build-out = The file to write [default: the source's name, ending in .wasm]
help-build-native = Make a shared library for `run --native` instead
help-check = See whether a strategy will be accepted, and find likely mistakes
example-check =
    Example: look for mistakes in your source
      sweepbox check robot.c
help-check-strategy = A .wasm file or source code, for either game
help-check-fill = Check instead that a fill generator's output has exactly the required form
help-run = Play one match and paint it
example-run =
    Example: watch your robot, with the same garbage each time
      sweepbox run robot.c --seed test
example-step =
    Keys: → step, n step over, ← back, l run to a line, Home and End, Tab next array,
    ↑ ↓ scroll the source, PgUp and PgDn the variables, q quit.

    Example: see why your robot made its move 37
      sweepbox step robot.c --seed test --move 37
help-run-strategy = A .wasm file, source code, or a built-in strategy: random, eager, backtracking, champion
help-run-fill = A fill: a file that lists where the garbage falls [default: the fill of --seed]
help-run-nth = Play match K of the seed instead of its first
help-run-board = Start from the position in this file: 15 lines of X, o and dots. No garbage falls, unless you also give a fill or --seed
help-run-vs = Also play this strategy, side by side and in the same match
help-run-watch = Play the same match again each time that you save, and show how the score changed
help-run-html = Write the match as a web page, instead of painting
help-run-replay = Record the match, for `sweepbox replay`
help-run-profile = List the functions that do the most work, instead of painting
help-run-speed = Moves painted a second, on a terminal [default: 50]
help-replay = Watch, export or re-check a recorded match
example-replay =
    Example: record a match, and make a web page of it
      sweepbox run robot.c --replay match.json
      sweepbox replay match.json --html match.html
help-replay-file = What `run --replay` recorded
help-replay-second = A second match with the same garbage, to show beside it
help-replay-html = Write a page that plays it in a browser, offline
help-replay-svg = Write an animated picture, for a slide or a README
help-replay-verify = Play the match again with this strategy, and name the first move that differs
help-replay-speed = Moves painted a second, on a terminal [default: 20]
help-compare = Play strategies in the same matches, and say which is better
example-compare =
    Example: measure your robot against the built-in eager, over 100 matches
      sweepbox compare eager robot.c
help-compare-strategies = Files or built-in names; each is measured against the first
help-grade = Turn a class's submissions into marks
example-grade =
    Example: grade a folder of submissions, and then open marks/report.html
      sweepbox grade submissions --out marks
help-grade-submissions = A folder with a .wasm or a subfolder for each student, or a course system's download
help-grade-build = Compile C and C++ source. Plain --build means yes [default: as in the last run, at first no]
help-grade-unconfined = Compile even where the compiler cannot be confined. A submission can then read your files
help-grade-shard = Grade only share K of N, for `merge` to join; needs --seed or --fills
help-merge = Join the shards of a class that was graded on several machines
example-merge =
    Example: join two shards into the folder marks
      sweepbox merge shard-1 shard-2 --out marks
help-merge-shards = The output folders of `grade --shard`
help-par = Find what a player who knew in advance where the garbage falls can score
example-par =
    Example: write a fill, and find its par
      sweepbox generate -o fill.txt
      sweepbox par fill.txt
help-par-fill = A fill: a file that lists where the garbage falls
help-par-effort = Search this many times wider, in as many times the time and memory [default: 1, which takes 50 MiB]
help-leap = Play the leap game: print YES or NO for each vector
example-leap =
    Example: watch your strategy play the games of data.txt, step by step
      sweepbox leap --strategy leap.c --trace
help-leap-file = The games, or - for standard input [default: data.txt]
help-leap-strategy = A file, or a built-in strategy: eager, backtracking [default: backtracking]
help-leap-trace = Draw the vector after each step
help-leap-check = Compare the strategy's answers with the right ones
help-leap-answers = Check the YES/NO output of any program instead; - for standard input
help-generate = Write fills: lists of where the garbage falls in a match
example-generate =
    Example: write ten fills into the folder fills
      sweepbox generate --count 10 -o fills
help-generate-game = robot for fills, or leap for one file of leap games [default: robot]
help-generate-count = Write this many fills, into the folder that -o names, or this many leap games [default: 1 fill, or 100 games]
help-generate-out = The file to write or, for --count fills, the folder [default: standard output]
help-setup = Install sweepbox's own C and C++ compiler, which builds the same on every machine
example-setup =
    Example: download the compiler with npm, and prepare it
      sweepbox setup
help-setup-from = Take the package of the compiler, or of the course server's editor, from this file instead of downloading it; give it once for each
help-completions = Print the script that makes a shell complete these commands
example-completions =
    Example: turn completion on in bash
      source <(sweepbox completions bash)
help-completions-shell = The shell to load it in: bash, elvish, fish, powershell or zsh

## Mistakes in a command line

usage-see-help = `{ $command }` shows how to use it, with an example
usage-unknown-command = `{ $command }` is not a command of sweepbox
usage-unknown-argument = this command does not take `{ $argument }`
usage-missing-argument = the command also needs { $argument }
usage-repeated = `{ $argument }` is given more than once
usage-conflict = `{ $argument }` cannot be used with `{ $other }`
usage-missing-value = `{ $argument }` needs a value
usage-takes-no-value = `{ $argument }` does not take the value `{ $value }`
usage-bad-value = `{ $value }` is not a value for `{ $argument }`: { $expected }
usage-unreadable = the arguments cannot be understood
usage-meant-language = for the language of the messages, write `--language { $value }`
usage-meant-lang = for the programming language, write `--lang { $value }`
usage-unknown-strategy = { $name } is neither a file nor a built-in strategy
    .hint = check the name and which folder you are in, or use one of { $built_in }
usage-one-source = name only the file that defines the strategy, or its folder: the files that it needs are found
usage-several-sources = `build` takes one file or folder
    .hint = { usage-one-source }
usage-source-as-fill = { $file } is source code, not a fill (the list of where garbage falls)
    .hint = the strategy comes first, and then the fill; { usage-one-source }
usage-source-as-games = { $file } is source code, not a file of games
    .hint = give a strategy with --strategy
usage-source-as-output = { $file } is not written, since that is a name for source code
    .hint = give the output a name of its own
usage-replay-overwrites = { $file } exists and is not a replay, so --replay will not overwrite it
    .hint = give --replay a name of its own, such as match.json
usage-page-overwrites = { $file } exists and is not a web page, so --html will not overwrite it
    .hint = give --html a name of its own, such as match.html
usage-nothing-to-watch = a built-in strategy never changes, so --watch has nothing to wait for
    .hint = name your own file, as in `sweepbox run robot.c --watch`
usage-starter-overwrites = { $file } already exists, so nothing was written
    .hint = choose another folder
usage-two-from-stdin = the games and the answers cannot both be on standard input
    .hint = put one in a file
usage-no-default-games = there is no data.txt in this folder
    .hint = name the file of games, or give - for standard input
usage-shard-without-fills = --shard needs --seed or --fills, so that all shards play the same fills
    .hint = give each the same secret seed
usage-fills-without-folder = --count writes a file for each fill, and needs a folder for them
    .hint = add --out and the folder's name, such as --out fills
usage-par-of-leap = the leap game has no par: every game can be answered rightly
    .hint = leave out --par
expected-fuel = expected a whole number from 1 to 1e18, such as 5000000 or 2e9
expected-memory = expected a size from 64KiB to 4GiB with its unit, such as 64MiB
expected-seconds = expected a number of seconds from 0.001 to 1e9, such as 60 or 0.5
expected-symbols = expected three different Latin-1 characters, for robot, garbage and empty, such as 'xo.'
expected-speed = expected moves a second, from 0.1 to 1000000
expected-yes-or-no = expected yes or no
expected-deadline = expected a day and a time, such as "2027-03-01T23:59", or with the hours from UTC, such as "2027-03-01T23:59+01:00"
expected-share = expected K/N with K from 1 to N, such as 1/4
expected-one-of = expected one of { $choices }
expected-at-least = expected a whole number, { $least } or more
expected-whole-number = expected a whole number from { $least } to { $most }
expected-scale = expected two or more [mean score, mark] pairs, both rising, such as [[0, 0], [4400, 9.5]]
expected-percent-scale = the leap game's scale runs over the percentage right, up to 100, such as [[50, 0], [100, 10]]; for that one, delete this line
expected-game = expected robot, leap, or a packed game beside the rubric, such as "snake.game"
expected-bonuses = expected bonuses that fall from rank 1 on, with decimal points, such as [1, 0.5]
expected-cap = expected a number above 0, such as 10
expected-marks = expected a number of marks, 0 or more, such as 1 or 0.5
expected-beats = expected built-in strategies, each once and with its bonus, such as {"{"} backtracking = 0.5 {"}"}; they are { $built_in }
expected-compiler = expected auto, pinned or system
expected-source-rule = expected required or optional
expected-macro = expected a name and a value, such as WEIGHT=1.5, with a point before any decimals

## Mistakes in any file

file-not-found = { $file } does not exist
    .hint = check the name, and which folder you are in
file-not-a-folder = { $file } is not a folder
    .hint = check the path
file-is-a-folder = { $file } is a folder
    .hint = name a file inside it
file-not-plain = { $file } is a pipe or a device, not a file
    .hint = move it out of the folder
file-unreadable = cannot read { $file }: { $cause }
    .hint = check its permissions
file-too-large = { $file } is larger than { $limit }, the limit for { $kind }
    .hint = check that this is the right file
kind-fill = a fill
kind-board = a board
kind-leap-games = the leap game
kind-replay = a replay
kind-rubric = a rubric
kind-source = a source file
kind-table = a table
file-not-text = { $file } is { $found }, not plain text
    .hint = save it as plain text, in UTF-8
found-zip-or-office = a zip archive or an office document
found-pdf = a PDF
found-rich-text = rich text (RTF)
found-binary = binary data, a mix of encodings or UTF-16 with no byte order mark
file-is-a-module = { $file } is a WebAssembly module, not plain text
    .hint = check the order of the arguments
file-newer-format = { $file } was written by a newer sweepbox
    .hint = upgrade sweepbox
file-no-folder = cannot write { $file }: there is no such folder
    .hint = check that its folder exists
file-output-is-a-folder = cannot write { $file }: it is a folder
    .hint = name a file, not a folder
file-unwritable = cannot write { $file }: { $cause }
    .hint = choose another place, or close the program that has it open
file-output-is-input = { $file } is an input, and would be overwritten
    .hint = choose another name
table-unclosed-quote = a quote is not closed where its cell ends
    .hint = end the cell with a quote, and double any quote inside it
table-extra-cell = `{ $cell }` lies past the last column
    .hint = put quotes around a cell that holds a `{ $delimiter }`
table-too-large = the table has more than { $rows } rows, { $columns } columns or { $cells } cells
    .hint = check that it is the right file, and delete the rows and columns that are not needed
archive-repeated-name = the archive has two files of that name
archive-too-many-entries = it has more than { $most } entries
archive-unpacks-too-large = it unpacks to too much
archive-path-too-long = its path is too long
archive-damaged = it is damaged, or has a password ({ $detail })
system-not-found = there is no such file or folder
system-permission-denied = permission denied
system-read-only = the disk is read-only
system-already-exists = something of that name already exists
system-invalid-name = the name is too long, or not allowed
system-disk-full = the disk is full
warning-title = skipped as a title: { $title }

## Mistakes in a fill

fill-form = a line holds five row,col pairs, like this: 1,2 12,4 5,8 4,2 11,10
axis-row = row
axis-column = column
fill-no-drop = { $file } has no drop of garbage
    .hint = { fill-form }; `sweepbox generate` writes a whole fill
fill-too-few-pairs = this line has { $found } { $found ->
        [one] pair
       *[other] pairs
    }, not five
    .hint = { fill-form }
fill-too-many-pairs = this line goes on after its five pairs
    .hint = { fill-form }
fill-off-the-board = { $axis } { $number } is off the board, which runs from 0 to 14
    .hint = { fill-form }
fill-counts-from-one = if this file counts from 1, subtract 1 from every number
fill-expected-comma = a comma after the row
fill-expected-coordinate = a { $axis } from 0 to 14
fill-line-ends = expected { $expected }, but the line ends
    .hint = { fill-form }
fill-unexpected = expected { $expected }, found `{ $found }`
    .hint = { fill-form }
fill-no-brackets = leave out quotes and brackets; { fill-form }
fill-no-commas = put a space between pairs, not a comma; { fill-form }
fill-mark-comments = start a comment with #; { fill-form }
fill-not-strict = this is not the strict form
    .hint = print only the pairs, with one space between them: `{ $expected }`
fill-line-count = { $file } has { $lines } { $lines ->
        [one] line
       *[other] lines
    }, not 100
    .hint = print one line for each of the 100 drops, and no other
fill-file-count = { $folder } holds { $files } files, and should hold from 1 to { $most } fills
    .hint = `sweepbox generate --count 100 -o DIR` writes some
board-form = a board is 15 lines of 15 cells: one X for the robot, o for garbage, and a dot for an empty cell
board-not-a-cell = `{ $found }` is not a cell
    .hint = { board-form }
board-cell-count = this line has { $cells } { $cells ->
        [one] cell
       *[other] cells
    }, not 15
    .hint = { board-form }
board-row-count = { $file } has { $rows } { $rows ->
        [one] row
       *[other] rows
    }, not 15
    .hint = { board-form }
board-no-robot = { $file } has no robot
    .hint = { board-form }
board-second-robot = this is a second robot
    .hint = { board-form }
warning-short-fill = { $file } has { $drops } { $drops ->
        [one] drop
       *[other] drops
    }, not 100: nothing is dropped after move { $last_move }
warning-long-fill = { $file } has { $drops } drops: only the first 100 are used
generator-not-ascii = it is not saved as plain ASCII
    .hint = PowerShell's > does that; write the file with fopen
generator-biased = the cells are not uniform: { $sign }
bias-repeated-lines = only { $distinct } of its lines { $distinct ->
        [one] is
       *[other] are
    } different
    .hint = call srand once, before the loop
bias-never-drawn = { $axis } { $number } never appears
    .hint = rand() % 15 gives every number from 0 to 14
bias-draw-apart = draw each row and each column with its own rand() % 15
bias-uneven-axis = one { $axis } or more is far more common than the others
    .hint = { bias-draw-apart }
bias-uneven-cells = some cells are far more common than others
    .hint = { bias-draw-apart }

## Mistakes in the leap game's files

leap-form = the file gives the number of games, then for each a line `n leap` and a line of n cells
leap-no-games = { $file } has no games
    .hint = { leap-form }
leap-too-many-to-grade = { $file } has more than { $most } games, which is the most that a class can be graded on
    .hint = use fewer; a few hundred are enough
leap-expected-count = expected the number of games, alone, whole and not negative
    .hint = { leap-form }
leap-expected-size = expected two numbers, `n leap`, whole and not negative
    .hint = { leap-form }
leap-too-few-games = { $announced } { $announced ->
        [one] game is
       *[other] games are
    } announced, but the file ends after { $found }
    .hint = correct this number, or add the games
leap-too-many-games = the file goes on after the { $announced } { $announced ->
        [one] game
       *[other] games
    } that line { $on_line } announces
    .hint = correct that number, or remove the rest
leap-bad-size = a game has from 1 to { $most } cells
    .hint = { leap-form }
leap-no-cells = the file ends before this game's cells
    .hint = { leap-form }
leap-start-blocked = cell 0 is an obstacle
    .hint = the player starts there, so it must be 0
leap-bad-cell = cell { $index } is `{ $found }`, not 0 or 1
    .hint = write 0 for a free cell and 1 for an obstacle
leap-cell-count = this line has { $found } { $found ->
        [one] cell
       *[other] cells
    }, but line { $on_line } announces { $announced }
    .hint = correct n, or put all of the game's cells on this one line
leap-answer-form = the program should print YES or NO, a line a game, and nothing else
leap-not-an-answer = `{ $word }` is neither YES nor NO
    .hint = { leap-answer-form }
leap-answer-count = { $file } has { $answers } { $answers ->
        [one] answer
       *[other] answers
    } for { $games } { $games ->
        [one] game
       *[other] games
    }
    .hint = { leap-answer-form }

## Mistakes in a replay

replay-not-one = { $file } is not a replay
    .hint = `sweepbox run STRATEGY --replay FILE` records one
replay-damaged = { $file } was edited or cut short: { $how }
    .hint = get the original, or record the match again
damage-json = its JSON cannot be read ({ $detail })
damage-limits = its limits are out of range
damage-fill = line { $line } of its fill cannot be read
damage-directions = its directions are not what a match gives: at most 1000 characters, each 0, 1, 2, 3 or -
damage-ending = its result does not fit its { $moves } { $moves ->
        [one] move
       *[other] moves
    }
damage-fuel = its fuel does not fit its moves
damage-output = its output does not fit its moves
damage-score = it says { $stated } points, but its moves give { $earned }
damage-totals = its result does not fit its moves and their fuel
damage-checksum = its fill or its moves do not fit its checksum
replay-different-fills = { $first } and { $second } were played on different fills, which part at drop { $drop }
    .hint = record both with the same --seed, or the same fill file
replay-different-starts = { $first } and { $second } start from different positions
    .hint = record both with the same --board, or with none

## Failures of the machine

cancelled = the work was cancelled
    .hint = run it again to go on from there
machine-try-again = check that this machine has free memory and disk, and run the command again
machine-disk-full = cannot write { $file }: the disk is full
    .hint = free some space and run this again
machine-cannot-write = cannot write { $file }: { $cause }
    .hint = check the disk, or choose another place
machine-cannot-read = cannot read { $file }: { $cause }
    .hint = check the disk, and that no other program removes files there
machine-cannot-print = cannot write the result: { $cause }
    .hint = check where the output is being sent
machine-cannot-start = cannot start { $program }: { $cause }
    .hint = check that it is installed, and that this machine can start more programs
machine-no-scratch = cannot make a temporary file: { $cause }
    .hint = check that the system's temporary folder exists and has room
machine-no-seed = cannot draw a seed: { $cause }
    .hint = give one with --seed
machine-terminal = cannot use the terminal: { $cause }
    .hint = add --frames, which prints every board as plain text
machine-no-thread = cannot start a thread: { $cause }
    .hint = { machine-try-again }
# $last_words is empty, or is what the program wrote, in brackets after a space.
machine-not-a-worker = { $program } did not answer as a worker of this version{ $last_words }
    .hint = if SWEEPBOX_WORKER is set, it must start this same sweepbox; otherwise run the command again
machine-worker = a worker process failed, through no fault of the strategy's: { $how }{ $last_words }
    .hint = { machine-try-again }
machine-compiler-worker = the compiler's process failed, through no fault of the source: { $how }{ $last_words }
    .hint = check that this machine has 3 GB of free memory and 1 GB of disk, and run `sweepbox setup`
machine-cannot-fetch = npm could not download the compiler: { $said }
    .hint = check the connection; or run `npm pack { $package }` on another machine, and give that file to `sweepbox setup --from`
machine-raise-address-limit = lower --memory, or raise `ulimit -v`
worker-no-address-space = the system would not set aside the strategy's memory
worker-memory-refused = the system refused memory that the strategy was entitled to
worker-panicked = it met an internal error
worker-killed = it was ended by { $signal }
worker-vanished = it ended unexpectedly
worker-out-of-turn = it answered out of turn
machine-no-compiler-output = what the compiler made is missing or cannot be read: { $cause }
    .hint = { machine-try-again }
machine-left-unplayed = the runner failed on { $count } { $count ->
        [one] submission
       *[other] submissions
    }, left with no mark
    .hint = grade again to play only those
machine-internal = sweepbox met an internal error: { $detail }
    .hint = run the command again, and report the error if it stays
machine-reader-died = the process that reads submissions ended too soon{ $last_words }
    .hint = check that the machine has free memory, and try again
machine-stored = the run that played it stored this error: { $fields }
    .hint = grade it again

## Compilers

tool-no-wasm-compiler = no compiler can make WebAssembly from this source: { $lack }, and no zig
lack-clang = there is no clang
lack-c-library = clang has no wasi-libc
lack-linker = clang has no wasm-ld, which comes with lld
lack-runtime = clang has no runtime library for wasm32
lack-cpp-library = clang has no C++ library for wasm32
tool-no-native-compiler = there is no C compiler for this machine
tool-no-zig = Zig is not installed
install-clang = on Debian or Ubuntu run `{ $apt }`; elsewhere, `{ $pip }`
install-on-debian = on Debian or Ubuntu run `{ $command }`
install-by-command = run `{ $command }`
install-zig = run `{ $command }` and open a new terminal; or, with Python, `{ $pip }`
tool-no-cargo = Rust is not installed: there is no cargo
    .hint = run `{ $command }`, and open a new terminal
tool-no-rust-target = Rust has no WebAssembly target here
    .hint = run `rustup target add { $target }`
tool-cannot-confine = the system's compiler cannot be confined here, so a submission could read your files
    .hint = run `sweepbox setup` and add --compiler pinned: that one is confined on every system; on a machine that holds nothing private, --unconfined also works
tool-not-trusted = this machine cannot confine the build of { $project }, which could then read or change any of your files
    .hint = if the code is your own, or you trust it, add --unconfined; for C and C++, `sweepbox setup` installs a compiler that is always confined
ask-to-trust = This machine cannot confine the build of { $project }, which could then read or change any of your files. Is the code your own, or do you trust it? The answer is kept. [y/N]
tool-link-out-of-project = { $file } is a link to a file outside the project
    .hint = put the file itself in its place; or, if the code is your own, add --unconfined
tool-token-in-cargos-settings = { $file } holds a registry's token, which the project's code could read
    .hint = move the token to `credentials.toml` in Cargo's home; or, if the code is your own, add --unconfined
tool-rust-and-c = which is meant? This folder has both a Rust project and C or C++
    .hint = name { $file } for the C or C++, or { $manifest } for the Rust
install-pinned = run `sweepbox setup`, which installs a compiler; or, for one of the system's: { $otherwise }
tool-not-set-up = sweepbox's own compiler, the `pinned` one, is not installed
    .hint = run `sweepbox setup`
tool-no-home = there is no home folder to keep the compiler in
    .hint = set SWEEPBOX_HOME to a folder that you can write in
tool-no-npm = the compiler is downloaded with npm, and there is no npm here
    .hint = use a release archive of sweepbox, which carries the compiler; or install Node.js; or run `npm pack { $package }` on another machine, and give that file to `sweepbox setup --from`
tool-wrong-package = { $file } is not the compiler's package, or it is damaged
    .hint = `npm pack { $package }` downloads the right file
tool-damaged-install = the compiler in { $folder } is damaged
    .hint = run `sweepbox setup` to mend it
tool-broken-compiler = the compiler cannot build even a correct strategy, so the fault is not in the source: { $said }
    .hint = run `sweepbox setup`, and add --compiler pinned
tool-python = { $file } is Python, and the sandbox has no interpreter to run it
    .hint = write the strategy in C, C++, Rust or Zig; `sweepbox new robot --lang c` makes a starter
setup-fetching = downloading the compiler with npm (27 MB)
setup-fetching-editor = downloading the course server's editor with npm (10 MB)
setup-no-editor = without its editor, `sweepbox serve` offers a plain text area: { $why }
setup-waiting = waiting for another sweepbox, which is preparing the compiler
setup-unpacking = unpacking the compiler
setup-translating = preparing the compiler for this machine; this takes a minute or two, only this once
setup-headers = preparing the standard headers of C++ ({ $part } of { $of })
setup-damaged = { $file } is damaged or unfinished, so it is made again
setup-cannot-keep = { $folder } cannot be written, so the compiler is prepared for this run only; to keep it, set SWEEPBOX_HOME to a folder that you can write in
setup-done =
    The compiler is ready, in { $folder }
    Next: sweepbox new robot --lang c
tool-not-source = { $file } is not source code that can be built
    .hint = name a .c, .cpp, .rs or .zig file, or a folder; Notepad may have added .txt to the name
tool-several-strategies = which strategy? These files each define one: { $files }
    .hint = name one instead of the folder, such as { $example }

## Source that does not build

hint-declare-as = declare it as `{ $declaration }`
hint-rename = rename `{ $from }` to `{ $to }`
source-does-not-compile = the source does not compile
    .hint = fix the compiler's first error; the later ones often follow from it
advice-direction-type = add `#include "sweepbox.h"`, which declares `dir_t`, or fix your own declaration of it
advice-empty-cell = an empty cell is CELL_EMPTY, of sweepbox.h; or test for neither 'X' nor 'o'
advice-duplicate-symbol = define it in one file only; for a variable, a header has `extern` before it
advice-outside-folder = a build sees only the strategy's own folder; name the folder that holds both files, or copy that file beside this one and include it by its name alone
advice-gcc-library = only gcc's own library has this, and the sandbox has the standard one alone; use std::set, or a plain loop
advice-variable-sized-array = only gcc lets an array whose size is a variable have starting values; make the size a constant, such as `const int n = 15;`, or clear the array with memset
source-file-lacks-entry = { $file } does not define `{ $entry }`, the function that chooses each move
source-folder-lacks-entry = no .c or .cpp file defines `{ $entry }`, the function that chooses each move
entry-plays-leap = it plays the leap game: give it to `sweepbox leap --strategy`
entry-plays-robot = it plays the robot game: give it to `sweepbox run`
entry-only-main = sweepbox does not call `main`; write `{ $declaration }`
entry-write-it = write `{ $declaration }`; `sweepbox new` makes a starter
entry-returns-nothing = `{ $entry }` returns nothing, and should return its answer
entry-hidden = `{ $entry }` is { $keyword }, which hides it from sweepbox
entry-not-compiled-in = `{ $entry }` has the wrong parameters, or is hidden inside a namespace or an #if
entry-wrong-board = `{ $entry }` has the wrong parameter: the board is an array of pointers to rows of `char`
entry-wrong-cells = `{ $entry }` has the wrong first parameter: each cell is one `char`
source-zig-lacks-entry = { $file } does not export `{ $entry }`
    .hint = write `export fn { $entry }(…)`
source-undefined = { culprit } uses { $names }, which nothing defines
    .hint = check the spelling, or put the file that defines it beside this one
source-no-system = a strategy has no screen, keyboard or other programs, and sweepbox paints the board: remove the call
source-defined-twice = both { $first } and { $second } define `{ $name }`
    .hint = move the one that does not count out of the folder
source-threads = { culprit } uses threads, and the sandbox has only one
    .hint = call the thread's function directly, one piece of work after another; remove any sleep_for, since a strategy never needs to wait
source-longjmp = { culprit } calls `longjmp`, and the sandbox cannot jump out of a function
    .hint = leave each function with `return`; a variable such as `found` can tell its caller to stop
source-nested-function = a function is defined inside another, which only gcc allows
    .hint = move it above the function that holds it, and pass it the variables that it uses as arguments
source-too-much = there are more C and C++ files here than one strategy has: over 500, or over 32 MiB
    .hint = name the strategy's own file, or keep only its files in the folder
source-grows = look for a macro, a template or an include that grows without end
source-compiler-crashed = the compiler crashed, or ran out of memory or disk
    .hint = { source-grows }
source-build-timeout = compiling the source took more than { $seconds } s
    .hint = { source-grows }
build-broken-file = the `{ $name }` of { $file } is not used, since that file does not compile
build-clashing-file = the `{ $name }` of { $file } is not used, since that file clashes with another file
build-header-chosen = an #include could mean { $chosen } or { $other }, and the first was used
build-header-left-out = the sandbox has no <{ $header }>, so the source was compiled without it
build-main-left-out = the `main` of { $file } does not compile here; it never runs, so it was left out
build-confined = a build reaches no file outside its project; copy what is missing into the folder, or, if the code is your own, add --unconfined (for C and C++, with --compiler system)
build-std-prints-nothing = the standard println! prints nothing in the sandbox: add `use sweepbox_sdk::println;`, and likewise for print! and eprintln!
build-macro-unused = -D { $name } changes nothing: no C or C++ of this strategy has that name
build-macro-replaces = -D replaces `{ $name }` wherever it stands, so the source may #define it, but not declare it as a variable or a constant
build-warnings = { $count } compiler { $count ->
        [one] warning
       *[other] warnings
    }

## What a compiler's commonest errors mean

compiler-explanation = in plain words: { $meaning }
compiler-missing-semicolon = a semicolon (;) is missing here, or at the end of the line before
compiler-unclosed-brace = a {"{"} is never closed; give each {"{"} its {"}"}
compiler-extra-brace = this stands outside any function; look above it for a {"}"} too many, or a ; before a {"{"}
compiler-unclosed-bracket = the brackets do not pair up; count each ( and ), and each [ and ]
compiler-unclosed-quote = a quote is opened and not closed on its line
compiler-typographic-character = this character is not allowed in code; curly quotes and long dashes come from copying out of a PDF or a web page, so type them again
compiler-expected-expression = a value should come here; look for a missing operand, a stray comma, or an `else` with no `if` just before it
compiler-undeclared-name = this name is not declared here; check its spelling and capitals, and declare it before this line, in a block that is still open
compiler-undeclared-function = this function is called before it is declared; include its header, or declare it above the call
compiler-unknown-type = this type is not known; check its spelling, or include its header: "sweepbox.h" for dir_t, <stdbool.h> for bool
compiler-missing-header = the file in this #include is not found; check its name, and keep your own headers beside your source
compiler-conflicting-types = this was declared before with other types, or was called before it was declared; make the two agree, and put the declaration first
compiler-redefinition = this name is defined twice; remove one, or rename it
compiler-argument-count = the call does not have the arguments that the function takes; compare it with the function's declaration
compiler-not-assignable = the left side of this = cannot be given a value; to compare, write ==, and copy an array one element at a time
compiler-not-an-array = this [ ] follows something that is not an array; the board takes exactly two, as in board[row][col]
compiler-no-such-member = this value has no such field; check the name, and use . with a struct and -> with a pointer to one
compiler-wrong-type = this value is not of the type that is needed here; look for a missing or extra *, & or [ ]
compiler-string-for-character = this compares an address with a character or a number; one character has single quotes, as in board[row][col] == 'o'
compiler-wide-character = single quotes hold one plain character, and text goes in double quotes; if you meant an empty cell, that is CELL_EMPTY
compiler-assignment-in-condition = one = assigns a value; to compare, write ==
compiler-missing-return = the function can end without returning a value; make every path end in a `return` with one
compiler-uninitialized = this variable is read before it is given a value; decide what it should hold here, and store that in it first
compiler-nested-function = a function cannot be defined inside another; move it out, or see whether the one above lacks its closing {"}"}
compiler-misplaced-jump = `break` and `continue` work only inside a loop or a switch; look for a ; right after the loop's )
compiler-long-too-narrow = this does not fit: `int` and `long` both have 32 bits here, as on Windows; for 64, use `long long` and write 1ULL
compiler-needs-our-header = this name comes from sweepbox.h: include it, and if your folder has an older copy of that file, delete the copy
compiler-long-is-another-type = here `long` and `size_t` have 32 bits, as on Windows, and `int64_t` is `long long`; use `long long` or `int64_t` for 64 bits, and give both arguments of std::max or std::min one type
compiler-no-entropy = `rand` asks the system for entropy by default, and the sandbox has none: in Cargo.toml write rand = {"{"} version = "0.9", default-features = false, features = ["small_rng"] {"}"}, and use SmallRng::seed_from_u64(1)
compiler-chained-comparison = this does not test a range: the first comparison gives 0 or 1, and that is compared next; write 0 < x && x < 14
compiler-bad-format = what follows this % means nothing to printf; use %d for an int, %c for a char, %s for text, %f for a double, and %% for a percent sign
compiler-string-for-printf = printf takes only numbers and pointers; for a std::string, add .c_str() after its name
compiler-library-name = the C library has a function of this name, with other types; rename yours
compiler-wrong-function-type = this function does not have the types that are asked for here; one for qsort is `int compare(const void *a, const void *b)`

## A module that cannot be played

hint-build = make the module with `sweepbox build SOURCE -o strategy.wasm`, and hand in that file
hint-unpack = unpack it, and hand in the .wasm itself
hint-simplify = split its largest functions, and leave out large tables
impostor-empty = the file is empty
    .hint = build it again, and check that the copy or upload finished
impostor-component = the file is a WebAssembly component, not a core module
    .hint = build for wasm32-unknown-unknown or wasm32-wasip1, not wasip2
impostor-unlinked = the file is an object file (made with -c) that was never linked
    .hint = { hint-build }
impostor-object = the file is a native object file, not WebAssembly
    .hint = { hint-build }
impostor-native = the file is a native { $system } executable or library, not WebAssembly
    .hint = make a module with `sweepbox build`; `--native` runs a library of your own, with no sandbox
impostor-static-library = the file is a static library, not a module
    .hint = { hint-build }
impostor-zip = the file is a zip archive, not a module
    .hint = { hint-unpack }
impostor-archive = the file is a compressed archive, not a module
    .hint = { hint-unpack }
impostor-pdf = the file is a PDF, not a module
    .hint = { hint-build }
impostor-module-text = the file is WebAssembly text, not a binary module
    .hint = convert it with wat2wasm
impostor-web-page = the file is a web page, not a module
    .hint = download the file itself
impostor-source = the file is source code, not a compiled module
    .hint = { hint-build }; if its name ends in .txt, take that off first
impostor-text = the file is text, not a WebAssembly module
    .hint = { hint-build }
impostor-unknown = the file is not a WebAssembly module
    .hint = { hint-build }
module-too-large = the module is larger than the limit of { $limit }
    .hint = build it with optimization, and leave out large tables of data
module-damaged = the module is damaged: { $detail }
    .hint = build it again, and copy it as a binary file: an editor or a cut download damages it
module-forbidden-feature = the module uses { $feature }, which the sandbox does not allow
feature-threads = threads or shared memory
    .hint = build it without -pthread or atomics
feature-memory64 = a 64-bit memory or table
    .hint = build it for wasm32
feature-memories = more than one memory
    .hint = build it with a single memory
feature-exceptions = exceptions
    .hint = build it with -fno-exceptions, and without setjmp
feature-relaxed-simd = relaxed SIMD, whose results differ between machines
    .hint = build it without -mrelaxed-simd
feature-recent = garbage-collected types or another recent WebAssembly feature
    .hint = { hint-build }
module-initial-memory = the module starts with { $asked } of memory, and the limit is { $limit }
    .hint = make its global arrays or its stack smaller
module-tables = the module has { $tables } { $tables ->
        [one] table
       *[other] tables
    } of { $entries } entries in all; the limits are { $most_tables } and { $most_entries }
    .hint = { hint-build }
module-too-complex = the module cannot be compiled: { $detail }
    .hint = split its largest functions
module-past-limits = it is past the compiler's limits
module-load-timeout = compiling the module took more than { $seconds } s
    .hint = { hint-simplify }
module-load-memory = compiling the module takes more than { $limit } of memory
    .hint = { hint-simplify }
module-missing-export = the module must export `{ $name }`, but it exports { $exports }
module-exports-nothing = the module must export `{ $name }`, but it exports nothing
module-export-type = expected the export `{ $name }` to be { $expected }, but it is { $found }
export-define = define `{ $declaration }`; then { hint-build }
export-unmangle = C++ mangled its name: declare it as `extern "C" { $declaration }`
export-replace-main = this is a program that has only `main`, and sweepbox calls `{ $declaration }` instead; { hint-build }
item-memory = a memory
item-global = a global
item-table = a table
item-tag = a tag
module-unknown-import = the module imports `{ $name }`, which the sandbox does not provide
import-own-memory = link it without --import-memory
import-assemblyscript = in AssemblyScript, compile with `--use abort=`
import-define = define that function, or check its spelling; `sweepbox build` links the C library
import-only-wasi = a strategy may import only WASI preview 1 and `sweepbox.fuel_left`; `sweepbox build` keeps to those
module-import-type = expected the import `{ $name }` to be { $expected }, but it is { $found }
    .hint = correct its declaration, or use the one in sweepbox.h or the SDK
module-no-place = there is no place for the board: address { $address } is not free, and the memory cannot grow
    .hint = export `{ $function }`, returning the address of { $length } free bytes; or { hint-build }
library-unloadable = the library cannot be loaded: { $detail }
    .hint = build it for this machine with `sweepbox build --native`
library-lacks-entry = the library does not export `{ $entry }`
    .hint = define `{ $declaration }`, not static; in C++, as extern "C"

## What stops a match

# Whose code it is. referee.ftl names another.
culprit = the strategy
fault-at-start = before the first move: { $message }
fault-at-move = at move { $number }: { $message }
# $headline is one of the two messages above.
fault-stopped = Stopped { $headline }
fault-stack = It was in these functions, innermost first:
fault-frame = { $function } at { $place }
fault-frame-repeated = { $call } (again and again)
fault-frame-library = (that line was calling the library's { $function })
fault-last-output = The last that it printed:
fault-move-fuel = one move did more work than is allowed, and used up its fuel ({ $allowance })
    .hint = look for a loop that never ends, or make the search shallower
fault-match-fuel = the moves together did more work than is allowed, and used up the match's fuel ({ $allowance })
    .hint = do less work a move; `sweepbox run --profile` shows where the fuel goes
fault-match-timeout = the match took more than { $seconds } s
    .hint = look for a loop that never ends; on a slow or busy machine, raise --time-limit
fault-total-timeout = its matches together took more than { $seconds } s, far longer than their fuel explains
    .hint = look for very slow calls, such as copying a huge array; on a slow or busy machine, run again or raise --time-limit
fault-exited = { culprit } called exit({ $code })
    .hint = return an answer instead: ending the program ends the match
fault-out-of-memory = { culprit } asked for more than its { $limit } of memory, and failed without it
    .hint = free or delete what each move allocates, look for a loop that allocates without end, and check whether malloc returned NULL
fault-outside-memory = { culprit } read or wrote outside its memory
    .hint = look for an index out of range, a pointer that was never set, or a recursion or local array too large for the stack
fault-stack-overflow = { culprit } overflowed its call stack: too many calls were open at once
    .hint = look for a recursion that never reaches its base case
fault-divided-by-zero = { culprit } divided by zero
    .hint = check the right side of each / and %: a count may be 0
fault-integer-overflow = { culprit } made a number too large for its integer type
    .hint = look for INT_MIN / -1, or a huge float cast to int
fault-nan = { culprit } converted NaN (not a number) to an integer
    .hint = look for 0.0 / 0.0, or the root of a negative number
fault-function-pointer = { culprit } called through a bad function pointer
    .hint = check that the pointer is set, and has the function's own type
fault-aborted = { culprit } aborted
    .hint = the compiler puts a stop where it foresees a NULL pointer or an index past an array; run the source with --debug to see which
fault-mismatched-call = { culprit } called `{ $function }` with other types than it is defined with
    .hint = declare it before the call just as it is defined, or include its header
fault-system-call = { culprit } gave the system call { $call } an address outside its memory
    .hint = check the pointer and the length that it passes
fault-buffer-outside = `{ $function }` returned address { $address }, and { $length } bytes do not fit in the memory there
    .hint = return the address of a large enough array
fault-other = { culprit } did something that the sandbox cannot carry out: { $detail }
    .hint = look at the functions that it was in
fault-native-crash = the strategy crashed with { $cause }
    .hint = run its source with --debug instead of --native to see the line, or use gdb or valgrind
crash-memory = a segmentation fault, from a bad pointer or a full stack
crash-arithmetic = an integer division by zero
crash-abort = an abort, as after a failed assert or a panic
fault-illegal-step = the strategy took an illegal step
    .hint = step only onto a free cell or past the end, never before cell 0, and return only 0, 1, 2 or 3
fault-too-many-steps = the strategy was not out after 4n+16 steps
    .hint = remember the cells that it has tried, and give up when none is left
clue-input = a strategy has no keyboard, so a loop that waits for input never ends
clue-files = a strategy has no files, so fopen gives NULL; or { $otherwise }
clue-exception = { culprit } threw an exception, and in the sandbox none can be caught
    .hint = instead of `throw`, return a value that tells the caller what went wrong; check an index with `if` before you give it to `at`
clue-program = { culprit } tried to start another program with `system`, which the sandbox does not allow
    .hint = remove the call; all of the strategy must be in its own source
clue-allocating = this move kept taking more memory: look for a loop that never ends around `new`, malloc or push_back
clue-other-types = give the pointer exactly the types of the function that it points to, its return type included; a cast only hides the difference
clue-assertion = { culprit } aborted, because an assert was false
    .hint = see which value in its condition is not as you expected, and where that comes from
clue-abort = { culprit } aborted, by calling abort()
    .hint = return a move instead, even where there is no good one: aborting ends the match
clue-panic = { culprit } aborted with a panic
    .hint = the panic's message says why; handle that case, for example with unwrap_or instead of unwrap
clue-clock = { culprit } aborted when it asked for the time, since Rust has no clock in the sandbox
    .hint = budget the work with sweepbox_sdk::fuel_left() instead of Instant::now()
clue-container-index = { culprit } aborted, because it asked a container for an index or a key that it does not hold
    .hint = check the index against the size first, or look the key up; a neighbouring cell may be off the board
clue-huge-container = { culprit } aborted, because it asked for a container or an array of impossible size
    .hint = look for a size that is negative, or was never set
clue-library = { culprit } aborted, because a function of the library could not do what it was asked
    .hint = check what that line hands it, such as an empty optional or a text that is no number

## Mistakes in a strategy's code

code-use-after-free = { culprit } used memory after freeing it: { $history }
    .hint = take what you need from a block before you free it, and use no pointer to it afterwards
code-double-free = { culprit } freed the same memory twice: { $history }
    .hint = decide which of the two lines is to free the block, and keep the other from it
code-block-history = the block was made { $made } and freed { $freed }
code-at-line = at { $place }
code-in-library = inside the library
code-bad-free = { culprit } freed something that malloc or new did not return
    .hint = free only the very pointer that you were given: never the board, a variable, or the middle of a block
code-empty-container = { culprit } took the front, back or top of an empty container
    .hint = check empty() first; a search may run out of cells before it finds garbage
code-null-pointer = { culprit } read or wrote through a NULL pointer
    .hint = find where this pointer should have been given its memory, or why this line is reached when there is none
code-wild-pointer = { culprit } used a pointer or an index that leads to none of its memory
    .hint = check that it was given a value, and print it just before this line
code-use-after-return = { culprit } used a local variable of a function that had already returned
    .hint = do not keep or return the address of a local; let the caller pass the array in, or make it static
code-long-overflow = a `long` overflowed: here it has 32 bits, as on Windows, and holds up to 2147483647
    .hint = use `long long` or int64_t, which have 64 bits everywhere
code-shift = a value of { $bits } bits was shifted by { $places } places
    .hint = shift by less than its bits, and never by a negative number; here `int` and `long` have 32, so write 1ULL << n for 64
code-unset-variable = `{ $name }` is read before it is given a value
    .hint = find the way to this line on which nothing is stored in it, and decide what it should hold then
code-unset-memory = memory is read before it is given a value
    .hint = look for an array or a block that is used before all of it is filled in
code-missing-return = this function can reach its end without returning a value
    .hint = add a `return` at its end, for the case in which no `if` holds
code-empty-body = a `;` right after the condition leaves this `if` or loop empty, so what follows is not part of it
    .hint = remove that `;`
code-reseeds = srand is called with the same seed in move after move, so rand gives the same numbers each time
    .hint = call srand only in the first move, with a static flag, or not at all
code-reads-input = { culprit } reads from the keyboard, and in a match nobody types
    .hint = remove the scanf, getchar or cin, and work the move out from the board
code-endless-loop = the move was still going round here when its fuel ran out
    .hint = check that this loop, or the one around it, always reaches its end; if it is a search, make it shallower
code-endless-allocation = the move was still going round here, taking more memory each time, when its fuel ran out
    .hint = check that this loop always reaches its end, and free or delete what it allocates
code-hint-index = indices run from 0 to one less than the length: compare what bounds this index with the array's size
code-hint-board = check that the row and the column are from 0 to 14 before you look at a cell
code-hint-block = malloc counts bytes, so n values need n * sizeof(value)
code-hint-vector = [] never adds an element: use push_back or resize first, and keep the index below size()
code-hint-copy = make the array larger, or copy less; a string needs one more byte, for the '\0' at its end
region-array = an array
region-block = a block of { $bytes } { $bytes ->
        [one] byte
       *[other] bytes
    }
region-block-from = a block of { $bytes } { $bytes ->
        [one] byte
       *[other] bytes
    } made at { $place }
region-vector = a vector
region-container = a string or a container
region-board = the board's list of rows
region-board-row = row { $row } of the board
reach-row = row { $index } is off the board
reach-column = column { $index } is off the board, in row { $row }
reach-before = index { $index } is before the start of { $array }
reach-past = index { $index } is past the end of { $array }
reach-past-count = index { $index } is past the end of { $array }, which holds { $count }
reach-past-values = index { $index } is past the end of { $array }, which holds { $count } { $count ->
        [one] value
       *[other] values
    } of { $width } bytes
reach-bytes = a copy or a string takes { $end } bytes of { $array }, which has only { $size }
reach-outside = { culprit } read or wrote outside { $array }

## Findings: likely mistakes in a strategy

finding-swapped-axes = it seems to have rows and columns swapped: with the board mirrored it scores { $mirrored_score } instead of { $score }
    .hint = the board is board[row][col]; up and down change the row, the first index
finding-other-symbols = it seems written for other symbols: with --symbols '{ $expected }' it scores { $expected_score } instead of { $score }
    .hint = here the robot is '{ $robot }', garbage '{ $garbage }' and an empty cell '{ $empty }'
finding-refused-memory = it asked for more memory than the limit, and played on without it
    .hint = ask for less, or release what earlier moves asked for
finding-wasted-moves = it wastes { $percent }% of its moves on walls, or on values that are no direction
    .hint = return 0 for up, 1 right, 2 down and 3 left; in `sweepbox run`, the key w finds the next wasted move
finding-files-outside = the build needed { $files }, which would not be handed in with this folder
    .hint = put a real copy inside the folder, and include it by its name alone
finding-files-beside = the build also needed { $files }
    .hint = if you hand in source, hand in the whole folder, not this file alone
finding-set-up-in-main = `main` sets up something that the strategy needs, but `main` never runs: only fdm is called
    .hint = do that set-up in the first call of fdm, with a static flag
finding-stale-module = { $module } is older than { $source }, so it may lack your last changes
    .hint = build it again with `sweepbox build` before you hand it in
finding-has-checks = it was built with --debug, which takes far more fuel and memory than grading allows for
    .hint = build it again without --debug before you hand it in
finding-worse-than-random = it scores less than random moves do
    .hint = watch a match, and step through a move that you would not have made
finding-missed-games = tried on every short game, it says NO to { $count } { $count ->
        [one] game
       *[other] games
    } that can be won, the smallest being { $smallest }
    .hint = to try that game alone, write a line `1` and then its two lines in data.txt
leap-game-quoted = `{ $size } { $leap }` with `{ $cells }`

## new, and the comments of a starter

new-started-robot = Started a strategy for the robot game. Edit { $file }, and watch it play:
new-started-leap = Started a strategy for the leap game. Edit { $file }, and watch it play:
new-hand-in = To hand it in:
starter-robot =
    A robot that walks to the first piece of garbage that it sees.
    It plays, but badly: try going to the nearest piece instead.
starter-leap =
    Walks forward while it can, and then jumps.
    It gives up on games that could be won: teach it to go back.
starter-step-watch = watch it play
starter-step-measure = measure it
starter-step-watch-leap = watch it play data.txt
starter-step-find-wrong = find a game that it gets wrong
starter-step-build = make the file to hand in
starter-step-check = look for mistakes in it
starter-entry-robot =
    Called once a move. Globals last from move to move.
    `sweepbox run` shows what { $print } writes.
starter-entry-leap =
    Called once a step. Globals last from step to step,
    and start afresh in each game.
starter-entry-rust = Called once a move.
starter-no-exceptions = Exceptions are not available.
starter-rust-sdk =
    To print, add `use sweepbox_sdk::println;`.
    `cargo doc --open` shows the rest of the SDK.
starter-workspace = Keeps this project apart from any Cargo workspace around it.
# The comments of sweepbox.h. The English ones must be those of the SDK's own file.
header-title = The sweepbox games, for C and C++. Including this file is optional.
header-board = The board is board[row][col], with row 0 at the top and column 0 at the left.
header-empty-cell = a middle dot in Latin-1
header-fdm = Write this function. It is called once a move, and globals last from move to move.
header-leap =
    For the leap game, write this instead, returning a leap_step_t. Each cell is 0 (free) or 1.

        int leap_move(const char *cells, int n, int leap, int position);
header-fuel =
    The fuel that this move may still burn. Outside the sandbox a nanosecond burns a unit, and a
    `main` of your own calls sweepbox_refuel() before each move.
header-mark = Labels a cell for this move, with up to 16 characters. Outside the sandbox it does nothing.
simulate-title =
    Plays the robot game by its rules inside your own code, for a search or a test.

        sim_game_t game = sim_from_board(board);
        sim_game_t next = game;
        sim_play(&next, DIR_UP);
        int gain = next.score - game.score;
simulate-fill = Where the garbage falls: five pieces at the start, and again after every ten moves.
simulate-game = A position. Assign it to copy it. `overlap` counts the points of pieces that fell on garbage.
simulate-from-board = The position that fdm is shown. No more garbage falls, unless you call sim_drop.
simulate-drop = Lets one piece fall.
simulate-start = The start of a match. The fill must last as long as the game does.
simulate-play = Makes one move, and then any drop that is due. A move into a wall is wasted.
simulate-ask = Shows the position to a function such as fdm, and gives its answer.
simulate-match = Plays a whole match. The strategy's globals keep what an earlier match left in them.
simulate-read-fill = Reads a fill that `sweepbox generate` wrote, and gives the number of drops.

## build, run, generate and par

progress-building = building { $name }
progress-finding-cause = looking for mistakes
progress-reading = submissions read
progress-playing = matches
progress-built-ins = built-in strategies' matches
progress-par = fills' par
progress-left = { $time } left
built = Built { $file } ({ $size }). Next: { $command }
seed-drawn = seed: { $seed }
wrote = wrote { $file }
finishing-match = finishing the match; Ctrl-C stops it
warning-built-in-wins = playing the built-in { $name }; write ./{ $name } for the file of that name
warning-native = { $name } runs as native code, with no sandbox: it can do whatever you can
warning-already-built = { $name } is already built, so -D does not change it
watch-waiting = Save the file to play again. Ctrl-C ends.
watch-change = Change in score: { $change }, from { $before } to { $score }. The best so far is { $best }.
warning-guessable-seed = the seed is `{ $seed }`, which anyone can guess; was its value left out?
warning-other-files = { $folder } also holds { $others } other { $others ->
        [one] file
       *[other] files
    }, which --fills will read too
warning-language-setting = { $variable } is `{ $value }`, so it is ignored: { $expected }
frame-heading = move { $number }, score { $score }
frame-heading-two = move { $number }, score { $left } to { $right }, gap { $gap }
output-dropped = ({ $dropped } more of output dropped: a match keeps { $kept })
output-hidden = ({ $lines } earlier { $lines ->
        [one] line
       *[other] lines
    } of output left out: --frames prints it all)
result-completed = { $name } finished the match with { $score } points, of { $possible } possible.
result-stopped = { $name } did not finish the match. It keeps its { $score } points.
result-rejected = { $name } could not be played.
result-lost = Points lost: { $overlap } to overlap (garbage that fell on other garbage), and { $left } left on the board.
result-has-checks = It played with the checks of --debug, so its fuel says nothing of a real match's.
result-tied = { $name } and { $rival } are tied on this fill.
result-ahead = { $name } is { $gap } points ahead of { $rival } on this fill.
result-behind = { $name } is { $gap } points behind { $rival } on this fill.
result-likely-cause = likely cause: { $message }
result-wasted = Wasted moves (into a wall, or no direction at all): { $wasted } of { $moves }.
result-par = That is { $percent } of { $par }, the par: what a player who knew where the garbage falls can score.
result-fuel-match = The match used { $used } of the { $limit } allowed.
result-fuel-move = Its hardest move used { $used } of the { $limit } allowed.
to-see-again = to see it again: { $command }
to-watch = to watch it: { $command }
par-result = Par is { $score } of { $possible }: a player who knew this fill can score that, and perhaps more.
profile-none = There is no profile: the match used no fuel, or timed out.
profile-heading = Where the fuel went, from { $samples } samples:
column-function = function
column-mostly-at = mostly at
column-itself = itself
column-with-calls = with its calls

## check

check-rejected = { $name } will not be accepted.
check-heading-robot = { $name } plays the robot game. In { $played } { $played ->
        [one] match
       *[other] matches
    }, on ordinary and awkward boards:
check-heading-leap = { $name } plays the leap game. In { $played } { $played ->
        [one] game
       *[other] games
    }:
# The values of the next five line up in one column.
check-mean = mean score    { $mean }
check-built-in = to compare    { $others }
check-fuel-match = fuel a match  { $amount }
check-fuel-move = fuel a move   { $amount }
check-memory = memory        { $amount }
check-of-limit = { $used } of { $limit } ({ $percent })
check-fault-on = On { $situation }:
situation-loading = loading
situation-fill = fill { $number }
situation-empty-board = an empty board
situation-crowded-board = a crowded board
situation-top-left = a board with the robot in the top left corner
situation-top-right = a board with the robot in the top right corner
situation-bottom-left = a board with the robot in the bottom left corner
situation-bottom-right = a board with the robot in the bottom right corner
situation-leap-game = the game { $game }
check-not-ready = Not ready: a failure ends a match, and the rest of its points are lost.
check-only-native = It works natively, but only a .wasm is graded: check that too.
check-accepted = It will be accepted.
check-accepted-with-warnings = It will be accepted, but see the warnings.
check-has-mistakes = Not ready: it would be graded, but its code has mistakes that can cost points in any match.
check-first = What to do first: { $hint }.
check-first-at = What to do first, at { $place }: { $hint }.
check-mark = Under the rubric, this mean gets a mark of { $mark }, before any bonus. Grading uses other fills, so yours will differ a little.
check-mark-lacks-criteria = The rubric's criteria are not in that mark: your instructor marks them, and they are added to it.
check-seen-on = That happened on { $situation }.
check-code-cut-short = It works so hard that only { $moves } { $moves ->
        [one] move was
       *[other] moves were
    } checked for memory errors. To check more: { $command }
check-code-unavailable = Memory errors were not looked for: the checks could not be added to this source. Add --debug to see why.
check-code-not-seen = Memory errors cannot be seen in a .wasm. If it comes from C or C++, check its source too.
check-fill-passed = { $file } is in the strict form.

## compare

compare-heading = On { $fills } { $fills ->
        [one] fill
       *[other] fills
    } (a fill is the garbage of one match):
column-strategy = strategy
column-mean = mean
column-spread = spread
column-faults = failures
column-fuel = fuel
column-of-par = of par
column-vs-first = vs first
column-interval = likely gap
column-record = win/tie/loss
compare-interval = { $low } to { $high }
compare-legend =
    spread: how much the score usually varies from match to match
    failures: matches that stopped early
    fuel: the work of a match, about one unit an instruction
compare-legend-par = par: what a player who knew where the garbage falls can score
compare-legend-gap = likely gap: the true gap to the first lies in here, with 95% confidence
compare-better = { $name } is better than { $first }, by about { $points } { $points ->
        [one] point
       *[other] points
    } a match.
compare-worse = { $name } is worse than { $first }, by about { $points } { $points ->
        [one] point
       *[other] points
    } a match.
compare-too-close = { $name } and { $first } are too close to call: { $why }.
tell-more-fills = about { $fills } fills would tell
tell-one-fill = one fill cannot tell; try 100
tell-same-scores = they score the same on every fill
tell-same-totals = their totals are equal, so there is no gap to measure
compare-rejected = { $name } could not be played: { $headline }
compare-first-fault = { $name } first failed on fill { $fill }, { $headline }
compare-unplayed = { $name } timed out three times, so its last { $fills } { $fills ->
        [one] fill
       *[other] fills
    } scored 0 unplayed
compare-worst = { $name } did worst on fill { $fill }, with { $score }:
compare-lost = { $name } loses { $overlap } points a match to overlap (garbage on garbage), and leaves { $left } on the board.
compare-biggest-loss = { $name } lost most to { $rival } on fill { $fill }, by { $points }. To see both side by side:

## replay --verify

verify-other-module = note: this is not the module that was recorded, so fuel is not compared
verify-other-engine = note: the replay is of { $engine }, so fuel is not compared
verify-agrees = Verified: the same { $moves } { $moves ->
        [one] move
       *[other] moves
    }, and { $score } points.
verify-other-fuel = The moves agree, but at move { $at_move } the replay burns { $recorded } units of fuel and { $name } burns { $fresh }.
verify-other-move = Move { $number } is the first that differs: the replay { $recorded }, and { $name } { $fresh }.
verify-board = The board after { $moves } { $moves ->
        [one] move
       *[other] moves
    }:
act-up = goes up
act-right = goes right
act-down = goes down
act-left = goes left
act-no-direction = answers no direction
act-completes = has finished
# $status is the word that JSON has, to tell two ways of stopping apart.
act-stops = stops early (`{ $status }`)

## leap

leap-heading = game { $number } ({ $cells } { $cells ->
        [one] cell
       *[other] cells
    }, leap { $leap })
step-start = start at 0
step-forward = forward
step-back = back
step-jump = jump
step-to = { $verb } to { $position }
step-out = { $verb } to { $position }: out
step-gives-up = gives up
step-too-many = not out after { $steps } steps, the limit of 4n+16
step-illegal-answer = illegal answer { $answer }: a step is 0 forward, 1 back, 2 jump or 3 give up
step-before-start = illegal step: back from cell 0
step-onto-obstacle = illegal step: { $verb } from { $position } onto the obstacle at { $obstacle }
leap-at-move = move { $number }, { $step }
leap-troubles = { $games } games went wrong in all
leap-unplayed = after three timeouts, the last { $games } { $games ->
        [one] game
       *[other] games
    } got NO unplayed
leap-see-steps = to see every step: { $command }
leap-all-right = Every answer is right ({ $games } { $games ->
        [one] game
       *[other] games
    }).
leap-right-by-chance = Every answer matches, but { $troubles } of the { $games } games went wrong, and grading counts those as wrong.
leap-wrong = Wrong on { $wrong } of { $games } { $games ->
        [one] game
       *[other] games
    }. The smallest is { $smallest }:
leap-no-way-out = The answer was YES, but no way leads out.
leap-way-out = The answer was NO, but this way leads out: { $cells }

## The viewers

# The terminal viewer must fit 80 columns: each line of keys, and the status line.
viewer-enlarge = Enlarge the window to { $width }x{ $height }, or press q. Move { $number }.
viewer-next-move = move { $number } sees this board
returned = fdm returned { $value }: { $direction }
returned-into-wall = fdm returned { $value }: { $direction }, into a wall
returned-no-direction = fdm returned { $value }: no direction
returned-unrecorded = fdm returned no direction
direction-up = up
direction-right = right
direction-down = down
direction-left = left
viewer-score = score { $score }
viewer-losses = wasted { $wasted }  overlap { $overlap }  left { $left }
viewer-native = native code: no sandbox, no fuel
viewer-fuel = fuel
viewer-more-output = … (--frames prints it all)
viewer-go-to = go to move: { $digits }_   (Enter goes, Esc cancels)
viewer-move = move { $number }/{ $total }
viewer-ended = the end
viewer-failed = it failed; q quits
viewer-paused = paused
viewer-thinking = thinking
viewer-playing = playing
viewer-speed = { $speed } moves/s
viewer-no-wasted-move = no wasted move after this one
viewer-no-fault = nothing failed
viewer-nothing-typed = no move was typed
lead-tied = tied
lead-left = left leads by { $gap }
lead-right = right leads by { $gap }
key-space = space
key-home-end = Home End
key-page-up-down = PgUp PgDn
key-pause = pause
key-step = step
key-speed = speed
key-go-to = go to move
key-first-last = first, last
key-quit = quit
key-wasted = next wasted move
key-fault = failure
key-output = output
key-new-piece = new garbage
key-trail = trail
key-heat = heat map of visits
picture-title = A sweepbox match
page-against = { $left } against { $right }
page-play = Play
page-pause = Pause
page-back = Step back
page-forward = Step forward
page-move = Move
page-speed = Moves a second
page-next-wasted = Next wasted
page-fault = Failure
page-heat = Heat map
page-score = Score
page-score-chart = The score over the moves
page-gap = The left one's lead, in points
page-fuel-per-move = Fuel a move
page-fuel-chart = The fuel used by each move
page-output = What this move printed
page-needs-script = This page needs JavaScript to draw the match.
page-legend = The square is the robot, and the dots are garbage; ringed ones have just fallen. A move is wasted if it goes into a wall, or is no direction.
# The page's script fills in the values of the next four, so they cannot choose a plural.
page-board = The robot is at row { $row }, column { $column }. Pieces of garbage on the board: { $pieces }
page-wasted = wasted moves: { $count }
page-lost = points lost to overlap: { $overlap } · left on the board: { $left }
page-fuel = fuel: { $used } of { $limit }
page-visits = visits to the reddest cell: { $count }

## Mistakes in an instructor's files

class-empty = { $path } holds no submission
    .hint = it should hold a .wasm file or a folder for each student
class-several-downloads = { $path } holds several downloads of a class: { $names }
    .hint = name the one to grade; to add late work, grade the newest download into the same output folder
class-other-game = { $count } of the { $of } submissions play the { $found }, and the rubric is for the { $wanted }
    .hint = if this is the right download, put game = "{ $name }" at the top of the rubric
class-delete-game = if this is the right download, delete the rubric's line game = "{ $name }"
class-most-are-gone = this download lacks { $gone } of the last run's { $of } students, so they would lose their marks, and the rest would be ranked alone; nothing was changed
    .hint = download the whole class, late work included; if they have really left, add --partial
class-most-are-missing = the worksheet says that { $of } students have handed in, and this download lacks { $missing } of them, so the rest would be ranked alone
    .hint = download the whole class; to grade only this part of it, add --partial
class-bonus-holder-missing = the worksheet says that { $name } has handed in, and this download lacks their work, so their bonus would go to someone else; nothing was changed
    .hint = download the whole class; if they have really left, add --partial
class-lateness-needs-worksheet = the rubric has a late penalty, and Moodle says who is late only in its grading worksheet
    .hint = download that, with its Status column, and give it with --worksheet; Moodle offers it once Offline grading worksheet is on in the assignment's settings
class-lateness-needs-deadline = the rubric has a late penalty, and this download says when each student handed in, but not who is late
    .hint = under [late] in the rubric, add a line such as deadline = "2027-03-01T23:59+01:00"
class-deadline-needs-zone = this download's times are not on the course's clocks, so who is late depends on the time zone of the rubric's deadline
    .hint = add its hours from UTC, as in deadline = "{ $deadline }+01:00"
class-fill-cut-short = { $file } has fewer drops than most of the fills, which would lower every mark
    .hint = if the file was cut short, copy it again; or take it out of the folder
class-unreadable = { $path } is neither a folder nor a zip archive that can be read: { $cause }
    .hint = download it again, or unpack it and name the folder; `sweepbox check` takes a single strategy
rubric-line-form = a line is `key = value`, with text in quotes and a point for decimals; a comment starts with #
rubric-empty = { $file } is empty
    .hint = leave the file out for the default rubric
rubric-syntax = this is not valid TOML ({ $detail })
    .hint = { rubric-line-form }
rubric-unknown-key = `{ $key }` is not a key of this part of a rubric
    .hint = a rubric takes { $known }
rubric-meant-table = did you mean [{ $table }]?
rubric-meant-top-key = did you mean `{ $name }`, at the top of the file, before any [section]?
rubric-meant-key = did you mean `{ $name }`, under [{ $table }]? That heading must have no # before it
rubric-not-a-table = `{ $key }` is a section, and takes no value
    .hint = write [{ $key }] on a line of its own, and its keys below it
rubric-scale-above-cap = { $file }: the scale gives marks above the cap of { $cap }
    .hint = set both `scale` and `cap` under [marks]
rubric-pass-above-cap = { $file }: the mark to pass is above the cap of { $cap }
    .hint = under [marks], give `pass` as a mark, not as a percentage
rubric-too-many-criteria = a rubric takes at most { $most } criteria
    .hint = join some of them into one
rubric-bad-criterion-name = a criterion's name needs a letter or a digit, and at most { $longest } characters on one line
    .hint = write a short name and its worth, such as "Fill generator" = 1.5
rubric-criterion-is-a-column = `{ $name }` is already a column of the adjustments
    .hint = give the criterion another name
rubric-criteria-alike = `{ $name }` is too like the criterion `{ $other }`
    .hint = make their letters or digits differ; capitals, accents and signs do not count
rubric-bad-worth = the worth of `{ $name }` must be a number above 0, and no more than the cap of { $cap }
    .hint = write the most marks that it gives, such as 1 or 0.5
adjustments-no-id = { $file } has no column `id`
    .hint = the first row names the columns: { $columns }
adjustments-unknown-column = column { $number }, `{ $heading }`, is unknown or repeated
    .hint = the first row names the columns: { $columns }
adjustments-unknown-id = no submission has the id `{ $id }`
    .hint = copy the id from gradebook.csv, where a team has one for all its members; only someone who handed in nothing has theirs from --worksheet
adjustments-repeated-id = `{ $id }` is also on line { $other_line }
    .hint = keep one row for each student
adjustments-not-a-mark = the { $column } `{ $cell }` is not a mark from 0 to { $cap }
    .hint = write a plain number, or raise the rubric's cap
adjustments-decimal-point = between commas, write 0.5 rather than 0,5
adjustments-not-add = in `add`, `{ $cell }` is not a number from -{ $cap } to { $cap }
    .hint = write the marks to add, such as 1.5, or to take off, such as -1
adjustments-not-of-criterion = in `{ $name }`, `{ $cell }` is not yes, no, or a number from 0 to { $worth }
    .hint = write yes for all of its marks, no for none, or the marks themselves
adjustments-not-days = in `days_late`, `{ $cell }` is not a whole number from 0 to { $most }
    .hint = count each day begun, and write 0 for an extension
adjustments-not-yes-or-no = in `{ $column }`, `{ $cell }` is neither yes nor no
    .hint = write yes or no, or leave it empty; { adjustments-decimal-point }
adjustments-numeric-comment = the comment `{ $cell }` is a number
    .hint = write the comment in words; { adjustments-decimal-point }
adjustments-split-decimal = this row has a cell too many, so `{ $number }` may be one cell or two
    .hint = remove the last comma, or put the cell between quotes
adjustments-name-of-another = { $name } has the id `{ $own_id }`, not `{ $id }`
    .hint = correct the id, or the name
adjustments-no-reason = an override needs a reason, in words
    .hint = fill in the `reason` column; between commas, write 7.5 rather than 7,5
adjustments-numeric-reason = the reason `{ $reason }` is a number, and the override is empty
    .hint = move the mark to the `override` column, and give the reason in words
adjustments-no-such-file = `{ $file }` is not exactly one of the files of `{ $id }`
    .hint = they are: { $files }
adjustments-file-not-played = this chooses another file than the shards played
    .hint = run `grade` into the merged folder instead
worksheet-download-again = download the file again, and change nothing in it
worksheet-unknown-kind = { $file } is neither Moodle's grading worksheet nor Canvas's gradebook
    .hint = expected the columns Identifier and Grade, or Identificador and Calificación, or Student and ID
worksheet-no-grade-column = there is no column Grade or Calificación
    .hint = download the worksheet again, in English or Spanish
worksheet-scale-of-words = the assignment is graded on a scale of words, not in points
    .hint = set its grade type to Point in Moodle, and download the worksheet again
worksheet-bad-id = `{ $cell }` is not a student's id
    .hint = { worksheet-download-again }
worksheet-bad-maximum = `{ $cell }` is not a maximum grade
    .hint = { worksheet-download-again }
worksheet-no-assignment = no column is an assignment's
    .hint = create the assignment in Canvas, and export the gradebook again
worksheet-several-assignments = which assignment gets the marks?
    .hint = give --column one of: { $titles }
worksheet-other-system = the worksheet is { $system }'s, but the submissions are not, so their ids do not match
    .hint = grade the zip as { $system } delivers it
folder-holds-other-files = { $folder } holds other files, and is not the output of an earlier run
    .hint = give --out a new or empty folder
folder-in-use = another sweepbox is using { $folder }
    .hint = wait for it to end, or give --out another folder
folder-damaged-file = { $file } is damaged: { $detail }
    .hint = restore it, or grade into a new folder
folder-fills-changed = the fills of { $folder } are not those that its manifest lists
    .hint = grade again, naming the fills with --fills or --seed
folder-scores-changed = the scores in { $file } are not those that were written
    .hint = grade that shard again: it plays only what is missing
folder-edited-input = { $file } has been edited, and the command names another file that would replace it
    .hint = to keep the edits, leave out the flag or copy them into your own file and delete { $file }; to drop them, only delete it
folder-unclear-limit = the rubric's `{ $key }` is not what the last run played under, and the folder does not say which is newer
    .hint = give the value that you want with --{ $flag }; the folder then keeps it
folder-open-to-others = every user of this machine can read { $folder }, and that cannot be changed, so the seed and the marks would be theirs to see
    .hint = give --out a folder of your own
merge-nothing = there is nothing to merge
    .hint = name the output folders of `grade --shard K/N`
merge-rubric-not-played = the rubric of the output folder has another `{ $key }` than the shards played under
    .hint = delete it to use theirs, or grade the shards again with it
merge-other-input = the shards were not graded with { $file }, which an earlier run left there
    .hint = to use the shards' own, delete it; to keep it, edit it, even if only by an empty line
merge-missing = missing shards: { $missing }
    .hint = grade those, and merge again
merge-unfinished = { $message }; no finished shard is in { $folders }
merge-different-runs = { $first } and { $second } are shards of different runs: they differ in { $difference }
    .hint = grade every shard again with the same command, but for --shard and --out: only what is new is played
shards-differ-fills = their fills
shards-differ-conditions = their limits or symbols
shards-differ-engine = their version of sweepbox
shards-differ-compiler = their compiler
shards-differ-count = the number of shards
shards-differ-build = --build
shards-differ-class = who is in the class, or what they handed in
shards-differ-inputs = their rubric or adjustments
shards-differ-results = the results of the same shard

## Why a submission has nothing to play

review-hand-in-wasm = hand in the .wasm that `sweepbox build` makes
review-hand-in-strategy = hand in the strategy as the course asks: its source, or the .wasm that `sweepbox build` makes
review-hand-in-less = hand in the strategy alone, without build folders or other large files
review-instructor-chooses = hand in only one; or the instructor names the one that counts, in the `file` column of adjustments.csv
review-other-work = { $message }, but there is also { $file }
review-may-build-elsewhere = { $message } (it may build with the student's own compiler, so a person decides)
review-doubtful-build = the source builds, but perhaps not as it was meant: { $doubt }
    .hint = keep one version of each file, and fix those that do not compile
review-other-game = it plays the { $found }, not the { $wanted }
    .hint = hand in the strategy that defines `{ $entry }`
review-source-required = the rubric grades only C or C++ source, and this is not: { $files }
    .hint = hand in the .c or .cpp files, and the headers that they include
doubt-draft = it is a draft: the student saved it, but did not submit it
doubt-not-submitted = the download has its files, but the worksheet says that it was not submitted
doubt-no-team = all the students who have no team share this submission; --worksheet names them
doubt-no-team-named = all the students who have no team share this submission: { $members }
doubt-unclear-owner = its file's name can also be read as that of the id { $other_id }
doubt-override-outdated = the work has changed since it was given the override { $mark }; edit that row's reason to keep it, or delete it
doubt-days-late-unknown = it is late, but the days are not known, or differ within its team; give them in `days_late`
doubt-lateness-unknown = nothing that can be read says whether this work is late; fill in `days_late`, or grade a fresh download (on Moodle, with a fresh worksheet)
doubt-marked-as-absent = its row of the adjustments was written when nothing had been handed in; edit that row's comment to keep it, or delete it
doubt-built-in-unplayed = the built-in { $name } could not be played, so the bonus for beating it is not known; grade again, or raise the time limit
doubt-built-in-fails = it beats the built-in { $name }, but that does not finish its matches under these limits, so the bonus may be unearned; raise the limits, or take it out of `beats`
doubt-unread-status = its status in the worksheet cannot be read, so it may be a draft: { $status }
doubt-shipped = it is a copy of { $of }, which ships with sweepbox
doubt-source-differs = the module scores { $of_module } and the source beside it { $of_source }, so one may be old; to mark the source, name it under `file`
doubt-debug-module = the module was built with --debug, which burns far more fuel; to mark its source instead, name that under `file`
doubt-adjustment-outdated = the work has changed since its adjustments were written ({ $columns }); change or delete those, or edit that row's reason to keep them
doubt-bad-adjustment = line { $line } of the adjustments cannot apply: { $message }; { $remedy }
doubt-typed-in-gradebook = { $cell } was typed as its mark in gradebook.csv, which each run writes anew; give it as an override, or drop it with a new `accept = yes`
doubt-criteria-open = it has criteria still to be marked ({ $names }); fill in their columns of adjustments.csv
settle-accept = `accept = yes` gives it { $mark }
settle-accept-with-bonus = `accept = yes` gives it { $mark }, before any bonus
settle-accept-before-criteria = `accept = yes` settles all but its criteria
settle-accept-build = `accept = yes` marks it as it was built
settle-choose = name the one that counts under `file`
settle-accept-again = its `accept` was for earlier work, or for another doubt; edit that row's reason to accept this too
review-nothing = nothing was handed in
    .hint = { review-hand-in-strategy }
review-files-missing = the download lists this submission, but lacks its files
    .hint = the instructor exports it again
review-too-many-files = the submission has more than { $most } files
    .hint = { review-hand-in-less }
review-slow-to-read = unpacking the submission, or reading its source, took more than { $seconds } s
    .hint = { review-hand-in-less }
review-large-to-read = unpacking the submission, or reading its source, took more than { $limit } of memory
    .hint = { review-hand-in-less }
review-unpacks-too-large = the submission unpacks to more than { $limit }
    .hint = { review-hand-in-less }
review-nested-too-deep = the submission nests archives more than { $most } deep
    .hint = { review-hand-in-less }
review-archive-too-large = { $file } is larger than { $limit }
    .hint = { review-hand-in-less }
review-unreadable = { $file } cannot be read: { $cause }
    .hint = hand in the file again, as a new zip with no password
review-chosen-unusable = the chosen file, { $file }, is neither a module nor named as C or C++
    .hint = the instructor renames it, or chooses another
review-several-modules = there are { $count } different modules: { $files }
    .hint = { review-instructor-chooses }
review-several-strategies = there are { $count } files that define a strategy: { $files }
    .hint = { review-instructor-chooses }
review-no-module = there is no module, only { $found }: { $files }
only-link = a link, which is never followed
    .hint = put the file itself in its place
only-source = source code, which `grade --build` compiles
    .hint = { review-hand-in-wasm }
only-unbuilt = Rust or Zig source, which must be built first
    .hint = run `sweepbox build` on it on your own computer, and hand in the .wasm that it makes
only-python = Python, which the sandbox has no interpreter for
    .hint = write the strategy in C, C++, Rust or Zig
only-native-code = native code, which is never run
    .hint = { review-hand-in-strategy }
only-other-archive = an archive that is not a zip, a 7z or a tar
    .hint = unpack it, or hand in a .zip
only-pdf = a PDF
    .hint = { review-hand-in-strategy }
only-unknown = files of an unknown kind
    .hint = { review-hand-in-strategy }
review-plain-source = hand in the source as plain text
review-cannot-build = the source could not be built here: { $message }; { $remedy }
    .hint = the instructor mends that, and grades again

## grade and merge, on the terminal

grade-compiled = submissions compiled now: { $count }
grade-played = matches played now: { $count }
grade-kept = as in this folder's last run: { $flags }
shard-done = Shard { $share } is done: { $graded } of { $class_size } { $class_size ->
        [one] submission
       *[other] submissions
    }. `sweepbox merge` joins the shards.
warning-no-names = { $file } is missing or damaged, so the students have no names; export the submissions again
warning-not-confined = the compiler is not confined: a submission can read whatever you can
warning-compiler-changed = this folder's source was built with the other compiler before, so it is all built again; fuel and marks may change
warning-not-rubrics-compiler = the rubric pins the compiler, but the system's is used; students may have seen other errors and other fuel
warning-conditions-changed = the limits, symbols or engine differ from the last run's, whose results do not count here
warning-fills-changed = the fills differ from the last run's, whose manifest is kept under earlier/
warning-rubric-of-other-game = this rubric is for the other game; check that it is the right one, and the right strategy
warning-comments-are-private = the adjustments' column `comments` is only for you; name it `comment` if students are to see it, or `notes` if not
warning-not-shards-input = { $file } is not the shards' own: it sets the marks, but not the limits or the files that were played; delete it to use theirs
warning-earlier-results = the last results.json cannot be read, so changed marks are not listed
warning-input-replaced = the output folder's own { $file } is replaced by the one that you named, and kept under earlier/
layout-by-hand = by hand
count-fills = { $count } { $count ->
        [one] fill
       *[other] fills
    }
count-games = { $count } { $count ->
        [one] game
       *[other] games
    }
numbered-fill = fill { $number }
numbered-game = game { $number }
summary-heading = { $submissions } { $submissions ->
        [one] submission
       *[other] submissions
    } (layout: { $layout }) on { $matches }
column-right = right
column-rank = rank
column-submission = submission
column-status = status
column-mark = mark
column-bonus = bonus
column-could-be = could be
mean-with-par = { $mean } ({ $percent } of par)
summary-more = and { $count } more
summary-no-mark = none
summary-review = For review, with no mark: { $count } (settle each in the adjustments, and grade again)
summary-nothing-needed = Nothing needs your review.
summary-more-in-report = and { $count } more, in the report
summary-in-report = { $title }: { $count }, in the report
summary-notes = To look at
summary-unused = Files not used
summary-changed = Marks that changed
summary-no-change = No mark changed.
summary-new = new
summary-gone = no longer among the submissions
summary-only-in-worksheet = In the worksheet, with no submission (to give a mark, add that id to adjustments.csv)
summary-only-submitted = Submitted, but not in the worksheet
summary-missing-work = Handed in, says the worksheet, but not in the download (download the submissions again)
summary-in-upload = In the file to upload
summary-copies-with-bonuses = Alike, and each takes a bonus for its rank (write `no` under `ranked` for a copy, to pass its place on)
summary-kept = Kept in the output folder
summary-kept-edit = { $file } had been edited, and is written anew; your version is { $copy }. Only what is in { $adjustments } lasts
summary-kept-run = someone of the last run is no longer in the download; that run's marks and pages are in { $copy }
summary-before-upload = Before you upload
summary-upload = To upload, with { $marks } { $marks ->
        [one] mark
       *[other] marks
    }: { $path }
summary-gradebook = Marks: { $path }
summary-report = Report: { $path }
summary-sources = Everyone's source, for JPlag or MOSS: { $path }
summary-upload-once = Moodle takes it only once. For a second upload, download a fresh worksheet and grade again.
summary-feedback-zip = To upload to Moodle as feedback files, after the worksheet: { $path }
summary-leaderboard = For the whole class: { $path }
summary-feedback = For each student, only their own page: { $path }
upload-other-name = { $who } is left as it was: the submission with that id is named { $submitted }
upload-held = { $who } is held for review, and keeps the { $before } in the worksheet
upload-replaced = { $who } had { $before } in the worksheet, and now has { $grade }
upload-changed-by-hand = { $who } keeps the { $before } that someone has typed; to give { $grade } instead, empty that cell of the worksheet; for the comment and the feedback to agree with it, make it an override
upload-locked = { $who } does not get their { $grade }: the grade is locked, or overridden in Moodle's gradebook; free it there, and download the worksheet again
upload-not-assigned = { $who } does not get their { $grade }: Canvas says N/A, so the assignment is not theirs, or is still anonymous; mend that there, and export the gradebook again
upload-above-maximum = { $who } does not get their { $grade }: the worksheet's maximum is { $maximum }; let the marks be converted, or give an override
upload-unread-time = { $who } is left as it was: Moodle would skip the row, since it cannot read the time `{ $cell }`; download the worksheet again, in English or Spanish, and use it as it comes
upload-excused = { $who } is excused, and stays so
upload-comment-kept = { $who } keeps the comment that someone has typed; for ours instead, empty that cell of the worksheet
upload-used-before = this worksheet was used before. If those marks were uploaded, download a fresh one: Moodle ignores an old one, and forcing it erases the grades and comments typed since
upload-format-not-taken = Canvas takes only UTF-8 with commas or semicolons; export the gradebook again, and use it as it comes
upload-no-maximum = the worksheet states no maximum, so the marks stay out of { $cap }
upload-unusual-format = the file keeps the separator and the encoding that it was saved with; name them when you upload it
reason-timeouts = { $reason }; { $timeouts } { $timeouts ->
        [one] timeout
       *[other] timeouts
    }
reason-unplayed = { $reason }; after { $timeouts } timeouts, { $unplayed } not played
note-late = handed in late
note-days-late = handed in late, by { $days } { $days ->
        [one] day
       *[other] days
    }
note-days-overruled = the course system counts { $reported } { $reported ->
        [one] day
       *[other] days
    } late, and the instructor counts { $days }
note-unread-status = a part of its status in the worksheet cannot be read: { $status }
note-may-play-natively = it was stopped by something that differs in the sandbox, and may play on the student's own machine
note-overflow = a number overflows at { $place }; a `long` has 32 bits in the sandbox, so it may play otherwise on the student's own machine
note-source-not-built = the module was graded, but it could not be compared with its source: { $why }
note-source-differs = the module plays differently from its source: it scores { $of_module }, and what the source builds scores { $of_source }
note-override = override: { $reason }
close-calls = Close calls
close-call = The bonus for rank { $rank } may be luck: { $ahead } leads { $behind } by { $points } points a match, and { $why }.
close-call-answers = The bonus for rank { $rank } may be luck: { $ahead } leads { $behind } by only { $points } of the games.
copies-heading = Possible copies
copies-caution = These are hints, not verdicts. Only a copy of what ships with sweepbox is held for them. The same moves are the weakest: simple strategies written apart often play alike. To take a copy out of the ranks, write no under `ranked` in `adjustments.csv`. For copies that were disguised, give the folder `sources` to JPlag or MOSS, with `starter` as their base code.
copies-shipped = A copy of { $of }, which ships with sweepbox
copies-starter = The source is the untouched starter
copies-identical-files = Identical files
copies-identical-code = Identical code, once names and comments are gone
copies-same-moves = Only the same moves on every fill
copies-simple = { $count ->
        [one] 1 entry moves
       *[other] { $count } entries move
    } as a simple built-in or the starter does, which is no sign of copying

## The class's pages

# In the pages, text between backticks is set as code.
report-title = Class report
report-private = Private. The class may see `handout/leaderboard.html`. Give each student only their own page of `handout/feedback`.
report-run = { $matches }; layout: { $layout }; { $engine }.
report-submissions = { $count ->
        [one] submission
       *[other] submissions
    }
report-held = with no mark yet
report-review = For review
report-review-criteria = One that waits only for its criteria keeps its rank.
report-review-how = These have no mark, and stand outside the ranks, until you decide in `adjustments.csv` and grade again. Write `yes` under `accept` for the ordinary mark, or give an `override`. Settling one may move the ranks and bonuses of others.
report-means = Mean scores
report-histogram = A histogram of the figures in the table below
report-bin = { $count } from { $from } to { $until }
report-marks = Marks
report-right = Percentage of games right
report-crowd = Mean scores from { $from }, beside the built-in strategies
report-pass-line = pass: { $mark }
report-passing = of the marks pass
report-median = median mark
report-quartiles = the middle half
report-comment = comment: { $comment }
report-search = Search by name, id or note
report-filter = Which rows to show
report-show-all = Show the rest
filter-all = Everyone
filter-held = With no mark yet
filter-passing = Passing
filter-failing = Not passing
filter-late = Late
filter-faulty = With a failure
filter-noted = With a note
filter-unranked = Out of the ranks
filter-overridden = Overridden
report-ranking = Ranking
report-ranking-how = “Could be” is the range of ranks that these matches cannot tell apart, at 95%, by paired tests corrected for the number of classmates. Open a row for its files and the command that replays its match, from this folder.
report-feedback = Feedback
report-unused = Not used: { $files }
report-no-mark = review
report-rubric = Rubric
leaderboard-title = Leaderboard
leaderboard-seed = They come from the seed
leaderboard-could-be = “Could be” gives the ranks that a strategy might have had with other luck.
leaderboard-pseudonyms = Your feedback gives your pseudonym.
feedback-title = Feedback for { $name }
feedback-out-of = out of { $cap }
feedback-no-mark = No mark yet
feedback-instructor-decides = your instructor will decide
feedback-mean = mean score
feedback-rank = rank, of { $total }
feedback-completed = of { $total } { $total ->
        [one] match
       *[other] matches
    } completed
feedback-overridden = Your instructor set this mark.
term-score = for the score
term-base-given = for the rest of the work
term-absent = with nothing handed in
term-rank = for rank { $rank }
term-beats = for beating { $name }
term-criterion = of { $worth } for { $name }
term-add = from the instructor
term-cap = over the highest mark of { $cap }
term-late = for { $days } { $days ->
        [one] day
       *[other] days
    } late
term-floor = since no mark is below 0
comment-mark = Mark: { $mark } out of { $cap } ({ $sum }).
comment-overridden = Mark: { $mark } out of { $cap }, set by your instructor.
feedback-file = The file graded was `{ $file }`.
feedback-file-built = The file graded was `{ $file }`, built with { $compiler }.
feedback-fills = Everyone played the same { $fills ->
        [one] fill
       *[other] { $fills } fills
    }. A fill is the list of where the garbage of one match falls.
feedback-games = Everyone played the same { $count ->
        [one] game
       *[other] { $count } games
    }. A game is answered rightly by walking out of it, or by giving up if no way leads out.
feedback-pseudonym = On the leaderboard you are `{ $pseudonym }`.
feedback-fuel = { fuel-meaning } Your matches used { $mean } on average, of the { $limit } allowed. Your hardest move used { $peak }, of the { $move_limit } allowed.
feedback-note = Note: { $note }.
feedback-not-played = Why it was not played
feedback-runner-failed = this is not your fault: your instructor will grade it again
feedback-first-fault = The first failure, on { $which }
feedback-compiler-said = The compiler said:
feedback-board = The board at that moment:
feedback-scores = Your scores, fill by fill:
feedback-watch-fault = To watch that failure:
feedback-watch-worst = To watch your worst match:
feedback-play-games = To play the same games:
feedback-right = of the games right
feedback-comment = From your instructor
feedback-line-comments = Comments on your code
feedback-comment-place = On line { $line } of { $file }:
feedback-arithmetic = How your mark adds up
feedback-your-mark = your mark
feedback-unranked = This entry is out of the ranking, so it takes no bonus.
feedback-what-was-graded = What was graded
feedback-wrong-game = A game that went wrong
feedback-wrong-answers = Wrong on { $wrong } of { $games } { $games ->
        [one] game
       *[other] games
    }. The games that are graded stay secret.
feedback-wrong-public-game = Of the public games, which do not count for your mark, the smallest that goes wrong is { $game }:
feedback-way-out = This way leads out, cell by cell from 0: { $cells }
feedback-no-way-out = No way leads out of it, so the right answer is to give up, with no illegal step or failure first.
feedback-trace-game = To see each step that you take, save those three lines as `data.txt` and run:
feedback-findings = What `sweepbox check` finds
feedback-no-findings = It finds no mistake.
feedback-no-more-findings = It finds nothing else.
feedback-code-not-seen = It saw only your module, where memory errors do not show. To look for those, run `sweepbox check` on your C or C++.
feedback-fails-on = on { $situation }, it fails { $headline }
situation-public-fill = public fill { $number }
feedback-versus = Beside the built-in strategies
feedback-versus-how = These come with sweepbox, and played the same matches as you.
feedback-you = you
versus-better = you beat it, by { $by }
versus-worse = it is ahead, by { $by }
versus-same = you score the same
versus-too-close = too close to tell from luck
feedback-points = Where your points went
points-a-match = points a match
points-collected = collected
points-overlap = lost to overlap (garbage that fell on other garbage)
points-left = left on the board at the end
points-after-failure = never dropped, since a failure ended the match
points-advice-failure = Fix the failure first: it ends the match, and all the later points are lost.
points-advice-overlap = Garbage that lies long is likelier to be hit by more. Both losses shrink with shorter walks, so look past the nearest piece to those around it.
feedback-watch = Watch your robot
feedback-watch-public = This match is on a public fill, and did not count for your mark. To play it yourself:

## The comments of a rubric file

rubric-comment-title = A sweepbox rubric. Students may see it: `sweepbox check --rubric FILE` tries their work under it.
rubric-comment-language = The language of the pages for students. Without it, they are in that of whoever grades.
rubric-comment-game = "robot" or "leap". For the leap game, also delete `scale` and `bonuses` below, to get its own.
rubric-comment-fuel = Fuel measures work, about one unit an instruction. 2e9 is 2000 million.
rubric-comment-time = Seconds for a match. Only a backstop: a timeout is left for a person to judge.
rubric-comment-symbols = Robot, garbage and empty.
rubric-comment-compiler =
    With "pinned", everyone builds with the compiler of `sweepbox setup`, and source that it
    refuses scores 0. Otherwise that is left to a person, unless gcc refuses it too.
rubric-comment-source = With "required", only what the C or C++ builds is graded, and never a .wasm.
rubric-comment-scale =
    Pairs of a mean score and its mark, joined by straight lines. Random moves score about 1660,
    and always going for the nearest piece about 4260.
rubric-comment-percent-scale =
    Pairs of a percentage right and its mark, joined by straight lines. Always giving up gets 50,
    and always jumping as far as possible gets 70.
rubric-comment-bonuses = Added for rank 1, rank 2 and so on. Equal totals share a rank and its bonus.
rubric-comment-beats = Added for beating a built-in strategy by more than luck. Only the largest such bonus counts.
rubric-comment-pass = The lowest mark that passes. Without it, half of the cap.
rubric-comment-criteria = What a person marks, and the most that each adds. Work has no mark until all are marked.
rubric-example-criteria =
    Style = 1
    "Fill generator" = 1.5
rubric-comment-late = Marks off for each day begun after the deadline. They come off after the cap.
rubric-comment-deadline = For Blackboard and Gradescope, which do not say who is late. It ends with the hours from UTC.
rubric-comment-cap = The highest mark, bonus included.

## The course server

help-serve = Run a course's web site, where students write, play and submit
example-serve =
    Example: start a course in the folder course, and open the link that is printed
      sweepbox serve course
value-address = ADDRESS
help-serve-folder = The course's folder; it is made if it does not exist
help-serve-listen = The address and port to listen on [default: 127.0.0.1:8015]
help-serve-url = The address that students use, such as https://robots.example.edu [default: that of --listen]
help-serve-new-link = Print a new link for the instructor, and end the old one. It starts no server
help-serve-backup = Copy the course into this new folder, even while it is served. It starts no server
help-serve-copy-to = Start a new course in this folder, with these assignments and none of their people. It starts no server
expected-address = expected an address and a port, such as 127.0.0.1:8015
expected-url = expected http:// or https:// and a host, with no path after it, such as https://robots.example.edu
serve-first-start = The course is ready. Keep this link to yourself: it signs the instructor in, and is shown only now.
serve-started = The course is at { $url }. If the instructor's link is lost: sweepbox serve { $folder } --new-link
serve-backed-up = The copy is whole. To use it: sweepbox serve { $folder }
serve-copied = The new course has every assignment, hidden and with no dates. To start it: sweepbox serve { $folder }
serve-no-compiler = students can only upload modules, since { $why }; run `sweepbox setup`, and start again
serve-no-editor = the editor is a plain text area; for a better one run `sweepbox setup`, and start again
serve-no-tls = without https, anyone on the network can read the links; put a proxy in front, and give its address with --url
machine-database = the course's database cannot be used ({ $file }): { $cause }
    .hint = check the disk's free space and the folder's permissions; if course.db is damaged, serve a backup
machine-damaged-file = { $file } is not as it was written
    .hint = take it from a backup
machine-grading-cut-short = this grading was cut short, by a restart or a full disk
    .hint = grade again
server-lost-database = { $file } is missing or empty, though a course has run in this folder
    .hint = serve a backup, or put its course.db here; for a new course, name a new folder
server-no-rubric = { $file } is missing
    .hint = put it back; while the server runs, saving the rubric on its page writes it again
server-in-use = another server is using { $folder }
    .hint = stop it first, or name another folder
server-no-course = { $folder } holds no course
    .hint = name the folder that `sweepbox serve` was started on
server-backup-exists = { $folder } already exists
    .hint = name a new folder for each copy
server-cannot-listen = the server cannot listen on { $address }: { $detail }
    .hint = another program may have that port; try --listen 127.0.0.1:8016
refused-not-signed-in = you are not signed in
    .hint = open the personal link that you were given, or the activity in Moodle or Canvas
refused-dead-link = this link does not work
    .hint = check that it was copied whole, or ask your instructor for a new one
refused-page-of-another = someone else has signed in on this browser since this page was loaded
    .hint = nothing was done; open your own link again, and then come back to this page
refused-only-instructor = this is only for the instructor
    .hint = choose a page from the menu
refused-only-staff = this is only for the course's staff
    .hint = choose a page from the menu
refused-only-students = this is only for students
    .hint = staff get no mark
refused-cross-site = this request did not come from the course's own pages
    .hint = load the page again, and send it from there
refused-not-found = there is nothing at this address
    .hint = it may have been removed; check the address, or choose a page from the menu
refused-wrong-method = this address does not take that kind of request
    .hint = choose a page from the menu
refused-malformed = the request cannot be read
    .hint = load the page again; a program must send a form, or a JSON object
refused-too-large = this is larger than the limit of { $limit }
    .hint = send only the strategy, without build folders or other large files
refused-too-slow = the request came too slowly, and was not received
    .hint = check your connection, and send it again
refused-too-often = you have sent too many, and this one was not received
    .hint = try again in { $seconds } s
refused-too-many-downloads = you have downloaded your data several times just now
    .hint = try again in { $minutes } min
refused-busy = the server is too busy, and this was not received
    .hint = send it again in a moment
refused-not-kept = the server has failed, and kept nothing of this request
    .hint = it is not your fault; try again, and tell your instructor if it goes on
refused-closed = the assignment is closed
    .hint = only your instructor can give you more time
refused-no-files = no file was sent
    .hint = choose your source or your .wasm; a program sends each as a multipart field named `file`
refused-too-many-files = a submission may have at most { $most } files
    .hint = put them in one zip
refused-repeated-file = two of the files are named { $name }
    .hint = send each once, or put the folders in one zip
refused-over-quota = with this one, your submissions would take more than { $limit } in all
    .hint = send the source alone, which is far smaller, or choose an earlier submission
refused-already-running = your last run has not ended
    .hint = wait for it, and then run again
refused-run-too-long = the run took more than { $seconds } seconds, and was stopped
    .hint = a submission is given longer; look for a very large array or a slow loop
refused-no-compiler = this server has no compiler
    .hint = build your strategy with `sweepbox build`, and upload the .wasm
refused-bad-id = `{ $id }` cannot be an id
    .hint = an id has up to { $most } letters, digits and . _ @ -, and comes before the name, as in 123,Ana López
refused-bad-name = a name is needed, of at most { $most } characters
    .hint = in a list, give it after the id
refused-bad-email = `{ $email }` is not an email
    .hint = write one such as ana@example.edu, or leave it empty
refused-unknown-headings = this line may be a title, or headings that are not known
    .hint = begin the list with a line such as id,name,email, in the order of its columns
refused-above-headings = this line may be a student, and it stands above the headings
    .hint = move it below them, or delete it
refused-other-columns = this line may have other columns than an id, a name and an email, in that order
    .hint = begin the list with a line that names its columns, such as id,name,group,email
refused-name-before-id = the name is a number, so the columns may be the other way round
    .hint = put the id first, or begin the list with a line such as name,id
refused-id-taken = a student already has the id `{ $id }`
    .hint = if they have lost their link, give them a new one from their page
refused-repeated-id = the id `{ $id }` is in the list twice
    .hint = keep one line for each student
refused-no-students = the list has no student
    .hint = write a line for each, such as 123,Ana López, or choose a worksheet
refused-roster-full = a course may have at most { $most } students
    .hint = split the class into several courses
refused-has-submissions = this is the first assignment, or students have handed in work for it, so it cannot be removed
    .hint = hide it instead
refused-unknown-zone = `{ $zone }` is not a time zone
    .hint = choose one from the list, such as Europe/Madrid
refused-bad-time = `{ $text }` is not a date and a time
    .hint = give both, such as 2027-03-01 23:59
refused-unclear-time = the clocks change at { $text }, so that time comes twice or never
    .hint = choose an hour later
refused-closes-first = the assignment would close before its deadline
    .hint = close it at the deadline or later
refused-changed-elsewhere = this was changed in another tab, or by someone else, since this page was loaded
    .hint = nothing was done; load the page again to see how it is now
refused-work-changed = this student's submission or adjustments have changed since this page was loaded
    .hint = nothing was saved; load the page again, and look at what counts now
refused-set-aside = the instructor has set this submission aside, so it is not played and does not count
    .hint = hand in another, or ask your instructor
refused-damaged = the files of submission { $id } are damaged on the server: they are no longer those on its receipt
    .hint = it is not the student's fault, and gives no mark of 0; hand them in again, or have the instructor restore a backup
refused-unknown-column = `{ $column }` is not a column of the adjustments
    .hint = they are: { $known }
refused-no-files-kept = an earlier version of sweepbox made this grading, and its files were not kept
    .hint = its marks stand; grade again for a new one with all its files
refused-daily-limit = the scored submissions a day must be a whole number from 0 to { $most }
    .hint = correct it, and save again
refused-nothing-to-grade = nobody has handed in anything yet
    .hint = grade once there are submissions
refused-already-grading = the class is being graded now
    .hint = wait for that to end
refused-not-graded = that grading has not ended, or has failed
    .hint = load the page of marks again
refused-not-confirmed = there are warnings that have not been confirmed
    .hint = load the page again, read them and tick the box; a program sends `confirm`
refused-not-ticked = this cannot be undone, and its box is not ticked
    .hint = tick it, and send it again
refused-bad-json = the JSON cannot be read: { $detail }
    .hint = send an object with the fields that the manual lists
refused-bad-assignment-id = `{ $id }` cannot be the id of an assignment
    .hint = an id has up to { $most } letters without accents, digits, _ and -
refused-too-many-assignments = a course may have at most { $most } assignments
    .hint = start another course
refused-title-taken = an assignment needs a title that no other has
    .hint = give it one such as Assignment 2
refused-long-title = a title or a team's name may have at most { $most } characters
    .hint = shorten it
refused-opens-last = the assignment would open after its deadline
    .hint = open it earlier
refused-bad-team-line = this line has no colon after its team's name
    .hint = write it as Pair 1: 123, 124
refused-bad-team-name = the name `{ $name }` is empty, or two teams have it
    .hint = give each team a name and a line of its own
refused-team-too-large = `{ $name }` has more than { $most } members
    .hint = a team hands in one piece of work, so a whole class is not one
refused-unknown-member = in `{ $name }`, `{ $id }` is not the id or the email of one student
    .hint = copy their id from the list of students, or enrol them first
refused-in-two-teams = `{ $id }` is listed a second time, in `{ $name }`
    .hint = a student can be in only one team
refused-unclear-student = { $name } may be on the roster under another id, and no email tells
    .hint = give this file on the assignment's page of students, and say there who is who; or correct that student's name or email
refused-unknown-student = no student has the id `{ $id }`
    .hint = choose one from the list, or leave it empty for someone new
refused-two-rows-of-one = this row and an earlier one are both taken for the student `{ $id }`
    .hint = give each row the id of a different student
refused-email-taken = the student `{ $id }` already has that email
    .hint = check it, or correct theirs first
refused-teams-change-work = with these teams, another submission, or none, would count for { $names }
    .hint = nothing was saved; to go on, tick the box and save again
refused-marked-meanwhile = it has been marked with { $marks } since this page was loaded
    .hint = that stands; to change it, load the page again
refused-nothing-to-correct = neither a name nor an email was sent
    .hint = send `name`, `email` or both
refused-bad-role = that is not a role that can be given
    .hint = staff are `instructor` or `assistant`
refused-own-access = you cannot change your own role or link, nor the first instructor's role
    .hint = ask another instructor
refused-bad-criterion-marks = `{ $cell }` is not a number from 0 to { $worth }
    .hint = correct it, or empty it to leave the criterion open
refused-bad-comment = a comment needs a text, of at most { $most } characters
    .hint = write one, or cancel
refused-too-many-comments = a submission may have at most { $most } comments
    .hint = join some of them
refused-comment-of-another = only its author or an instructor can change a comment
    .hint = add one of your own
language-name = English
error-page-title = Error
form-save = Save
form-saved = Saved.
menu-skip = Skip to the content
menu-assignment = Assignment
menu-editor = Editor
menu-submissions = Submissions
menu-mark = Mark
menu-course = Course
menu-students = Students
menu-grading = Marks
menu-instructor = Instructor
menu-leave = Sign out
menu-assignments = Assignments
menu-settings = Settings
menu-progress = Progress
menu-marking = Marking
menu-staff = Staff
menu-log = Log
role-student = student
role-assistant = assistant
role-instructor = instructor
role-former = no longer staff
person-name = Name
person-email = Email
view-student = See it as a student
view-as-student = You see the site as a student does. What you hand in gets no rank or mark.
view-back = Back to the staff's pages
view-hidden = Students cannot see this assignment yet.
dates-opens = It opens at { $time }.
page-left-behind = This page belongs to someone who is no longer signed in on this browser, so it can do nothing.
page-go-on = Leave it
switch-title = That link is for { $offered }
switch-how = This browser is signed in as { $name }, and going on signs them out. To be both at once, open the link in a private window.
switch-stay = Stay signed in
switch-go = Sign out, and go on as { $offered }
switch-launch-title = Moodle or Canvas says that you are { $offered }
switch-launch-how = This browser is signed in here as { $name }.
switch-own-how = If that account is your own, say so, and the activity will sign you in as an instructor from now on.
switch-own = I am { $offered }
dates-no-deadline = There is no deadline yet.
dates-deadline = The deadline is { $time }.
dates-past = The deadline was { $time }, so new work is late.
dates-closes = Nothing is taken after { $time }.
dates-closed = The assignment closed at { $time }.
rules-robot-title = The sweeping robot
robot-name = robot game
rules-leap-title = The leap game
leap-name = leap game
rules-start = Open the editor
rules-heading = Rules
rules-robot =
    Write `dir_t fdm(char **board)`. It is called once a move, and returns 0 for up, 1 for right, 2 for down or 3 for left.
    The board is 15 by 15, as `board[row][col]`. The robot is `{ $robot }`, garbage is `{ $garbage }`, and an empty cell is `{ $empty }`. The robot starts at the top left.
    A match has 1000 moves, and five pieces of garbage fall every ten moves. A fill is the list of where they fall.
    Each piece that the robot collects scores 10, so 5000 is the most. A piece that falls on another is lost.
    A move into a wall is wasted. A failure, such as dividing by zero, ends the match, and the points so far are kept.
rules-leap =
    A game is a row of `n` cells, each 0 (free) or 1 (an obstacle), and a `leap`. You start on cell 0, and win by getting past the last cell.
    Write `int leap_move(const char *cells, int n, int leap, int position)`. It returns 0 to step forward, 1 to step back, 2 to jump forward by `leap`, or 3 to give up.
    You may land only on a 0, and never before cell 0.
    A game is answered rightly by walking out of it, or by giving up if no way leads out. An illegal step, a failure or more than 4n + 16 steps is always wrong.
rules-limits = Limits
rules-fuel = Fuel for a match
rules-fuel-per-move = Fuel for a move
rules-memory = Memory
rules-past-a-limit = Going past a limit ends the match.
rules-mark = Your mark
rules-scale = Between two rows, the mark rises evenly.
rules-rank-bonuses = The first ranks earn, in order: { $bonuses }.
rules-beats = Clearly beating a built-in strategy earns the largest of: { $beats }.
rules-cap = The highest mark is { $cap }.
rules-late = Each day late that is begun takes off { $marks }.
rules-source-required = Only C or C++ source is graded, never a .wasm.
rules-criteria = Your source is also read, and may add:
team-own = Your team is { $team }: { $members }. You share your submissions, their daily limit and a mark.
rules-matches = Three sets of matches
rules-public = The public ones are what the editor plays, as often as you like:
rules-leaderboard = The leaderboard's are secret, and you see only your result. They are played by up to { $count } of your submissions in any 24 hours.
rules-final = The final ones decide your mark. They are drawn only when grading starts.
rules-at-home = To work on your own machine with sweepbox, under the same limits, you need this file:
editor-no-compiler = This server has no compiler. Build your strategy with `sweepbox build`, and upload the .wasm under Submissions.
editor-needs-script = The editor needs JavaScript. Without it, upload your file under Submissions.
editor-is-plain = This server has only a plain text area.
editor-keys = Ctrl+Enter runs. Esc leaves the editor.
editor-saved = Saved
editor-saving = Saving…
editor-not-saved = Not saved
editor-offline = the server cannot be reached
editor-playing = Building and playing…
editor-queued = Waiting for your turn. Runs before yours:
editor-checking = Looking for mistakes…
editor-lost = The server lost this run. Run it again.
editor-line = Line
editor-sure = Replace your text with the starter? It stays under Earlier versions.
editor-start-again = Start again
editor-two-texts = This file has changed in another tab, or on another device. Which text do you want? The other stays under Earlier versions.
editor-keep-this = Keep this one
editor-load-other = Load the other
editor-took-newer = This is the newer text from another tab or device. The one before it is under Earlier versions.
editor-kept-other = This browser had another text of this file. It is under Earlier versions.
editor-versions = Earlier versions
editor-version = { $time } · { $lines } { $lines ->
        [one] line
       *[other] lines
    }
editor-no-versions = There are none yet. One is kept every few minutes, and whenever much is deleted.
editor-go-back = Go back to this one
editor-close = Close
editor-versions-how = Your present text then stays here too.
# What the code editor says itself: its own key, a colon, and the text.
editor-ace =
    editor.scroller.aria-roledescription: editor
    editor.scroller.aria-label: Your code. Enter starts typing, and Escape leaves
    editor.gutter.aria-roledescription: margin
    editor.gutter.aria-label: The margin. Enter and the arrows reach its marks, and Escape leaves
    text-input.aria-roledescription: editor
    text-input.aria-label: Line $0
    search-box.find.placeholder: Find
    search-box.find-all.text: All
    search-box.replace.placeholder: Put in its place
    search-box.replace-next.text: Replace
    search-box.replace-all.text: All
    search-box.toggle-replace.title: Replace too
    search-box.toggle-regexp.title: Regular expression
    search-box.toggle-case.title: Match letter case
    search-box.toggle-whole-word.title: Whole words only
    search-box.toggle-in-selection.title: Only in the selection
    search-box.search-counter: $0 of $1
    error-marker.good-state: No error is marked
    gutter.annotation.aria-label.error: An error in line $0
    gutter.annotation.aria-label.warning: A warning in line $0
    gutter-tooltip.aria-label.error.singular: error
    gutter-tooltip.aria-label.error.plural: errors
    gutter-tooltip.aria-label.warning.singular: warning
    gutter-tooltip.aria-label.warning.plural: warnings
    inline-fold.closed.title: Show these lines
editor-run = Run
editor-fill = Fill
editor-rival = Rival
editor-no-rival = none
editor-submit = Submit
editor-welcome = Press Run to see it play
editor-welcome-how = Your text is saved as you type, but only Submit hands it in. What you print with printf shows beside each move.
editor-log = What the compiler said
editor-staff-see = Staff can see your draft and your runs.
editor-own-draft = Your partners cannot see your draft. Staff can, and your runs.
practice-score = { $score } of { $possible } points, on public fill { $number }
practice-right = { $right } of { $games } public games right
practice-stopped-early = Play stopped early, with { $right } of the first { $played } games right
practice-stopped-why = It ran out of fuel or of time in { $slow } games, so the rest were not tried. A submission goes on to all { $games }.
practice-rival-right = Your rival gets { $right } right, and its steps follow yours.
practice-smallest = Below is the smallest game that went wrong, step by step.
practice-time-is-short = a run gets only a few seconds, and a submission gets longer; look for a slow loop, or try again if the server is busy
practice-output-cut = It printed so much that its output is left out from move { $at_move } on.
practice-checked = { $count ->
        [0] Playing it with checks found no mistake.
       *[other] Playing it with checks found what is listed above.
    }
practice-nothing-else = Playing it with checks found nothing else.
looked-at-moves = The checks watched { $moves } moves in all, so a mistake that needs another situation may remain.
looked-at-the-start = It works so hard that the checks stopped early, after { $moves } moves in all. Later moves were not looked at.
looked-not-at-code = Memory errors were not looked for, since that needs C or C++ that builds with checks.
practice-not-checked = There was no time to look for mistakes. Submit it to have that done.
column-received = received
column-score = score
column-counts = for the mark
column-student = student
column-email = email
column-team = team
column-comments = comments
column-when = when
column-who = who
column-what = what
row-late = { $days } { $days ->
        [one] day
       *[other] days
    } late
row-queued = waiting
row-playing = playing
row-set-aside = set aside
row-damaged = damaged on the server
row-held = { $status }, and needs review
status-completed = finished
status-out-of-fuel = used up its fuel
status-crashed = crashed
status-exited = ended the program
status-memory-limit = used up its memory
status-timeout = took too long
status-rejected = cannot be played
history-empty = Nothing has been handed in yet.
history-counts = This one counts
history-choose = Make it count
history-is-chosen = The one that you chose counts, even if you hand in more.
history-use-latest = Let the latest count
history-latest-counts = The latest counts, unless you choose another.
history-upload = Upload a submission
history-upload-what = Your C or C++ files, an archive of them, or a `.wasm`
history-upload-limits = Up to { $size } and { $files } files.
history-scored-left = Submissions that can still be scored today: { $count }. Any more still count for the mark.
submission-title = Submission { $id }
submission-files = files
submission-counts = This is the submission that counts.
submission-counts-unplayed = This one counts, and it cannot be played. Submit again.
submission-does-not-count = Another submission counts, and not this one.
submission-repeated = These are the same files as your last submission, so this is its receipt.
submission-worth-less = As things stand, this is worth { $by } less towards the mark than submission { $id }, with any lateness counted.
submission-loses-more = For being late, this loses { $by } more of the mark than submission { $id }.
submission-choose-earlier = Make submission { $id } count
submission-stopped-early = Play stopped early, after several matches took too long. The last { $unplayed } of the { $matches } were not played, and score nothing here.
submission-rejudge = Play it again
submission-set-aside = Set aside
submission-set-aside-how = It would be kept, but neither played nor counted.
submission-bring-back = Bring it back
submission-held = This gets no mark until your instructor has looked at it:
held-source-differs = the .wasm does not play as the source beside it does, so one of them may be old
    .hint = hand in the source alone, or build the .wasm again
held-debug-module = the .wasm was built for debugging, which burns far more fuel
    .hint = hand in its source, or an ordinary build
held-shipped = it is a copy of { $of }, which ships with sweepbox
    .hint = hand in a strategy of your own
held-timeout = it took too long, perhaps because the server was busy
    .hint = it will be tried again; if this stays, hand in something lighter
held-not-played = it cannot be played as it is
    .hint = mend what is said of it, and hand it in again
held-other = it may play otherwise on your own machine than it does here
    .hint = mend what the public matches show, and hand it in again
submission-safe = It is safely received. You may close this page.
submission-machine-failed = It is safely received. The server could not play it, which is not your fault, and will try again.
submission-score = on the leaderboard's matches
submission-mark = provisional mark, of { $cap }
submission-provisional = That mark is before any bonus or late penalty. Grading uses other matches, so it will differ a little.
submission-without-criteria = It also leaves out what your source earns when it is read.
submission-of-staff = This is a trial by one of the staff, so it gets no rank or mark.
submission-mark-source = Mark the source
submission-not-scored = This was past the day's limit, so it played only the public matches. It can still count for the mark.
submission-findings = What the public matches show
submission-findings-to-come = Looking for mistakes… Scores come first, so this takes longer when many hand in at once.
submission-not-checked = They could not be played in time.
submission-no-findings = No mistake and no failure was found.
submission-fails-in-secret = It fails only in a secret match, which cannot be shown. Think of cases that the public ones may lack.
submission-match = A public match
live-board-how = Everyone's submission plays the same { $matches } secret matches. This page updates itself.
live-board-empty = No submission has been scored yet.
live-board-built-in = (built in)
live-board-luck = ≈ means that the gap to the student above may be only luck.
live-board-of-another = † is the score of an earlier or later submission, since the one that counts has none.
live-board-shows-another = Your row shows submission { $id }. It is not the one that counts, which has no score here.
live-board-unranked = Your instructor has taken you out of the ranks.
live-board-cut = Of { $students } students, only the first are shown, and those near you.
projector-show = Show on a projector
projector-entries = { $count } in the ranks
mark-not-yet = The marks are not published yet. Yours will be here, with feedback.
mark-none = The marks are published, and there is none for you. Ask your instructor.
mark-nothing-handed-in = The marks are published. You have none, since you handed in nothing.
mark-download = Download this page
course-first-step = The course is open. Add your students and send each their link, or let them in from Moodle or Canvas.
course-rubric-not-in-force = The rubric's file cannot be used, so the last sound rubric is still in force.
course-last-failure = The server last failed at { $time }:
course-database-damaged = The course's database is damaged. Stop the server, keep its folder, and serve a backup.
course-damaged = The files of these submissions are damaged, so grading holds their rows. Restore a backup, or ask for them again:
course-students = students
course-have-submitted = have handed in
course-to-judge = submissions to play
course-runs-waiting = runs waiting
course-queue = The queue
course-to-check = scored, findings to come
course-to-rejudge = to play again
course-dates = Dates and leaderboard
course-close-now = Close now
course-title = Title
course-opens = Opens
course-opens-how = Students do not see it before then. Empty means now.
course-hidden = Hide it from students, until you untick this or give it a time to open
course-more = More
course-remove = Remove this assignment
course-remove-sure = Its folder, with its rubric, text and pictures, and every draft for it are deleted
course-time-zone = Time zone
course-time-zone-how = Every time is read on its clocks, so changing it moves the deadline and the extensions.
course-deadline = Deadline
course-deadline-how = Work received after that minute is late.
course-closes = Closes
course-closes-how = After it nothing is taken, and no choice changes. Empty keeps it open.
course-scored-a-day = Scored submissions a day
course-scored-a-day-how = For each student or team. More are taken, but stay off the leaderboard.
course-shows-names = Show real names on the leaderboard
course-server = This server
course-compiler = It builds with { $version }.
course-no-compiler = Students can only upload modules, since { $why }. Run `sweepbox setup`, and start the server again.
course-no-editor = The editor is a plain text area. For a better one run `sweepbox setup`, and start the server again.
course-export = Download every submission that counts
rubric-page-how = This is `rubric.toml` in the assignment's folder. It is checked when you save. If you change the game, a limit or the build, every submission is played again in the background.
rubric-page-lapsed = Some marks that were given for these criteria do not count under this rubric: { $names }. They are kept, and count again if the criterion gets its name and its worth back.
text-title = The assignment's text
text-edit = Edit the text
text-how = It is Markdown, and stands above the rules. Students do not see a `<!-- comment -->`. Pictures go in the assignment's folder.
text-see = See it
text-for-all = For everyone
text-in-language = In its place, for one language: { $language }
roster-add = Add students
roster-paste = A line for each, with an id, a name and any email, such as `123,Ana López,ana@example.edu`
roster-file = Or a file: such a list, Moodle's grading worksheet, or Canvas's gradebook
roster-add-button = Read the list
roster-typed-list = the list
preview-title = Is this right?
preview-how = Nothing is saved yet. New: { $new }. Already on the roster: { $known }.
preview-enrol = Enrol them, and show their links
preview-cancel = Cancel
preview-passed-over = Taken for a title or headings:
preview-known = this id is already { $name }, who stays as they are
preview-is = already on the roster, as { $name } ({ $id })
preview-confirm = Confirm
preview-unclear = Rows that may be of students who are on the roster under another id: { $count }. Check the id for each, or empty it to enrol someone new.
preview-confirmed = Change who you said that a row was
preview-in-the-list = in this list
preview-same-as = their id on the roster
preview-someone-new = someone new
preview-choose = choose…
preview-teams = Make its groups ({ $count }) the teams of this assignment, in place of any that it has
roster-counting = submission that counts
roster-extended = extension until { $until }
roster-nothing = nothing handed in
roster-all-links = Give everyone a new link
roster-all-links-sure = Every old link stops working, and everyone is signed out
links-title = Personal links
links-only-now = Only this page has these, so download them now. Send each person their own, and no other.
links-none = There are no new links here. A student's own page can give them one.
links-download = Download them
links-back = Back to the students
links-back-to-staff = Back to the staff
teams-title = Teams
teams-how = Teams are for this assignment alone. Members share their submissions, the daily limit, a place on the leaderboard and a mark, and each has their own draft. Moving a student loses nothing: a submission stays with everyone who was in its team.
teams-type = A line for each team, with its members' ids or emails, such as `Pair 1: 123, 124`
teams-file = Or a worksheet with a column of groups
teams-confirm = Save even if that changes which submission counts for someone
teams-empty = There are no teams, so each student works alone.
teams-alone = In no team: { $count }
student-extension = Extension
student-extension-until = Their own deadline ({ $zone })
student-extension-how = The assignment also stays open for them until then. Empty means none.
student-adjustments = Adjustments to the mark
student-access = In the whole course
student-new-link = New link
student-new-link-how = The old one stops working.
student-extension-of-team = It is for their whole team, which has the longest of its members'.
student-draft = Their draft of { $file }, as of { $time }
student-published-page = Their published mark and feedback
student-download = Download all their data
student-erase = Erase from the course
student-erase-how = This erases them from every assignment, with their work, drafts, marks and pages. Their partners keep the team's work, and classmates keep their marks.
student-erase-files = Each grading that names them loses its report and its files for Moodle or Canvas. Backups and downloads are yours to erase.
student-erase-sure = Erase { $name }. It cannot be undone
student-erased = The student is erased.
adjust-for-submission = What you save is for submission { $id }.
adjust-for-no-work = Nothing is handed in. A mark given now will not pass to work that comes later.
adjust-for-other-work = These were written before the work that counts now. Save them to keep them, or empty them.
adjust-override = Final mark, in place of all else
adjust-reason = Reason for that mark (private)
adjust-add = Marks to add, or to take off
adjust-base = Mark in place of the scale's
adjust-days-late = Days late, in place of those counted
adjust-file = File that counts, if there are several
adjust-comment = Comment that the student sees
adjust-accept = Accept this work: if it is held, give it its ordinary mark
adjust-unranked = Out of the ranks, with no bonus
adjust-for-team = Save for all of { $team }
adjust-for-one = Save for { $name } alone
adjust-partners-differ = A partner has other adjustments, which saving for all replaces.
grading-how = Grading plays each student's counting submission in the final matches, which are drawn the first time. Students see nothing until you publish.
grading-for-system = Fill in a file for Moodle or Canvas
grading-worksheet = A freshly downloaded worksheet or gradebook
grading-column = Its assignment, if it has several
grading-unconverted = Do not convert the marks to the worksheet's scale
grading-new-fills = Draw new final matches, which changes every mark a little
grading-grade = Grade
grading-writing = preparing the files
grading-failed = The last grading failed, and changed no mark.
grading-worksheet-kept = Once you have chosen one, each later grading fills it in again, until you choose another.
grading-newer-work = Another submission counts now than the one that was graded.
grading-earlier = Earlier gradings
grading-published = published
grading-saved = Saved. Grade again for it to take effect.
grading-see-submissions = See their submissions
grading-publish-heading = Publishing
grading-publish = Publish
grading-publish-anyway = Publish all the same
grading-not-published = Students cannot see these marks yet.
grading-older-is-published = Students still see the marks that you published before.
grading-is-published = These marks are published. Each student sees only their own.
grading-withdraw = Hide the published marks
grading-marks-of = Marks of { $time }
grading-files-how = `grading.zip` has the submissions, the rubric, the adjustments and the final matches. With it, sweepbox gives the same marks on any machine.
grading-summary = Summary
grading-adjust = Adjust
grading-none-yet = An instructor has not graded this assignment yet.
grading-unmarked = Submissions with a criterion still open, which get no mark: { $count }.
grading-copies-how = This is a hint, and holds back no mark. To act on it, adjust each student's mark.
grading-beside = { $first } and { $second }, side by side
grading-report-erased = Its report named a student who has been erased. Grade again for a new one.
caution-hidden = The assignment is hidden, so students will not see their marks until it is shown.
caution-still-open = The assignment is still open, and feedback tells something of the final matches.
caution-extension = { $name } has an extension that is open until { $until }.
caution-out-of-date = A submission, a date, a team, an adjustment, the marking, the game or the rubric has changed since this grading. Grade again.
caution-not-the-last = There is a later grading than this one.
caution-rubric-not-in-force = The rubric's file is missing or has a mistake, so the last sound rubric was used. See the page of the rubric.
caution-held = Waiting for review, with no mark: { $count }.
marking-criteria = Criteria
marking-no-criteria = The rubric has no criteria, so there are only comments to write. To add one, put a line such as `Style = 1` under `[criteria]`.
marking-left = Still to mark: { $count } of { $total }.
marking-no-next = Each of them is the one that you just left, or is open with another marker.
marking-all-done = Everything is marked. The marks and comments count from the next grading.
marking-next = Next unmarked
marking-just-next = Next
marking-list = All submissions
marking-open = { $count } open
marking-still-open = open
marking-part = Marks, from 0 to { $worth }
marking-how = Press a line's number to comment on it.
marking-when-seen = Students see the marking once it is graded and published.
marking-general-comment = Write a general comment
marking-before = They have another submission that was marked, and its marking does not pass to this one.
marking-also-here = { $name } opened this submission a short while ago too.
marking-not-judged = Its source is shown once it has been played. Load the page again in a moment.
marking-findings-to-come = The search for mistakes has not ended. Load the page again to see what it finds.
marking-no-source = There is no source to show.
marking-left-out = Files of source that are too long to show: { $count }. Download the submission to read them.
marking-rewrite = Edit
marking-delete = Delete
marking-delete-sure = Delete this comment?
marking-reuse = Or use an earlier comment:
marking-comment-keys = Ctrl+Enter saves.
beside-title = Side by side
beside-how = A line is shaded if the other submission has it too.
beside-adjust = Adjust { $name }
progress-title = Who is stuck
progress-no-students = There are no students yet.
progress-failing = Runs that keep failing
progress-none-failing = Nobody's last { $count } runs have all failed.
progress-last-error = the last error
progress-failures = { $count } in a row, until { $time }
progress-without-work = Not yet under way
progress-never-came = Have never come in: { $count }
progress-not-submitted = Have come in, and handed in nothing: { $count }
progress-unplayable = Their submission cannot be played: { $count }
progress-last-typed = last typed at { $time }
progress-no-draft = no draft
progress-findings = The commonest findings
progress-findings-how = In each student's last run, and in the submission that counts. Each kind is shown by one example.
progress-no-findings = Nothing has been found in anyone's last run or submission.
progress-students = { $count } { $count ->
        [one] student
       *[other] students
    }
due-empty = No assignment is open yet.
due-handed-in = Handed in at { $time }
due-mark = Your mark: { $mark }
due-feedback = Your feedback
overview-hidden = hidden
overview-published = marks published
overview-unpublished = (not published)
overview-add = Add an assignment
overview-add-button = Add it
overview-model = Start from
overview-copy-of = A copy of “{ $title }”
overview-add-how = It has the same students, and is hidden until you show it. A copy gets the game, the rubric, the text and the pictures, and no work, teams or dates. For a game of your own, choose any, and then upload yours under Game.
overview-marks-how = Each assignment's published marks, or else those of its last grading.
staff-how = Assistants read submissions and drafts, mark, adjust and give extensions. Only instructors change the rubric, the dates and the roster, grade, publish, or get the secret matches.
staff-role = Role
staff-add = Add someone
staff-add-button = Add them, and show their link
me-title = Your data
me-kept = The course keeps your name, id and email, your drafts and their earlier versions, how your last run went, your submissions, your teams and your marks. If it is tied to Moodle or Canvas, it also keeps your account and your groups there, and sends your published marks there.
me-who-sees = Staff can see your work, drafts included. Your partners see the team's submissions. Classmates see only the leaderboard.
me-download = Download all that is yours
me-ask = To correct your name or email, or to be erased, ask your instructor.
log-how = Each change by the staff, the latest first. Times are in { $zone }.
log-empty = Nothing has been changed yet.
log-older = Older changes
log-in-the-folder = (in the folder)
deed-none = none
deed-added-assignment = added the assignment
deed-removed-assignment = removed the assignment { $id }
deed-set = changed “{ $setting }” from { $from } to { $to }
deed-hid = hid the assignment
deed-showed = showed the assignment
deed-showed-names = put real names on the leaderboard
deed-hid-names = put pseudonyms on the leaderboard
deed-changed-rubric = changed the rubric
deed-changed-text = changed the text
deed-enrolled = enrolled { $count } { $count ->
        [one] student
       *[other] students
    }
deed-corrected-name = corrected their name
deed-corrected-email = corrected their email
deed-erased = erased a student
deed-gave-link = gave them a new link
deed-gave-role = set their role to “{ $role }”
deed-put-in-team = put them in a team
deed-took-out-of-team = took them out of their team
deed-adjusted = set their adjustments to { $cells }
deed-marked = marked “{ $criterion }” with { $marks }
deed-commented = commented on line { $line }
deed-rewrote-comment = edited a comment on line { $line }
deed-deleted-comment = deleted a comment on line { $line }
deed-set-aside = set it aside
deed-brought-back = brought it back
deed-rejudged = had it played again
deed-began-grading = began grading { $number }
deed-published = published the marks of grading { $number }
deed-withdrew = hid the marks of grading { $number }

## Moodle or Canvas: what a launch or a registration is told

lti-open = Open in a new window
lti-opened = It is open in another window. To open it again, reload this page.
lti-direct-title = Open this from your course
lti-direct-how = Go to your course in Moodle or Canvas, and click the activity there.
lti-choose-title = Which assignment is this activity?
lti-choose-how = It gets a column in the gradebook, and the marks go there when they are published.
lti-paste-title = This address is for the administrator of Moodle or Canvas
lti-paste-how = In Moodle, paste it under Site administration › Plugins › External tool › Manage tools, and press Add LTI Advantage. In Canvas, paste it under Developer Keys › LTI Registration.
lti-registered-title = The tool is registered
lti-registered-how = Two steps are left in Moodle: press Activate on its card, then edit it and choose Show in activity chooser. In Canvas, turn its key on and install it.
lti-finish = Go on
lti-needs-tls = Moodle and Canvas can only work with a course that is served over https
    .hint = put a proxy in front of the server, and start it with `--url https://…`
lti-bad-address = `{ $address }` is not an address that may be used
    .hint = it must be whole, and begin with https://
lti-missing-field = the client ID or the deployment ID is missing
    .hint = copy both from the tool's details on the platform
lti-dead-invitation = this address has been used, or is too old
    .hint = ask the instructor for a new one
lti-registered-already = another registration has this platform ID and client ID
    .hint = correct that one, or remove it
lti-issuer-in-use = courses have come from this platform, so its ID cannot change
    .hint = add the other platform as a new registration
lti-issuer-of-another = this site says that it is `{ $issuer }`, which is another site
    .hint = if that is right, the instructor can register it by hand
lti-too-many-platforms = a course may have at most { $most } registrations
    .hint = the instructor can remove one that is no longer used
lti-unknown-platform = this server is not registered for the site that you come from
    .hint = tell your instructor, who can check the platform ID, client ID and deployment ID on the page Moodle or Canvas
lti-state = this sign-in is too old, or was not begun in this browser
    .hint = reload the activity in your course, and open it again; allow cookies for this site
lti-not-authorized = the platform did not sign you in (`{ $error }`)
    .hint = reload the activity in your course, and open it again
lti-algorithm = this sign-in is not signed in the way that LTI requires
    .hint = tell your instructor: the platform must sign with RS256
lti-signature = this sign-in does not have the platform's signature
    .hint = open the activity again; if it goes on, your instructor can check the address of the public keyset
lti-issuer = this sign-in comes from another platform than the one where it began
    .hint = tell your instructor, who can check the platform ID
lti-audience = this sign-in is meant for another tool
    .hint = tell your instructor, who can check the client ID
lti-expired = this sign-in has expired, or is dated in the future
    .hint = reload the activity in your course, and open it again; if it goes on, tell your instructor that a server's clock is wrong
lti-nonce = this sign-in has been used, or belongs to another
    .hint = reload the activity in your course, and open it again
lti-deployment = the deployment `{ $id }` is not registered on this server
    .hint = tell your instructor, who can add it on the page Moodle or Canvas
lti-message = this sign-in is not of LTI 1.3, or does not say who you are and in which course
    .hint = sign in to the platform, and open the activity from inside a course
lti-not-accepted = this course has not been accepted on this server yet
    .hint = its instructor signs in to sweepbox with their own link, and accepts course number { $number } on the page Moodle or Canvas; then open this again
lti-no-role = you are neither a student nor a teacher of this course
    .hint = ask your instructor to enrol you; staff can try the site with See it as a student
lti-staff-as-learner = you are one of the staff here, but the platform says that you are a student
    .hint = if you have switched roles there, switch back; if you are a student, your instructor can say so under Who is who
lti-former-staff = you are no longer one of the staff of this course
    .hint = if you should get in, its instructor can change who your account is, under Who is who
lti-awaits-joining = your instructor must confirm who you are on the list of this course
    .hint = they can see that you are waiting; meanwhile, the personal link that you were given still works
lti-unknown-assignment = this activity is for the assignment `{ $id }`, which is not there
    .hint = tell your instructor, who can edit the activity and use Select content
lti-not-open = this assignment is not open yet
    .hint = come back when your instructor opens it

## Moodle or Canvas: why a call failed

lti-unreachable = { $host } could not be reached ({ $detail })
    .hint = it may be down; if it goes on, check this server's network and the site's certificate
lti-slow = { $host } took too long to answer
    .hint = if it goes on, tell the site's administrator
lti-too-large = the answer of { $host } was too large
    .hint = tell the site's administrator
lti-redirected = { $host } pointed to another address, which is not followed
    .hint = if the site has moved, correct its registration
lti-not-understood = { $host } answered with a web page, or something else that is not LTI ({ $status })
    .hint = it may be under maintenance; if it goes on, tell the site's administrator
lti-answered = { $host } answered “{ $answer }”
    .hint = if it goes on, tell the site's administrator
lti-no-token = { $host } does not let this server in ({ $status })
    .hint = its administrator should check that the tool is active, may use grades and members, and that the site can fetch this server's keys; Moodle fetches none from a private address or an unusual port, and then needs the RSA key from the page Moodle or Canvas
lti-foreign-host = the platform pointed to { $host }, which is not one of its own https hosts
    .hint = nothing was sent there; tell the site's administrator

## Moodle or Canvas: the staff's pages

platform-title = Moodle or Canvas
platform-how = Students click an activity and are in the editor, with no link to send. Publishing puts the marks in the gradebook.
platform-register = 1. Register this server
platform-invite-how = Give the site's administrator an address to add as an LTI tool. It works once, within { $days } days, and tells them what to do if they open it.
platform-invite = Make an address
platform-by-hand = Or register by hand
platform-by-hand-there = On the platform, add a tool of LTI 1.3 with these:
platform-launch-url = Tool URL, and Redirection URI
platform-own-keys-url = Public keyset
platform-login-url = Initiate login URL
platform-custom = Custom parameters
platform-choosing-url = Content Selection URL, with Deep Linking turned on
platform-by-hand-services = Turn on Assignment and Grade Services, and Names and Role Provisioning. Share names and emails with the tool.
platform-public-key = The RSA key, for a site that cannot reach this server's keyset
platform-by-hand-here = Then paste here what the platform shows. In Moodle, that is View configuration details, on the tool's card.
platform-issuer = Platform ID (issuer)
platform-client-id = Client ID
platform-deployments = Deployment ID, or several with commas
platform-keys-url = Public keyset URL
platform-token-url = Access token URL
platform-authorization-url = Authentication request URL
platform-registered = Registered:
platform-no-deployment = The platform gave no deployment ID. Open the activity there once, and copy here the one that you are shown.
platform-remove = Remove this registration
platform-remove-sure = Nobody will come in from this site, and no mark will go to it. No work is lost
platform-accept-heading = 2. Accept your course
platform-accept-how = Add the tool as an activity of your course, and press Select content. The course then appears here. Any teacher of the site can do the same, so accept only your own.
platform-no-contexts = No course has opened the tool yet.
platform-context = Number { $number } here, and { $id } on { $issuer }.
platform-opened-by = Opened by { $teacher }.
platform-accept = Accept
platform-accepted = accepted
platform-no-roster = Now press Select content again, choose the assignment, save the activity and open it once. Its students are then listed here, if the site lets the tool see them.
platform-read-roster = Read its students again
platform-reading = Reading…
platform-roster-read = Read at { $time }.
platform-roster-failed = Its students could not be read. They can come in all the same.
platform-columns-failed = Its gradebook could not be read. Until that is mended, Select content may end in an error too.
platform-next-try = The next try is at { $time }.
platform-stop = Stop accepting it
platform-stop-sure = Sign out all who came from it, and send it no more marks. Those whom it only listed leave your list. No work is lost
platform-people-heading = 3. Say who is who
platform-people-how = New students are enrolled by themselves. One whose email or id is on your list already waits until you confirm them. Teachers arrive as assistants, and you can promote them.
accounts-title = Who is who
accounts-waiting = { $count ->
        [one] Someone from Moodle or Canvas waits
       *[other] { $count } people from Moodle or Canvas wait
    } for you to say who they are on your list.
accounts-listed = Students who are in an accepted course: { $count }.
accounts-questions-how = These accounts may be students of your list. Those with the same email are filled in. Once you confirm one, it opens that student's work, and gets their marks.
accounts-account = on the platform
accounts-person = in this course
accounts-later = Decide later
accounts-someone-new = A new student
accounts-confirm = Confirm
accounts-without = With no account, so that no mark of theirs is sent: { $count }
accounts-left = No longer listed by the platform, and still here with all their work: { $count }
accounts-join = Change who an account is
accounts-join-how = For a student who is here twice, a mistake, or your own account. No work moves, and none is lost.
refused-two-accounts-of-one = two accounts are both taken for the student `{ $id }`
    .hint = choose them for only one
groups-how = These groups come from Moodle or Canvas, which gives no names for them. Tick those that are teams in this assignment.
groups-unknown = A student's groups are only told when they open an activity. Students who have opened none, and so may be missing from theirs: { $count }.
groups-name = Group { $id }
groups-take = Make these teams
grading-sends-marks = Publishing also sends them to the gradebook.
grading-withdraw-how = Those that have reached the gradebook stay there.
column-gradebook = gradebook
deliveries-title = In the gradebook
deliveries-each = See each student
deliveries-none = Marks are sent once they are published, to each course of Moodle or Canvas that is accepted.
deliveries-sending = Sending…
deliveries-read = Checked at { $time }.
deliveries-several-columns = { $count } activities there are for this assignment. Only the first that was opened gets the marks, so that they do not count twice.
deliveries-stray = The account of { $name } has a mark that was sent while it was taken for another student. Remove it in the gradebook.
deliveries-again = Check again, and send what is missing
deliveries-overrule = Replace it with this mark when I check again. An override in Moodle still wins
delivery-arrived = arrived
delivery-waiting = waiting
delivery-refused = refused
delivery-changed = changed in the gradebook
delivery-leftover = an old mark is still there
delivery-not-sent = not sent
delivery-held = held, so not sent
delivery-no-work = no mark to send
delivery-changed-how = It is left alone.
delivery-leftover-how = It was sent earlier, and they have no mark here now. Remove it in the gradebook, or give them one here.
delivery-unconfirmed = The platform took it, and does not show it yet.
delivery-no-account = They have no account in an accepted course. See Who is who, on the page Moodle or Canvas.
delivery-no-column = No column of their course is known to be for this assignment. Open its activity once, or add one that has a grade.
delivery-no-gradebook = The site does not let this tool use the gradebook. Ask its administrator to turn on the tool's grade services, and then open the activity once.
delivery-old-grading = An older sweepbox made these marks. Grade again, and publish.
delivery-hint = { $status ->
        [400] they may not be a student of that course, such as a teacher or someone who has left
        [409] this server's clock may be behind the site's
        [422] they may not be a student of that course, or the assignment may be unpublished there
        [500] the grade may be locked in the gradebook
       *[other] if it goes on, tell the site's administrator
    }
deed-invited = made an address for registering on a platform
deed-registered = registered on { $issuer }
deed-unregistered = removed a registration on { $issuer }
deed-accepted-context = accepted the platform's course number { $number }
deed-dropped-context = stopped accepting the platform's course number { $number }
deed-joined-account = said which account of the platform is theirs
deed-came-as-assistant = came from the platform, as an assistant
deed-overruled-gradebook = had their mark sent over the gradebook's

## A game of one's own: what can be wrong with it

kind-game = a packed game
kind-description = a game's description
kind-game-text = a game's rules or starter
custom-syntax = this is not valid TOML: { $detail }
    .hint = { custom-line-form }
custom-line-form = a line reads `key = value`, with text in double quotes; `sweepbox game new` writes an example
custom-unknown-key = `{ $key }` is not a key that can stand here
    .hint = the keys here are { $known }; a key of the whole game goes above [cells]
custom-missing-key = the key `{ $key }` is missing
    .hint = every game has four lines at its top, such as name = "Snake", rows = 12, cols = 20 and moves = 1000
custom-key-twice = `{ $key }` is given twice
    .hint = delete one of them
custom-not-a-character = `{ $key }` is not one character that a cell can hold
    .hint = under [cells], each key is one Latin-1 character in quotes, such as "#", and its `emoji` can draw it as any other; a key of the whole game goes above [cells]
custom-shape-and-emoji = a cell has a shape or an emoji, not both
    .hint = delete one of them
expected-game-name = expected a name of up to { $longest } characters on one line, such as "wall", or one for each language, such as {"{"} en = "wall", es = "pared" {"}"}
expected-move-names = expected a list of up to { $most } names, for the moves 0, 1 and so on, such as ["up", "right", "down", "left"]
expected-cell = expected a character and its look under [cells], such as "#" = {"{"} name = "wall", colour = "grey", shape = "block" {"}"}
expected-colour = expected a colour such as "#3b82f6", or one of { $names }
expected-emoji = expected one emoji, such as "🍎"
expected-other-emoji = expected an emoji that no other character has, so that the two can be told apart
expected-baseline = expected a number, or one of { $known } that the scale does not yet name, in place of `{ $name }`
expected-no-baseline = expected a number in place of `{ $name }`, since this game has no baselines
custom-not-a-pack = { $file } is not a packed game
    .hint = give the file that `sweepbox game pack` writes; a command also takes the game's folder
custom-damaged-pack = { $file } is damaged: { $part }
    .hint = download or pack it again, and copy it as a binary file: an editor or a cut download damages it
pack-part-format = its first line does not give its format
pack-part-checksum = what follows its second line does not fit the checksum there
pack-part-index = the index on its third line cannot be read, or is past a limit
pack-part-description = its third line does not describe a game
pack-part-modules = the modules after its third line do not fit its index
custom-referee-refused = the referee of { $file } cannot be used: { $why }
    .hint = it must be a module that exports `memory`, `void referee_start(char **board)` and `void referee_move(char **board, int move)`, and imports only what sweepbox-referee.h declares; mend it, or tell the game's author
custom-referee-failed = the game's referee failed, which is the game's mistake and not the strategy's
    .hint = in match { $number }, { $what }; the game's author can find the cause with `sweepbox game check`
referee-call-start = as it set the board up
referee-call-move = on move { $number }, for which fdm returned { $answer }
referee-call-any = over all its moves
referee-flaw-in = { $call }: { $message }
referee-flaw-at = { $message } ({ $place })
referee-lost-row = board[{ $row }] no longer points at a row
    .hint = look for a write just outside the board, such as at row 0, column -1
referee-score-too-high = the score passed { $most }
    .hint = give fewer points, and never let `move` itself say how many
custom-no-fills = only the robot game has fill files: this game's matches come from a seed
    .hint = leave the file out, and choose the matches with --seed
custom-only-for-the-robot = `{ $flag }` makes sense only for the robot game, whose rules sweepbox knows
    .hint = leave it out: this game's matches come from --seed, and only its referee knows the rest
damage-game = the game inside it cannot be read
damage-boards = its boards or its scores do not fit its moves
replay-different-matches = { $first } and { $second } are not the same match of the same game
    .hint = record both with the same --game and --seed
replay-cannot-repeat = { $file } cannot be played again, since its referee drew more random numbers than a replay keeps
    .hint = play it with `sweepbox run`, and the seed that it had
replay-of-another-game = { $file } was not refereed by { $game }
    .hint = it is of another game, or of another version of this one; record it again

## A game of one's own: playing it

custom-name = game { $game }
custom-which-game = it plays { $game }
custom-rules =
    Write `int fdm(char **board)`. It is called once a move, and returns your move. Globals last from move to move.
    The board has { $rows } rows and { $cols } columns, as `board[row][col]`. A match has at most { $moves } moves.
custom-rules-moves = The moves: { $names }.
custom-rules-cells = The cells: { $cells }.
count-matches = { $count } { $count ->
        [one] match
       *[other] matches
    }
numbered-match = match { $number }
feedback-matches = Everyone played the same { $count ->
        [one] match
       *[other] { $count } matches
    }.
situation-match = match { $number }
situation-public-match = public match { $number }
custom-check-heading = { $name } plays { $game }, version { $version }. In { $played } { $played ->
        [one] match
       *[other] matches
    }:
custom-practice-score = { $score } { $score ->
        [one] point
       *[other] points
    }, in public match { $number }
custom-starter = A strategy for { $game }. It plays, but badly: read the rules, and improve it.
custom-starter-entry = Called once a move, with the board as board[row][col]. Globals last from move to move.
custom-started = Started a strategy for { $game }. Edit { $file }, and watch it play:
starter-step-on-each-save = play again each time that you save
returned-value = fdm returned { $value }
act-answers = returns { $value }

## A game of one's own: its folder, and `game check`

game-no-description = { $folder } has no game.toml, so it is not a game's folder
    .hint = name the folder that has it, or start one with `sweepbox game new`
game-no-referee = { $folder } has no referee
    .hint = put referee.c, referee.cpp, referee.rs, a Rust crate or referee.wasm beside game.toml
game-part-twice = { $first } and { $second } would be the same part of the game
    .hint = move the one that does not count out of the folder
game-not-a-baseline = { $file } is neither source nor a module
    .hint = a baseline is NAME.c, NAME.cpp, NAME.rs, NAME.zig, NAME.wasm or a folder; move other files out of baselines/
game-bad-baseline-name = the name of { $file } cannot be a baseline's
    .hint = rename it with up to 32 letters from a to z, digits, - and _
game-too-many-baselines = { $folder } has more than { $most } baselines, counting the starter
    .hint = keep the few that the scale needs
game-starter-not-in-c = { $file } cannot be the starter, which is in C
    .hint = write it as starter.c; students of other languages get a blank one
game-rules-language = the name of { $file } gives no language that sweepbox has
    .hint = call it rules.md for any reader, or rules.es.md for Spanish, or move it out of the folder
game-does-not-build = { $file } cannot be used: { $message }
game-starter-does-not-build = { $file } cannot be used by itself, as students get it: { $message }
game-baseline-fails = the baseline { $name } fails in match { $number }: { $why }
    .hint = mend it, or it sets the bar too low; to see where, `sweepbox run` its file with --game, --debug and --seed check --nth { $number }
game-referee-slips = a mistake in the referee: { $message }
game-referee-slips-in = a mistake in the referee, { $call }: { $message }
game-scale-does-not-rise = the means of the scale in game.toml do not rise: { $means }
    .hint = put its points in the order of their means, or take the suggested scale
game-no-rules = there is no rules.md, so students will not be told how the game is played
    .hint = write one beside game.toml, and rules.es.md for Spanish
game-no-starter = there is no starter.c, so students get one that always returns 0
    .hint = write one that plays, but badly
game-no-baseline-scores = no baseline scores a point, so no scale can be suggested
    .hint = put a strategy of your own in baselines/, and see that the referee calls referee_score
game-referee-unchecked = the referee was not built with checks, so a bad index or unset memory may have gone unseen
    .hint = put its source in the folder in place of the module, and run `sweepbox setup` for the pinned compiler
game-no-chance = the referee never calls referee_random, so all matches are alike, and a student can learn one by heart
    .hint = take all chance from referee_random(); rand() gives the same numbers in every match
game-score-can-fall = the score can fall, and a strategy that fails keeps what it has, so failing on purpose can pay
    .hint = give the points when they are earned for good, or all at the end; a total below 0 scores 0
game-baselines-too-close = luck cannot tell { $weaker } and { $stronger } apart in { $matches } matches
    .hint = name only one of them in a scale, or make one clearly better
game-too-few-matches = a class is graded on { $graded } matches, and a fair mark needs about { $needed }
    .hint = put `matches = { $needed }` near the top of game.toml
game-check-heading = { $game } has { $rows } { $rows ->
        [one] row
       *[other] rows
    }, { $cols } { $cols ->
        [one] column
       *[other] columns
    } and at most { $moves } moves.
game-check-rehearsed = The referee was tried in { $matches } matches of sensible and senseless moves. { $checked } of them had checks for bad indices and unset memory.
game-check-baselines = The baselines, in { $matches } matches, with how much a score usually varies:
game-check-ready = The game is ready for a class.
game-check-has-doubts = The game plays. Read the warnings before you give it to a class.
game-check-not-ready = The game is not ready for a class. Mend the errors above, and check again.
game-check-matches = About { $matches } matches keep luck within { $precision } of a mark, 19 times in 20.
game-check-scale = A suggested scale, for game.toml or a rubric. Its last point is a guess: set it to what a 10 should take.
game-started =
    Started a game that already plays:

    { $files }

    Watch it, make it yours, and check it:

      sweepbox run starter --game { $folder }
      sweepbox game check { $folder }
game-packed =
    Packed { $file } ({ $size }), for students: of the baselines it has only the means.
    They start with: sweepbox new mine --game { $file }
    For the server and for grading, pack it with --with-baselines.
game-packed-whole = Packed { $file } ({ $size }), for the server and for grading. It has your baselines: do not give it to students.
help-game = Write a game of your own: start it, check it and pack it
example-game =
    Example: start a game, try it, and pack it for students
      sweepbox game new coins
      sweepbox game check coins
      sweepbox game pack coins
help-game-new = Write a small game that already plays
help-game-example = The game to start from: coins, walls, snake, or mines, which is in Rust [default: coins]
help-game-check = Find what would spoil a class, and suggest a scale
help-game-pack = Write the whole game as one file
help-game-folder = The game's folder, which has its game.toml
help-game-out = The file to write [default: NAME.game, or NAME-private.game with the baselines]
help-game-with-baselines = Also pack the baselines' modules, for the server and for grading; never for students
help-own-game = A game of your own or of your course: its folder, or its .game file
help-replay-game = With --verify, also see that the replay's referee is this game's
usage-unknown-game = { $name } is not a game: no file or folder has that name
    .hint = give robot, leap, a game's folder or a .game file
usage-baseline-not-packed = { $name } is a private strategy of the game's author, and this copy of the game has only its mean
    .hint = `sweepbox check` shows that mean beside yours, and a course's server can play it as your rival
usage-no-board = this command does not play the leap game
    .hint = use `sweepbox leap`
usage-pack-overwrites = { $file } is there already, and is not a packed game
    .hint = name another file with -o, such as snake.game
result-completed-in = { $name } finished the match with { $score } { $score ->
        [one] point
       *[other] points
    }, after move { $moves }.
output-of-referee = referee
verify-other-score = The moves are the same, but the replay has { $recorded } points, and its referee gives { $fresh }.
viewer-board-not-kept = The board changed too much to be kept from here on.
page-custom-board = The board, row by row: { $rows }
header-custom-title = This game, for C and C++. Including this file is optional.
header-robots-names = The robot's names, so that a strategy for it builds for a game of the same size.

## A game of one's own: grading it

expected-rising-means = expected means that rise, and in the public matches these are { $means }
rubric-no-game-file = there is no file { $file } beside the rubric
    .hint = put the packed game there; `sweepbox game pack` makes one of a game's folder
rubric-other-game = this rubric is for another game than { $given }
    .hint = use a rubric whose scale is meant for { $given }, or delete this line if this one's is
folder-of-another-game = { $folder } was graded in the game { $last }, so its rubric is not for { $given }
    .hint = grade into a new folder, or name a rubric for { $given } with --rubric
shards-differ-game = their game, or its version
class-no-scale = there is no scale to mark by: neither the rubric nor the game has one
    .hint = give the rubric one under [marks], such as scale = [[0, 0], [100, 10]]
class-baseline-not-packed = the rubric names the baseline { $name }, and this is the students' copy of the game, which cannot play it
    .hint = grade with the game's folder, or with a file from `sweepbox game pack --with-baselines`
class-baseline-fails = the scale names { $name }, which does not finish match { $number } ({ $status }), so it would set every mark too high
    .hint = mend it, raise the limit that it passes, or put a number in its place in the scale
class-scale-does-not-rise = in these matches the means of the scale do not rise: { $means }
    .hint = leave one of the two points out of the rubric's scale, or play more matches
machine-baseline-unplayed = the scale names { $name }, which this machine could not play in time
    .hint = grade again, or raise the time limit
scale-point = { $name } scored { $mean }, which gives a { $mark }
scale-means = The scale is set by the same matches: { $points }.
## A game of one's own: on the server

menu-game = Game
game-page-saved = This is now the assignment's game. See that the scale is meant for it.
game-page-scale = Marks follow this scale. You can change it here:
game-page-no-scale = There is no scale to mark by yet. Give it one here:
game-page-baseline = Baseline
game-page-public-mean = Mean in the public matches
game-page-for-students = Students can watch the baselines as rivals. To work at home they get this file, which has only their means:
game-page-change = Change the game
game-page-has-work = Students have handed in work. All of it will be played again in the new game. Marks that are published stay until you grade again.
game-page-own = A game of your own, or a new version of it
game-page-own-how = Make the file with `sweepbox game pack FOLDER --with-baselines`.
game-page-upload = Upload
game-page-shipped = One that comes with sweepbox
game-page-pick = Use it
game-sent-file = what was sent
rules-as-baseline = that of { $name }, about { $mean }
deed-changed-game = set the game to { $game }
refused-game-for-students = { $file } is the students' copy of the game, which lacks its baselines
    .hint = make the server's with `sweepbox game pack FOLDER --with-baselines`
refused-no-game-chosen = no game was chosen
    .hint = choose a .game file, or one of the list
reason-referee-failed = the game's referee failed, which is the game's mistake and not the strategy's
    .hint = tell your instructor; it is played again as soon as the game is mended
state-referee-failed = the game failed
module-other-board = the module was built for a game of another size: other rows, columns or moves
    .hint = name its own game with --game; if the game has a new version, build the module again for that one
new-updated = { $folder } now has version { $version } of its game, and its rules. Your own code is as it was.
warning-other-version = { $file } is another version of the game, and commands that name none play that one; to bring it up to date, repeat your `sweepbox new` with the new file
usage-starter-not-packed = this copy of the game has the starter only as source
    .hint = write a fresh one with `sweepbox new`, and name its file
warning-packed-with-mistake = do not give it to a class yet: { $message }. `sweepbox game check { $folder }` says more
custom-mend-value = change the value that is marked; `sweepbox game new` writes an example of each key
expected-language-code = expected { $known } as a language, in place of `{ $code }`
rubric-mend-baselines = change that value, or delete the line to take the game's own
rubric-comment-games-scale = While this line is a comment, the game's own scale counts, also in its next version.
viewer-part-of-board = only a part of { $rows }x{ $cols } fits
rules-version = This is version { $version } of the game. If `sweepbox check` shows another, save the files again and repeat that command: your code is kept.
game-page-referee-fails = The game's referee fails on these students' work, so they can have no mark. Mend it with `sweepbox game check`, and upload it again:
refused-rubric-does-not-fit = the rubric does not fit that game, so nothing was changed: { $why }
    .hint = under Rubric, delete that line and save; then give the game again, and set the line anew
## Values at a fault or a finding
value-never-set = { $name } was never set
values-at-move = The values there, in move { $number }:
values-there = The values there:
values-others = Also in scope:
clue-found-by-checks = see the mistake that the checks found in this move: optimized code can fail on another line, and in another way
code-leak = memory that is asked for here is never freed, and nothing points to it any longer: at least { $size } lost in { $moves } moves
    .hint = free what each move allocates, on every way out of it, early returns too
code-null-from-malloc = memory ran out, so the request at { $place } gave NULL, and { culprit } used that pointer
    .hint = ask for less, or release what earlier moves asked for; testing for NULL would not bring the memory back
code-limit-wrapped = an `int` overflowed, and that changed a move: { $operation } gave { $result }
    .hint = if the largest or the smallest `int` stands for "none yet", test for it before you calculate with it
code-int-wrapped = an `int` overflowed, and that changed a move: { $operation } gave { $result }
    .hint = an `int` holds up to 2147483647: use smaller numbers, or calculate in `long long`
code-unset-part = `{ $name }` is read, but was never set
    .hint = either this line should not reach it, or the code that fills it in leaves it out: compare the two
code-hint-moved-vector = a vector moves its elements when it grows: take the reference, pointer or iterator again after push_back, or keep an index
finding-hint-183 = the source has the number 183, which no `char` equals here: compare a cell with CELL_EMPTY
finding-stands-still = from move { $first_move } the robot stands still at { $cell } for { $moves } moves, though there is garbage
    .hint = it walks into a wall, or returns a value that is no direction: step through that move to see why
finding-back-and-forth = from move { $first_move } the robot goes back and forth between { $first } and { $second } for { $moves } moves, though there is garbage
    .hint = each of the two cells sends it to the other: step through that move and the next, and compare what each heads for
finding-goes-round = from move { $first_move } the robot goes round { $cells } for { $moves } moves, though there is garbage
    .hint = step through that move and the next few, and compare what each heads for
module-large-table = the module is larger than the limit of { $limit }, since `{ $name }` takes { $size } and has an initializer, which stores all of it in the module
    .hint = declare `{ $name }` without its initializer, and fill it with a loop in the first move; `= {"{"}-1{"}"}` would set only its first element anyway
module-table-in-memory = the module needs { $asked } of memory to start, and the limit is { $limit }: `{ $name }` alone takes { $size }
    .hint = make `{ $name }` smaller, or give its elements a smaller type
damage-marks = its marks are out of order, or lie outside the match

## step
step-needs-source = only C and C++ source can be stepped through
    .hint = name the .c or .cpp file, or its folder; in Rust and Zig, print the values or mark the cells
step-no-checks = this source cannot be stepped through, since the compiler could not add its checks
    .hint = `sweepbox run` with --debug shows why
step-no-such-move = the match has no move { $number }
    .hint = its last move is { $last }
step-too-slow = the moves before move { $number } take too long with checks, which stepping needs
    .hint = choose an earlier move, or make the search shallower for now
to-step = to step through it: { $command }
progress-stepping = Playing up to move { $number } with checks
step-stops-earlier = Move { $number } cannot be shown: the build with checks stops before it, in move { $earlier }. Mend that first.
step-chose-another = This is not the move that the match made: the build with checks chose another. In the match, { $graded }. A value that was never set can cause that, and so can a search that watches fuel_left.
step-match-went-on = The checks stop this move at a mistake. The match has no checks, and went on: { $graded }.
step-end-unknown = With checks this move takes too long, so it is not known whether it ends as in the match, where { $graded }.
step-differed-earlier = The build with checks first chose another move in move { $earlier }. It was shown the match's boards all the same, but what it remembers may differ.
step-cut = This move is long, so only its first { $steps } steps are shown. The limit is { $most }, and less with large arrays.
step-still-running = The move was still running here, long after.
step-progress = move { $number }, step { $step } of { $steps }
step-at-end = move { $number }, at its end
step-run-to = run to line: { $digits }_   Enter goes, Esc cancels
step-line-not-reached = no later step is on line { $line }
step-variables = Variables
step-more-variables = Variables ({ $hidden } more: PgUp PgDn)
step-output = Printed so far
step-part-of-array = { $name } (in part)
step-key-step = step
step-key-over = step over
step-key-back = back
step-key-line = run to line
step-key-array = next array
step-no-board = only a game on a board can be stepped through
    .hint = in the leap game, print the values: the trace of a game shows them beside each step
editor-step-through = Step through this move
stepper-title = One move, line by line
stepper-open = Open
stepper-preparing = Playing up to that move…
stepper-back = Back
stepper-step = Step
stepper-over = Step over
stepper-progress = step { $step } of { $steps }
stepper-at-end = the end of the move
stepper-run-to = Run to line { $line }
stepper-how = The marked line is about to run. Click a line's number to run to it. A ? was never set.
stepper-keys = Keys: ← → n Home End.
stepper-calls = Calls, the innermost first
stepper-never-set = never set
help-step = Go through one move of a C or C++ strategy line by line, with its variables
help-step-strategy = A .c or .cpp file, or a folder of them
help-step-move = The move to step through, counting from 1
usage-unknown-board = `check` tries no board called { $name }
    .hint = its boards are { $known }

## Marks on the board
marks-list = marked: { $list }
marks-dropped = A match keeps { $most } marks, so there are none after move { $number }.
page-marks-dropped = no more marks were kept
