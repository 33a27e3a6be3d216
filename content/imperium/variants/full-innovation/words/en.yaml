variant: Full Innovation
