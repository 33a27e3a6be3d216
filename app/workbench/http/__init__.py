"""The server: its addresses, who may use them, and the calls that the page makes."""
