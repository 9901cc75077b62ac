"""What is kept of the people at this keyboard: their settings, their record and the save file."""
