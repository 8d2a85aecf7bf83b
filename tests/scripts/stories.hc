# Each kind of sentence, on the worked instances.
example tied; status
step phase 4; step phase; step phase; back column; back column 2; status
example broken; run; algo majority; run
algo adaptive; schedule; run
algo weighted; gen n=19 k=7 seed=35; step column 2; run
algo emr; set kappa=1; schedule paper
algo adaptive; schedule paper n=1e1000
