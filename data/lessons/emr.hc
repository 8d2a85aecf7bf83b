# EMR block by block (Algorithm 2)
example rescued; algo majority; run; highlight row 2
say "Rows 1 and 3 are alike, so under majority they outvote row 2 nearly everywhere, and it ends at {row 2}."
pause

algo emr; step
say "EMR cuts the columns into blocks. Everyone votes in block 0, and then we look at the sums: {row 1}, {row 2} and {row 3}."
pause

step phase
say "Phase one, choose the voters: the schedule has room for {voters}, and the lowest row gets the place."
pause

step phase
say "Phase two, tally: a lone voter wins every column, so the weights copy its signs."
pause

step phase
say "Phase three, update: the voter gains a point for each column and ends at {row 2}. The others take a random step, which they could afford."
pause

example broken; run; highlight row 1
say "The surprise: it can backfire. Majority solves this one, but here row 1 looked safe, had no vote, and fell to {row 1}."
pause

example crowd; step
say "So the blocks must shrink. A block of m columns moves the idle rows by about √m, and lifts its voters by about m/√(voters). Each block repairs the last, and does less harm."
play speed=1
pause

schedule blocks=143,143,143,143,143,143,143 voters=151,31,31,31,31,31,31; run
ask until="solved" solution="schedule auto 8; run" why="The last blocks must be too short to knock a safe row over." With equal blocks the last one is too rough, and the lowest sum is {lowest}. Find a 'schedule' that solves this instance, and 'run'.
