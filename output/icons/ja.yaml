# Japanese names for icons, which a game may write in place of the English ones.
小麦: wheat
