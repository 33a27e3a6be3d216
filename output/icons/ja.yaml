# Japanese names for icons, which a game may write in place of the English ones.
小麦: wheat
りんご: shiny-apple
宝石: cut-diamond
仲間: three-friends
看板: tavern-sign
店: shop
コイン: two-coins
星: round-star
稲妻: power-lightning
