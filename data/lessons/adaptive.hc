# The adaptive rule, and the margin κ (Algorithm 3)
gen n=1001 k=120; algo adaptive; step; step phase
say "Algorithm 3 does not fix the number of voters. A row votes when its sum is under a threshold, here √n. That makes {voters} voters in block 1."
pause

step phase 5
say "The threshold halves from block to block, and in block {block} just {voters} rows vote. It can halve because the blocks shrink, so a row needs less of a cushion."
pause

break voters == 0; run; view vote
say "The surprise: in block {block} no row is under the threshold, so nobody votes. Every tally is 0, and the tie rule fills the block. The paper does not mention this case, but it is common."
pause

break delete; set kappa=1; gen k=80; step
say "With κ = 1 a row must reach κ√n, here {margin}, so that the answer survives a few flipped inputs. The margin and all thresholds move right by as much."
play
pause

ask answer="set kappa=1/2; status: margin" why="Half of √{n} is about 15.8. It is rounded up because sums are whole numbers." What is the margin at κ = 1/2, rounded up?

gen k=130; run
ask until="solved and k == 130 and margin == 32" solution="algo weighted; run" why="Weighted voting has no blocks or thresholds: the lower a row is, the louder its vote." A margin costs capacity: with {k} rows, {violated} fail. Find an algorithm that solves this. 'compare' will help.
