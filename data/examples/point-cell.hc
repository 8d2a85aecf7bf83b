# Three lines through the origin, which is a cell of its own
points clear
planes clear
planes add x >= 0, y >= 0, x + y <= 0
label all -
label at 0,0 +
fit
say "Six regions but seven cells: a is the origin alone. Try 'planes perturb'."
