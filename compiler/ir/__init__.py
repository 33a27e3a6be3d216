"""The intermediate representation: the instructions that the engines run, and how to write them."""
