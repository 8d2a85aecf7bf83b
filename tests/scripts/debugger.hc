# A failed vote, explained and repaired; then a rule that is not optimal.
example tied; run; why; why column 6
pin; force voter 2; flip 1 2; watch row 3; run; screen; diff; compare
example crowd; watch row 143; display predict=on; break row 143 fails and block > 0; run; screen; check 1
rule table --+-++; screen; rule climb; step; rule rank
rule k=3 g = x1; screen; rule threshold 9 k=1001; screen size=60x18
