variant: Chain Support
