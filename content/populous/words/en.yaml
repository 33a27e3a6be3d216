words:
