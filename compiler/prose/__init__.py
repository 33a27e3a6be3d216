"""The checked model in Japanese and English."""
