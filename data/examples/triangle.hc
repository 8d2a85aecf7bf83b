# Three lines, seven cells and the polynomial of their parity
points clear
planes clear
planes add x >= 0, y >= 0, x + y >= 1
label parity
fit
say "Parity has degree 3 on the cube, but 2 on these seven cells. Try 'proof'."
