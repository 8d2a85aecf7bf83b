# A noisy picture comes back from a memory of binary couplings
memory store algo=amp kappa=2
recall noise=0.25 seed=1
say "A quarter of the pixels are flipped. Step to let each neuron follow the others."
