/* STEPPER(ACTIVITY_X, function) */
