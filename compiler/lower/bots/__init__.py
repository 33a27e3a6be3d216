"""The procedures that let a program play itself. Only a program that tells no events has them."""
