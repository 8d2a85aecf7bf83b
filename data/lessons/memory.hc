# Associative memory: pictures stored in couplings of ±1
memory store algo=amp kappa=2
say "Each pixel is a neuron, and follows the sign of the others, weighted by couplings of ±1. To store a picture is to make it stay put. So each neuron solves a perceptron problem, with one pattern for each picture."
pause

recall noise=0.35 seed=1
say "Flip over a third of the pixels, and let every neuron follow the others. The picture comes back."
play speed=1
pause

memory store algo=majority kappa=0
say "Plain majority is Hebb's rule cut down to ±1. These pictures share much of their background, so the common part outvotes what is special, and neurons fail to store."
pause

memory store algo=amp kappa=0; recall noise=0.35 seed=1
say "The surprise: storing is not enough. At κ = 0 every picture stays put, but only just, and the same noise now leads elsewhere."
play speed=4
pause

memory noise kappa=0,1,2 trials=48
say "That is what the margin κ buys. The larger it is, the more noise a picture survives."
pause

memory store algo=amp kappa=0; recall noise=0.35 seed=1
ask until="recall noise=0.35 seed=1; step 50: wrong == 0" solution="memory store kappa=2" why="Each flipped input costs a neuron at most 2, so with a margin of κ√n it survives any κ√n/2 of them." Store the pictures so that this one comes back: 'memory store kappa=...'.
