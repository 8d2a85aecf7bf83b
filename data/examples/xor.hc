# XOR: four points, two hidden units and one term of degree 2
points clear
planes clear
planes add x >= 1/2, y >= 1/2
points add 0,0 - 0,1 + 1,0 + 1,1 -
fit
say "XOR is -b1·b2. 'fit sign' proves that no lower degree has its signs."
