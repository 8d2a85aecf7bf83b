/* FAMILY("Heading", name_of_command_array) */
