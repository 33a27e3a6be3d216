"""What is said and in which order, decided once for both languages."""
