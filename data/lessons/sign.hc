# Why sign is the best local rule (Theorem 2.3)
rule sign k=5
say "A local rule g turns a column's ballots into its weight. Above is how likely each sum of {rule: k} ballots is. Below is what that sum adds to a row's drift, which totals {mu}."
pause

rule flip 1
say "Let g say - when the sum is 1. Only that one term changes: it turns from a gain into a loss, and the drift falls to {mu}."
pause

rule sign k=5
ask answer="rule flip 5: gap" why="The unanimous column is the worst to get wrong, but it is so rare that it costs half as much as the narrow one." Flipping g(1) cost {rule flip 1: gap}. What does flipping g(5) cost? Work it out from the terms, or try 'rule flip 5'.

rule random k=9 seed=4; rule climb
say "The terms are independent of each other, and each is largest when g has the sign of its sum. That is the whole proof. Watch a random rule climb, a flip at a time."
play speed=1
pause

rule sign k=4; rule rank
say "Enumerating all {count} rules agrees. For even k there are two optima, since a tied column adds nothing either way."
pause

rule k=3 g = x1
say "The paper assumes that a rule treats all rows alike. A dictator does not: row 1 drifts by {drifts 1} and the others by {drifts 2}. The surprise is that even their mean, {mu}, is under majority's {rule sign: mu}."
pause

gen n=1001 k=151; rule k=5 g(s) = s > 5; rule use; run
ask until="solved" solution="rule sign; run" why="No local rule has more drift in any block, which is why the paper enhances majority and no other." EMR is voting with a rule that wants a lead of more than 5, and leaves {violated} rows violated. Give it a better rule, and 'run'.
