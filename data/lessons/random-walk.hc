# Majority as a random walk, and why it fails so early
gen n=19 k=7 seed=35; algo majority; step column
say "Majority decides one column at a time. In each, a row gains 1 if it voted with the winners and loses 1 if not. So its sum is a walk."
play speed=4
pause

rule sign k=7
say "The walk has a drift, since a row's own ballot sometimes decides the vote. With 7 voters a row gains {mu} a column on average."
pause

rule sign k=101
say "With 101 voters that happens far less often, and the drift is only {mu}. It shrinks like 1/√k."
pause

gen n=1001 k=101 seed=3; schedule auto; run; view histogram
say "After {n} columns the sums lie around n times the drift, with a spread of √n. The typical row is safe by a wide margin. But we need all {k}, and the lowest is at {lowest}."
pause

gen k=201; display predict=on; run
say "Double the rows and the bell moves left, while more rows reach into its tail. Now {violated} are violated. The circles are the prediction from the drift alone."
pause

display predict=off; view vote; rule sign k=4
ask answer="rule sign k=5: mu" why="It is the same. The fifth ballot only settles ties, which gain nothing on average." The drift with 4 voters is {mu}. What is it with 5? Type a fraction.

gen n=1001 k=201 seed=3; run
ask until="solved and k >= 90" solution="gen k=90 seed=2; run" why="Near k = 100 it is a coin toss. To go further, the rows must not all count the same: see 'lesson emr'." Find an instance with at least 90 rows that majority solves: 'gen k=... seed=...', then 'run'.
