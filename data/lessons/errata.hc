# Reading a paper critically: each erratum, demonstrated
rule sign k=4
say "Try a claim on the smallest case. Chayti gives even k 3/2 times the drift. But k = 4 gives {mu}, and k = 5 gives {rule sign k=5: mu}: the same."
pause

rule sign k=101
say "The covariance is said to be o(1/k). It is exactly minus the drift squared, and k times it is {101 * covariance} at k = 101, near -2/π."
pause

rule k=4 g = x1
say "Theorem 2.3 assumes that local rules are symmetric. A dictator is not. The conclusion survives: none of all {rule rank k=4 rules=all: count} rules beats majority on average."
pause

theory majority n=1000 k=81 kappa=1 trials=500; view capacity
say "Theorem 2.2 says that a margin changes nothing. At this size we expect {theory majority n=1000 k=81 kappa=0 trials=1: expected_violations} violations without one, and {expected_violations} with κ = 1."
pause

sweep algo=majority n=1000 k=40..160:10 trials=100
say "Put numbers into asymptotics. Its threshold n/(π ln n) is 46 rows here, yet half of all runs succeed at more than twice that."
pause

gen n=1e6 k=50; schedule paper
say "The surprise: Theorem 2.4's last block has the number {last_block} at n = a million. No instance that fits a computer gets a second block, so the proven algorithm is plain majority."
pause

gen n=1001 k=151; set kappa=1; schedule paper n=1e200
say "Check a statement against its proof. Theorem 2.5 multiplies the voters by {factor}, where its proof needs {1 / factor^2}. And k_1 is given three different values."
pause

set kappa=0; gen n=1e4 k=1200; schedule auto; step 2; view envelopes
say "Ask whether a bound says anything. Inequality (8) adds 3/n^0.1 to a probability here, which is over 1: it is {check: blocks 2 tail}."
pause

capacity n=11,13,15 trials=300
say "Look at the fit. The capacity of 0.7 is the intercept, {curves 3 fit}, of a straight line through a convex curve. The curve itself crosses 0 at {curves 3 crossing}."
pause

example triangle; view planes
say "Now Mayoraz. The polynomial is called a Boolean extension, but at --+, which is no cell, it is {eval --+: value}."
pause

planes clear; planes add x >= 0, y >= 0, x + y + 0z >= 0
say "Test a definition at its edge. These planes share a line, and pass the paper's test of general position. But they make {cells: cells} cells, where Schläfli's formula promises {cells: schlafli}."
pause

planes clear; planes add x >= 0, y >= 0, x + y >= 0; label random; fit; view planes
say "Theorem 3.2's matrix need not be square: {basis} cells meet {by_intersection} allowed terms. So coefficients are not unique, and 'always zero' holds only for one choice."
pause

example triangle; view planes
ask answer="matrix: determinant" why="Each step drops a factor of 2 for every row of F. None of these slips sinks a theorem, and each took one small example to find." By the proof of Theorem 3.2, the determinant for three lines would be 1. What is it? Try 'matrix'.
