variant: 連なる支援
