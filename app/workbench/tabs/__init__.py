"""The parts of the page that use the game without editing it: play, the lab, printing and drafts."""
