# Capacity: how many patterns can be stored, and how many we can find weights for
gen n=9 k=12 seed=1; cover
say "Each mark is one of the {2^n} ways to choose {n} weights. A pattern rules out half of them. Add the rows one by one, and watch the solutions dwindle."
play speed=2
pause

theory
say "Halving 2^n choices k times leaves none once k passes n: that is the first-moment bound, {first_moment} row a column. Physics predicts {krauth_mezard}. The paper proves that EMR reaches {emr}."
pause

sweep algo=majority,emr,weighted n=301 alpha=0.05..0.55:0.05 trials=60
say "Now measure it, at n = 301. Each curve falls from sure success to sure failure. EMR goes far past its theorem, and still stops well short of what exists."
pause

gen n=301 alpha=0.6; algo weighted; run
say "At α = 0.6 even weighted voting leaves {violated} rows violated. Did the vote fail, or is there no solution?"
pause

solve amp; solve goto 1
say "The surprise: there is one. Message passing starts as plain majority, and then revises every weight again and again, which no vote does. Watch the left tail."
play speed=120
pause

capacity n=11,13,15 trials=300
say "For small n we can try all weights. The best margin falls to 0 near α = {curves 3 crossing}. A straight line through the same curve gives {curves 3 fit}, which is how the paper came to 0.7."
pause

algo emr; gen n=15 k=9 seed=2
ask answer="solve count: solutions" why="Halving {2^n} choices {k} times predicts {2^(n - k)}. The count varies widely, which is why the first moment is only a bound." How many solutions do these {k} rows of {n} columns have? Guess, and then ask 'solve count'.
