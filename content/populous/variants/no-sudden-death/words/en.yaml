variant: No Sudden Death
