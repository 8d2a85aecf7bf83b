/* STEPPER(ACTIVITY_X, function) */
STEPPER(ACTIVITY_PROOF, step_proof)
