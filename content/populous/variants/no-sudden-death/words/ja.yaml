variant: サドンデスなし
