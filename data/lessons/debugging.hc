# Debugging a failed vote
gen n=1001 k=100; schedule auto 2
find emr fails and majority succeeds
run
say "EMR is meant to be the better algorithm, but 'find' has turned up an instance that it fails and plain majority solves. It leaves {violated} of {k} rows violated. Why?"
pause

why
say "'why' follows the worst row through the blocks:"
pause

shrink; run
say "The surprise is how little of the instance matters. 'shrink' cuts rows and columns while the failure lasts, down to {k} rows of {n} columns, which we can read."
pause

example tied; break tie; run; view vote
say "Here is another failure. 'break tie' stops a run when rows are level at the cut-off, as {tie + voters} are in block {block}. Breaks work backwards too, with 'run back'."
pause

break delete; run; highlight row 3
ask answer="why row 3: blocks 2 gain" why="It was level with row 1, but the lower row number takes the place." How much did row 3 gain in block 1? 'why row 3' will tell you.

pin; force voter 3; run; diff
say "What if row 3 had won the tie? We 'pin' the run, 'force voter 3', and ask for the 'diff':"
pause

force clear; run
ask until="solved" solution="force voter 2; run" why="Of three rows that looked the same, only one would do. EMR has no way to know which." Neither row 1 nor row 3 is the right voter. Make the run succeed with an override.
