# For an instructor's own game, which has matches and baselines where the robot has fills and
# built-in strategies. Each message takes the place of the one of its name in sweepbox.ftl,
# with its hint.

usage-unknown-strategy = { $name } is neither a file nor one of this game's baselines
    .hint = check the name and which folder you are in
usage-nothing-to-watch = a baseline's name is no file, so --watch has nothing to wait for
    .hint = name the file with your own strategy
usage-shard-without-fills = --shard needs --seed, so that all shards play the same matches
    .hint = give each the same secret seed
code-empty-container = { culprit } took the front, back or top of an empty container
    .hint = check empty() first; a search may run out of cells before it finds what it seeks
code-hint-board = before you look at a cell, check that its row is from 0 to BOARD_ROWS - 1, and its column from 0 to BOARD_COLS - 1
progress-built-ins = baselines' matches
warning-built-in-wins = playing the baseline { $name }; write ./{ $name } for the file of that name
result-tied = { $name } and { $rival } are tied in this match.
result-ahead = { $name } is { $gap } points ahead of { $rival } in this match.
result-behind = { $name } is { $gap } points behind { $rival } in this match.
check-mark = Under the rubric, this mean gets a mark of { $mark }, before any bonus. Grading uses other matches, so yours will differ a little.
compare-heading = In { $fills } { $fills ->
        [one] match
       *[other] matches
    }:
tell-more-fills = about { $fills } matches would tell
tell-one-fill = one match cannot tell; try 100
tell-same-scores = they score the same in every match
compare-first-fault = { $name } first failed in match { $fill }, { $headline }
compare-unplayed = { $name } timed out three times, so its last { $fills } { $fills ->
        [one] match
       *[other] matches
    } scored 0 unplayed
compare-worst = { $name } did worst in match { $fill }, with { $score }:
compare-biggest-loss = { $name } lost most to { $rival } in match { $fill }, by { $points }. To see both side by side:
folder-fills-changed = the game or the matches of { $folder } are not those that its manifest lists
    .hint = grade again, naming the game and the seed
shards-differ-fills = their matches
warning-fills-changed = the referee or the matches differ from the last run's, whose manifest is kept under earlier/
copies-simple = { $count ->
        [one] 1 entry moves
       *[other] { $count } entries move
    } as a baseline does, which is no sign of copying
feedback-scores = Your scores, match by match:
feedback-versus = Beside the baselines
feedback-watch = Watch your strategy
feedback-watch-public = This is a public match, and did not count for your mark. To play it yourself:
rubric-comment-game = The packed game, which lies beside this file.
rubric-comment-scale =
    Pairs of a mean score and its mark, joined by straight lines. A baseline's name stands
    for its mean in the same matches.
rubric-comment-beats = Added for beating a baseline by more than luck. Only the largest such bonus counts.
rubric-example-criteria =
    Style = 1
    Report = 1.5
rules-beats = Clearly beating a baseline earns the largest of: { $beats }.
rules-public = The public ones are what the editor plays, as often as you like.
rules-at-home = To work on your own machine with sweepbox, under the same limits, save these two files in one folder:
editor-fill = Match
live-board-built-in = (baseline)
feedback-versus-how = These are your instructor's, and played the same matches as you.
expected-beats = expected baselines, each once and with its bonus, such as {"{"} starter = 0.5 {"}"}; they are { $built_in }
doubt-built-in-unplayed = the baseline { $name } could not be played, so the bonus for beating it is not known; grade again, or raise the time limit
doubt-built-in-fails = it beats the baseline { $name }, but that does not finish its matches under these limits, so the bonus may be unearned; raise the limits, or take it out of `beats`
copies-same-moves = Only the same moves in every match
