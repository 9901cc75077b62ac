"""Hi-Lo beyond the count itself: the indices for any table, and what each is worth."""
