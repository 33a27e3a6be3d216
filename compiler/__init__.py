"""From syntax to the checked model, and from the model to the program and the prose. No I/O."""
