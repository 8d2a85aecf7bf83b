# The vote view: small and large instances, small and large terminals, Unicode and ASCII.
screen; step 2; screen; screen size=40x12; screen size=120x36
example crowd; step 3; step phase; screen
view matrix; step column 30; screen size=80x14
view vote; display ascii=on; run; screen size=60x18
