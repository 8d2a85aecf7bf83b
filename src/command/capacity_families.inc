/* FAMILY("Heading", name_of_command_array) */
FAMILY("Capacity", theory_commands)
FAMILY("Capacity", sweep_commands)
FAMILY("Solvers", solve_commands)
FAMILY("Applications", classify_commands)
FAMILY("Applications", memory_commands)
FAMILY("Saved results", restore_commands)
