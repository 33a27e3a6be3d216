"""The two engines that run a program."""
