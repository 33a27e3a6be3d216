"""The playtest lab's reports: findings in words, charts, and figures for a spreadsheet."""
