# A halfcube workspace. 'load FILE' restores it.
workspace format=1

# The pinned run
patterns     +--++--
patterns add +-+-+++
patterns add ++---++
algo emr
set kappa=0 tie=plus seed=1 threshold=paper
schedule blocks=4,3 voters=3,1 from=own
goto column 7; step 0
pin
force clear; rule use off; schedule auto

# The rule and the vote
rule random seed=2 k=6
rule climb; step 1
rule select 2
patterns     +--++--
patterns add +-+-+++
patterns add ++---++
algo emr
set kappa=1/3 tie=plus seed=1 threshold=paper
flip 1 3
force voter 2 block=1
force weight 7 -
schedule blocks=4,2,1 voters=3,1,1 from=auto wanted=3
goto column 5; step phase 1; step phase 0
watch row 3
break every=column row 2 < 0

view rule
workspace end stepping=climb
